//! The variants on 3×3, which are solved exactly. Each says how a position ends, and the levels are shared.

mod misere;
#[cfg(test)]
mod tests;
mod vanishing;

use std::cmp::Reverse;

use tictac_rules::{Outcome, Position, Rules, Square, THREES, Variant};

use crate::{Analysis, Level, Rating, Value};

/// The result of perfect play for the side to move: 0 for a tie, and otherwise [`AT_ONCE`] less the number of
/// moves that are left in the game, negated for a loss. So greater is better.
type Score = i8;
const AT_ONCE: Score = 100;

/// How a variant differs here.
struct Solution {
    /// For an unfinished position.
    score: fn(&Position) -> Score,
    /// How many moves Easy, Medium and Hard look ahead, their own included.
    sight: [Score; 3],
}

fn solution(rules: Rules) -> Option<Solution> {
    match rules.variant() {
        Variant::Misere => Some(Solution { score: misere::score, sight: [0, 1, 5] }),
        Variant::Vanishing => Some(Solution { score: vanishing::score, sight: [0, 2, 6] }),
        Variant::Classic | Variant::Ultimate | Variant::Exact => None,
    }
}

pub fn plays(rules: Rules) -> bool {
    solution(rules).is_some()
}

/// Rates an unfinished position.
pub fn analyse(position: &Position) -> Analysis {
    let best = choices(position, Level::Best)[0];
    let score = score_move(position, best);
    // The side to move makes the first of these moves, and every other one.
    let moves = (AT_ONCE - score.abs()) as u8;
    let value = match score {
        1.. => Value::Win(moves.div_ceil(2)),
        0 => Value::Tie,
        _ => Value::Lose(moves / 2),
    };
    Analysis { rating: Rating::Proven(value), best }
}

/// The moves that a level rates equal best. The lower ones take whatever lies beyond their sight for a tie. Of the
/// perfect moves, the top one prefers those that leave the fewest right replies.
pub fn choices(position: &Position, level: Level) -> Vec<Square> {
    let sight = solution(position.rules()).expect("a solved variant").sight.get(level as usize).copied();
    let merit = |square| {
        let score = score_move(position, square);
        match sight {
            Some(sight) => (if AT_ONCE - score.abs() <= sight { score } else { 0 }, Reverse(0)),
            None => (score, Reverse(right_replies(&position.after(square)))),
        }
    };
    let best = position.legal_moves().into_iter().map(merit).max();
    position.moves_where(|square| Some(merit(square)) == best)
}

fn right_replies(position: &Position) -> usize {
    position.moves_where(|square| score_move(position, square).signum() == score(position).signum()).len()
}

fn score(position: &Position) -> Score {
    match position.outcome() {
        Some(Outcome::Won(winner)) if winner == position.turn() => AT_ONCE,
        Some(Outcome::Won(_)) => -AT_ONCE,
        Some(Outcome::Tie) => 0,
        None => (solution(position.rules()).expect("a solved variant").score)(position),
    }
}

fn score_move(position: &Position, square: Square) -> Score {
    before(score(&position.after(square)))
}

/// The score of the move that leads to a position with this score, for the side that makes it.
fn before(score: Score) -> Score {
    -score + score.signum()
}

/// Whether a set of squares, one bit each in reading order, holds three in a row.
fn has_line(marks: u16) -> bool {
    THREES.iter().any(|three| three & !marks == 0)
}

//! The computer's side of a puzzle: holding out against an attacker who has only so many moves.

use tictac_rules::{Position, Square};

use crate::budget::Spent;
use crate::{Analysis, Engine, Prover, Rating, Report, Value, is_solved, prover, ultimate};

/// The most positions that the exact search may use: several times what any puzzle needs.
const ALLOWANCE: u32 = 600_000;

/// The most that it may use before the ordinary analysis has its turn.
const FIRST_ALLOWANCE: u32 = 100_000;

/// How many moves past the limit it looks for a slower win.
const SLOWER_BY: u8 = 3;

impl Engine {
    /// Answers [`crate::Task::Defend`].
    pub(crate) fn defend(&mut self, position: &Position, limit: u8, spent: &dyn Fn() -> f32) -> Report {
        let rules = position.rules();
        if ultimate::plays(rules) {
            let (ultimate, rng) = self.ultimate(rules);
            return ultimate.defend(position, limit, rng, spent);
        } else if is_solved(rules) || !prover::plays(rules) {
            return self.analyse(position, spent);
        }
        let mut replies = self.candidates(position);
        replies.extend(position.moves_where(|square| !replies.contains(&square)));

        let reach = if spent() < 1.0 { limit.saturating_add(SLOWER_BY) } else { limit };
        let prover = self.prover(rules);
        prover.allow(FIRST_ALLOWANCE);
        if let Ok(Some(lost)) = longest_defence(prover, position, &replies, reach) {
            return lost.into();
        }

        // The rest of the exact search takes no notice of the budget, so it comes last.
        let report = self.analyse(position, spent);
        replies.insert(0, report.analysis.best);
        let prover = self.prover(rules);
        prover.allow(ALLOWANCE);
        match longest_defence(prover, position, &replies, limit) {
            Ok(Some(lost)) => lost.into(),
            Ok(None) => match first_to_survive(prover, position, &replies, limit) {
                Ok(best) if best != report.analysis.best => Analysis { best, ..report.analysis }.into(),
                _ => report,
            },
            Err(Spent) => report,
        }
    }
}

/// If the side to move loses within `limit` moves: how soon, and the first of `replies` that lasts so long.
fn longest_defence(
    prover: &mut Prover,
    position: &Position,
    replies: &[Square],
    limit: u8,
) -> Result<Option<Analysis>, Spent> {
    let Some(moves) = prover.shortest(position, position.turn().other(), limit)? else { return Ok(None) };
    let best = first_to_survive(prover, position, replies, moves - 1)?;
    Ok(Some(Analysis { rating: Rating::Proven(Value::Lose(moves)), best }))
}

/// The first of `replies` that does not lose within `limit` moves. There must be one.
fn first_to_survive(
    prover: &mut Prover,
    position: &Position,
    replies: &[Square],
    limit: u8,
) -> Result<Square, Spent> {
    for &reply in replies {
        if !prover.wins(&position.after(reply), position.turn().other(), limit)? {
            return Ok(reply);
        }
    }
    unreachable!("some reply survives")
}

//! The analyses of a review: ones that repeat exactly, and ones that go on for as long as the player likes.

use serde::{Deserialize, Serialize};
use tictac_rules::{Position, Square};

use crate::budget::nodes;
use crate::player::{Aim, Means};
use crate::{Analysis, Engine, Rating, Report, Value, gravity, is_solved};

/// How hard a position is looked at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    /// So many thousand positions, with all earlier work forgotten. The answer is the same on every device and at any
    /// time, and a higher limit finds whatever a lower one does. Four in a row on 7×6 is solved, however many that takes.
    Thousands(u16),
    /// So many tenths of a second, building on earlier work.
    Tenths(u16),
}

/// A closer look at a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Study {
    /// How hard.
    pub limit: Limit,
    /// Moves that are left out, so that the answer is about the best of the others.
    pub except: Vec<Square>,
    /// Whether to work out how play would go on: to the end if there is a proof, and otherwise for a few moves.
    pub with_sequel: bool,
}

/// The length of a sequel that is only a guess.
const GUESSED_MOVES: usize = 6;

/// The positions for each move of a sequel. Few are needed, since the study has filled the tables.
const STEP: u32 = 3000;

/// The positions for finding a proof again, if the tables have lost it.
const RECOVERY: u32 = 200_000;

impl Study {
    /// Answers [`crate::Task::Study`]. A device that is too slow for its positions stops when the time is `spent`.
    pub(crate) fn run(&self, engine: &mut Engine, position: &Position, spent: &dyn Fn() -> f32) -> Report {
        let (player, mut means) = engine.player(position.rules(), spent);
        let mut report = match self.limit {
            Limit::Thousands(thousands) if !gravity::solves(position.rules()) => {
                player.forget();
                let counted = nodes(1000 * u32::from(thousands) * player.pace());
                let spent = &|| if spent() < 1.0 { counted() } else { 1.0 };
                player.analyse(position, &self.except, Aim::Study, &mut Means { spent, ..means })
            }
            Limit::Thousands(_) | Limit::Tenths(_) => {
                player.analyse(position, &self.except, Aim::Study, &mut means)
            }
        };
        if self.with_sequel && !is_solved(position.rules()) {
            report.sequel = sequel(engine, position, report.analysis, spent);
        }
        report
    }
}

/// How play goes on after the best move.
fn sequel(
    engine: &mut Engine,
    position: &Position,
    Analysis { rating, best }: Analysis,
    spent: &dyn Fn() -> f32,
) -> Vec<Square> {
    let winner = match rating {
        Rating::Proven(Value::Win(_)) => Some(position.turn()),
        Rating::Proven(Value::Lose(_)) => Some(position.turn().other()),
        Rating::Proven(Value::Tie) | Rating::Estimate(_) => None,
    };
    let (mut sequel, mut position) = (Vec::new(), position.after(best));
    while position.outcome().is_none() && (winner.is_some() || sequel.len() < GUESSED_MOVES) {
        let next = if rating.is_proven() && gravity::solves(position.rules()) {
            Some(engine.analyse(&position, spent).analysis)
                .filter(|next| next.rating.is_proven())
                .map(|next| next.best)
        } else if winner == Some(position.turn()) {
            winning_move(engine, &position, STEP).or_else(|| winning_move(engine, &position, RECOVERY))
        } else {
            Some(engine.analyse(&position, &nodes(STEP)).analysis.best)
        };
        let Some(next) = next else { break };
        position = position.after(next);
        sequel.push(next);
    }
    sequel
}

/// The first move of the shorter win, of those that the prover and the search can prove.
fn winning_move(engine: &mut Engine, position: &Position, positions: u32) -> Option<Square> {
    let by_threats = engine.prove(position, &nodes(positions));
    let by_search = engine.analyse(position, &nodes(positions)).analysis;
    let wins = [Some(by_search), by_threats].into_iter().filter_map(|analysis| match analysis? {
        Analysis { rating: Rating::Proven(Value::Win(moves)), best } => Some((moves, best)),
        Analysis { .. } => None,
    });
    wins.min_by_key(|&(moves, _)| moves).map(|(_, best)| best)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{GOMOKU, position, square};

    fn study(engine: &mut Engine, position: &Position, except: &[Square]) -> Report {
        let study = Study { limit: Limit::Thousands(10), except: except.to_vec(), with_sequel: true };
        study.run(engine, position, &|| 0.0)
    }

    #[test]
    fn a_study_sees_long_wins_that_the_network_hides() {
        for (thousands, moves) in [
            (200, "e9 g9 c9 h13 h11 f10"),
            (1000, "m12 k12 k10 j10 g9 h11 i11 j9 g10 i9 g12 g8 h10 j12 j11 l9 g11"),
        ] {
            let study = Study { limit: Limit::Thousands(thousands), except: Vec::new(), with_sequel: false };
            let rating = study.run(&mut Engine::new(1), &position(GOMOKU, moves), &|| 0.0).analysis.rating;
            assert_eq!(rating.side(), 1, "{moves}: {rating:?}");
        }
    }

    #[test]
    fn the_rating_is_about_the_moves_that_are_not_left_out() {
        let engine = &mut Engine::new(1);
        let four = position(GOMOKU, "h8 g8 i8 a1 j8 a3 k8");
        assert_eq!(study(engine, &four, &[square("l8")]).analysis.rating, Rating::Proven(Value::Lose(1)));
        let three = position(GOMOKU, "h8 a1 i8 a3 j8 o15");
        let first = study(engine, &three, &[]).analysis;
        let second = study(engine, &three, &[first.best]).analysis;
        assert_eq!([first.rating, second.rating], [Rating::Proven(Value::Win(2)); 2]);
        assert_ne!(first.best, second.best);
    }
}

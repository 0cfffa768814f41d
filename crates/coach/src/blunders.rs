//! The mistakes of a game that are proven, and so are fit to be set as puzzles.

use tictac_engine::{Rating, Task, Value, is_solved};
use tictac_model::Lapse;
use tictac_rules::Ply;

use crate::Analyses;
use crate::analyses::Need;

/// Where a game is not solved, these are the most moves that a puzzle can ask the player to see.
const FURTHEST_WIN: u8 = 4;
const FURTHEST_LOSS: u8 = 3;
/// The thousands of positions with which a puzzle judges a defence.
pub const JUDGING: u16 = 400;

/// What the last of the moves did wrong, if that is proven. While the engine has a question to answer, it is not.
pub fn blunder(analyses: &mut Analyses, moves: &[Ply]) -> Option<Lapse> {
    let after = analyses.ending(moves).or_else(|| Some(analyses.glance(moves, &[])?.rating))?.before();
    let Rating::Proven(result @ (Value::Tie | Value::Lose(_))) = after else { return None };
    let (_, earlier) = moves.split_last()?;
    match (analyses.glance(earlier, &[])?.rating, result) {
        (Rating::Proven(Value::Win(count)), _) if count <= FURTHEST_WIN || is_solved(analyses.rules) => {
            Some(Lapse::MissedWin(count))
        }
        (Rating::Proven(Value::Tie), Value::Lose(count)) if is_solved(analyses.rules) => {
            Some(Lapse::AllowedWin(count))
        }
        (before, Value::Lose(count @ ..=FURTHEST_LOSS)) if before.side() >= 0 => {
            has_defence(analyses, earlier, count)?.then_some(Lapse::AllowedWin(count))
        }
        _ => None,
    }
}

/// Whether a move is proven to survive so many of the opponent's, and would pass as a puzzle's answer.
fn has_defence(analyses: &mut Analyses, moves: &[Ply], count: u8) -> Option<bool> {
    let defence = analyses.ask(moves, Task::Defend(count.max(1)), Need::Now)?.analysis;
    let moves = &[moves, &[defence.best.into()]].concat();
    let reply =
        analyses.ending(moves).or_else(|| Some(analyses.study(moves, JUDGING, &[], Need::Now)?.rating))?;
    Some(defence.rating.side() >= 0 && reply.before().rounded().side() >= 0)
}

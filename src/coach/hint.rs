//! A good move, and the idea behind it.

use super::{Analyses, Threat};
use tictac_engine::{Analysis, Rating, Value, tactics};
use tictac_rules::{Position, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Idea {
    WinNow,
    Fork,
    /// A proven win in so many moves.
    ForceWin(u8),
    Block,
    /// The opponent has two ways to win at once.
    TooLate,
    /// A proven loss in so many moves.
    HoldOut(u8),
    /// The opponent would have a fork if it were their move.
    StopFork,
    /// A proven tie.
    StaySafe,
    Guess,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub idea: Idea,
    /// The move, and the lines that it is about. For a block, these are the opponent's.
    pub threat: Threat,
    pub proven: bool,
}

/// A hint for the side to move in an unfinished game.
pub fn hint(analyses: &mut Analyses, moves: &[Square]) -> Option<Hint> {
    let Analysis { rating, best } = analyses.analysis(moves)?;
    let position = analyses.position(moves);
    let (blocks, passed) = (tactics::blocks(&position), position.passed());
    let idea = match rating {
        Rating::Proven(Value::Win(1)) => Idea::WinNow,
        _ if blocks.len() > 1 => Idea::TooLate,
        _ if blocks.len() == 1 => Idea::Block,
        Rating::Proven(Value::Win(2)) => Idea::Fork,
        Rating::Proven(Value::Win(count)) => Idea::ForceWin(count),
        Rating::Proven(Value::Lose(count)) => Idea::HoldOut(count),
        _ if has_fork(&passed) => Idea::StopFork,
        Rating::Proven(Value::Tie) => Idea::StaySafe,
        Rating::Estimate(_) => Idea::Guess,
    };
    let threat = match idea {
        Idea::Block | Idea::TooLate => Threat::of(&passed, blocks[0]),
        _ => Threat::of(&position, best),
    };
    Some(Hint { idea, threat, proven: idea == Idea::Block || matches!(rating, Rating::Proven(_)) })
}

/// This runs on the page, so on a large board it looks only beside the marks.
fn has_fork(position: &Position) -> bool {
    tactics::first_of(position, &[tactics::nearby]).iter().any(|&square| tactics::is_fork(position, square))
}

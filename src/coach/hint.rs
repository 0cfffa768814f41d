//! A good move, and the idea behind it.

use super::{Analyses, Threat, reasons};
use tictac_engine::{Rating, Value};
use tictac_rules::Square;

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

    // Misère
    /// Leaves the opponent only losing squares.
    Squeeze,
    Squeezed,
    AvoidLine,

    // The vanishing game
    AimAtBlocker,
    /// The mover's own mark is all that stops a line, and it goes with this move.
    BlockerVanishes,

    // The ultimate game. Both are guesses.
    TakeBoard,
    MindSending,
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
    let (analysis, position) = (analyses.analysis(moves)?, analyses.position(moves));
    let reasons = reasons(position.rules());
    let plain_idea = match analysis.rating {
        Rating::Proven(Value::Win(count)) => Idea::ForceWin(count),
        Rating::Proven(Value::Lose(count)) => Idea::HoldOut(count),
        Rating::Proven(Value::Tie) => Idea::StaySafe,
        Rating::Estimate(_) => Idea::Guess,
    };
    let (idea, threat) = reasons
        .idea(&position, analysis)
        .unwrap_or_else(|| (plain_idea, reasons.threat(&position, analysis.best)));
    Some(Hint { idea, threat, proven: idea == Idea::Block || matches!(analysis.rating, Rating::Proven(_)) })
}

//! What the engine has to say about a position.

use crate::rules::Square;

/// The result of best play, for the side to move. The numbers count the winner's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Win(u8),
    Tie,
    Lose(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rating {
    /// Certain. On boards that are not solved, a shorter win than the one found may exist.
    Proven(Value),
    /// A guess, from -[`Self::DECISIVE`] to [`Self::DECISIVE`]. Positive is good for the side to move.
    Estimate(i16),
}

impl Rating {
    /// The estimate for a win that the search sees, but by a method that can err.
    pub const DECISIVE: i16 = 10_000;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub rating: Rating,
    pub best: Square,
}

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

    /// The rating of the move that led to a position with this rating, for the side that made it.
    pub fn before(self) -> Self {
        match self {
            Self::Proven(Value::Win(moves)) => Self::Proven(Value::Lose(moves)),
            Self::Proven(Value::Tie) => self,
            Self::Proven(Value::Lose(moves)) => Self::Proven(Value::Win(moves + 1)),
            Self::Estimate(score) => Self::Estimate(-score),
        }
    }

    /// 1 for a win and -1 for a loss, whether proven or decisive. Anything else is 0.
    pub fn side(self) -> i16 {
        match self {
            Self::Proven(Value::Win(_)) => 1,
            Self::Proven(Value::Tie) => 0,
            Self::Proven(Value::Lose(_)) => -1,
            Self::Estimate(score) => score / Self::DECISIVE,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub rating: Rating,
    pub best: Square,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub analysis: Analysis,
    /// The best move, and then a few others that are worth a look.
    pub shortlist: Vec<Square>,
}

impl From<Analysis> for Report {
    fn from(analysis: Analysis) -> Self {
        Self { analysis, shortlist: vec![analysis.best] }
    }
}

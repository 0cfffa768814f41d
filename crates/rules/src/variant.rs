//! The ways of playing.

use crate::{Mark, Rules};

/// A way of playing. Each method here is one point on which variants can differ.
///
/// Everything that relies on a particular rule matches on this with no catch-all arm. So a new variant does
/// not compile until each engine has said whether it can play it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    /// Whoever first has enough marks in a row wins. A longer row wins too.
    Classic,
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] = &[Self::Classic];

    /// Whether it can be played on a board of this size and line length.
    pub(crate) fn suits(self, _board: Rules) -> bool {
        match self {
            Self::Classic => true,
        }
    }

    /// Whether so many marks in a row make a line, on a board that asks for `needed`.
    pub(crate) fn is_line(self, length: u8, needed: u8) -> bool {
        match self {
            Self::Classic => length >= needed,
        }
    }

    /// Who wins when `maker` makes a line.
    pub(crate) fn winner(self, maker: Mark) -> Mark {
        match self {
            Self::Classic => maker,
        }
    }
}

//! The ways of playing.

use crate::ultimate::Boards;
use crate::vanishing::{self, Ages};
use crate::{Mark, Rules};

/// A way of playing. Each method here is one point on which variants can differ.
///
/// Everything that relies on a particular rule matches on this with no catch-all arm. So a new variant does
/// not compile until each engine has said whether it can play it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Variant {
    /// Whoever first has enough marks in a row wins. A longer row wins too.
    Classic,
    /// Whoever makes three in a row loses.
    Misere,
    /// Each side keeps only its three newest marks.
    Vanishing,
    /// Nine small boards. A move sends the opponent to one of them, and three won boards in a row win.
    Ultimate,
    /// Exactly five in a row win. Six or more do not, for either side.
    Exact,
}

/// What a position must know besides its marks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Memory {
    Nothing,
    Ages(Ages),
    Boards(Boards),
}

impl Variant {
    /// Every variant.
    pub const ALL: &[Self] = &[Self::Classic, Self::Misere, Self::Vanishing, Self::Ultimate, Self::Exact];

    /// The columns, rows and line that it is played with unless others are chosen.
    pub(crate) const fn usual_board(self) -> (u8, u8, u8) {
        match self {
            Self::Classic | Self::Misere | Self::Vanishing => (3, 3, 3),
            Self::Ultimate => (9, 9, 3),
            Self::Exact => (15, 15, 5),
        }
    }

    /// Whether it can be played on a board of this size and line length.
    pub(crate) fn suits(self, board: Rules) -> bool {
        match self {
            Self::Classic => true,
            Self::Exact => board.line() == 5,
            Self::Misere | Self::Vanishing | Self::Ultimate => {
                (board.columns(), board.rows(), board.line()) == self.usual_board()
            }
        }
    }

    /// Whether so many marks in a row make a line, on a board that asks for `needed`.
    pub(crate) fn is_line(self, length: u8, needed: u8) -> bool {
        match self {
            Self::Classic | Self::Misere | Self::Vanishing | Self::Ultimate => length >= needed,
            Self::Exact => length == needed,
        }
    }

    /// Who wins when `maker` makes a line.
    pub(crate) fn winner(self, maker: Mark) -> Mark {
        match self {
            Self::Classic | Self::Vanishing | Self::Ultimate | Self::Exact => maker,
            Self::Misere => maker.other(),
        }
    }

    /// So many moves without a line are a tie.
    pub(crate) fn most_moves(self, board: Rules) -> usize {
        match self {
            Self::Classic | Self::Misere | Self::Ultimate | Self::Exact => board.area(),
            Self::Vanishing => vanishing::MOST_MOVES,
        }
    }

    pub(crate) fn memory(self) -> Memory {
        match self {
            Self::Classic | Self::Misere | Self::Exact => Memory::Nothing,
            Self::Vanishing => Memory::Ages(Ages::default()),
            Self::Ultimate => Memory::Boards(Boards::default()),
        }
    }
}

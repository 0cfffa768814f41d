//! Straight runs of squares.

use super::Square;

/// The ways a line can run, as steps right and down.
pub const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// The squares from one end of a row, column or diagonal to the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub from: Square,
    pub to: Square,
}

impl Line {
    pub fn len(self) -> u8 {
        let Self { from, to } = self;
        from.column().abs_diff(to.column()).max(from.row().abs_diff(to.row())) + 1
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        let Self { from, to } = self;
        let toward =
            |from: u8, to: u8, steps: u8| from.wrapping_add_signed(to.cmp(&from) as i8 * steps as i8);
        (0..self.len())
            .map(move |n| Square::at(toward(from.column(), to.column(), n), toward(from.row(), to.row(), n)))
    }
}

//! The board and the variant that a game is played under.

use crate::{Square, Variant};

/// The size of the board, and how many marks in a row win. A longer row wins too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    columns: u8,
    rows: u8,
    line: u8,
    variant: Variant,
}

impl Rules {
    /// Three in a row on 3×3.
    pub const CLASSIC: Self = Self { columns: 3, rows: 3, line: 3, variant: Variant::Classic };

    /// Returns `None` unless both sides are 3 to 20, and `line` is 3 to 6 and fits along the longer side.
    pub const fn new(columns: u8, rows: u8, line: u8) -> Option<Self> {
        let sides = matches!((columns, rows), (3..=Self::MAX_SIDE, 3..=Self::MAX_SIDE));
        let fits = matches!(line, 3..=Self::MAX_LINE) && (line <= columns || line <= rows);
        if sides && fits { Some(Self { columns, rows, line, variant: Variant::Classic }) } else { None }
    }

    /// The width of the board in squares.
    pub fn columns(self) -> u8 {
        self.columns
    }

    /// The height of the board in squares.
    pub fn rows(self) -> u8 {
        self.rows
    }

    /// How many marks in a row win.
    pub fn line(self) -> u8 {
        self.line
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.area()).map(move |index| self.square(index))
    }
}

#[doc(hidden)]
impl Rules {
    /// Gomocup tournaments use 20×20.
    pub const MAX_SIDE: u8 = 20;
    pub const MAX_LINE: u8 = 6;

    pub fn variant(self) -> Variant {
        self.variant
    }

    /// A variant on its usual board.
    pub const fn of(variant: Variant) -> Self {
        let (columns, rows, line) = variant.usual_board();
        Self { columns, rows, line, variant }
    }

    /// The same board under another variant, if it suits that.
    pub fn with_variant(self, variant: Variant) -> Option<Self> {
        variant.suits(self).then_some(Self { variant, ..self })
    }

    /// Whether so many marks in a row make a line.
    pub fn is_line(self, length: u8) -> bool {
        self.variant.is_line(length, self.line)
    }

    /// Five in a row on 9×9 and larger is called gomoku.
    pub fn is_gomoku(self) -> bool {
        self.line == 5 && self.columns.min(self.rows) >= 9
    }

    /// Whether the squares are grouped into small boards.
    pub fn has_small_boards(self) -> bool {
        self.variant == Variant::Ultimate
    }

    pub fn area(self) -> usize {
        usize::from(self.columns) * usize::from(self.rows)
    }

    pub fn contains(self, square: Square) -> bool {
        square.column() < self.columns && square.row() < self.rows
    }

    /// The square's place in reading order.
    pub fn index(self, square: Square) -> usize {
        usize::from(square.row()) * usize::from(self.columns) + usize::from(square.column())
    }

    /// The inverse of [`Self::index`].
    pub fn square(self, index: usize) -> Square {
        let columns = usize::from(self.columns);
        Square::at((index % columns) as u8, (index / columns) as u8)
    }

    /// Twice the distance from the middle of the board, going across and then down.
    pub fn off_centre(self, square: Square) -> i32 {
        ((2 * square.column() + 1).abs_diff(self.columns) + (2 * square.row() + 1).abs_diff(self.rows)).into()
    }

    /// The square so many columns to the right and rows down, unless that is off the board.
    pub fn step(self, from: Square, (right, down): (i8, i8)) -> Option<Square> {
        let to = Square::new(from.column().checked_add_signed(right)?, from.row().checked_add_signed(down)?)?;
        self.contains(to).then_some(to)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_playable_boards_exist() {
        for (columns, rows, line) in [(3, 3, 3), (3, 6, 6), (20, 20, 5)] {
            assert!(Rules::new(columns, rows, line).is_some());
        }
        for (columns, rows, line) in [(2, 3, 3), (3, 21, 3), (3, 3, 2), (4, 3, 5), (9, 9, 7)] {
            assert_eq!(Rules::new(columns, rows, line), None);
        }
    }
}

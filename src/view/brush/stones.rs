//! Gomoku's look: stones on the crossings of a ruled board.

use tictac_rules::{Line, Mark, Square};

use super::{Brush, Figure, Ink, circle};
use crate::view::geometry::Rect;

pub fn ink(mark: Mark) -> Ink {
    match mark {
        Mark::X => Ink::Black,
        Mark::O => Ink::White,
    }
}

impl Brush {
    pub(super) fn ruled_board(&mut self) {
        let (geometry, rules) = (self.geometry, self.geometry.rules);
        let (columns, rows, width) = (rules.columns(), rules.rows(), geometry.stroke(0.02));
        // The top left corner of a crossing, which falls on whole pixels.
        let crossing = |column, row| {
            let (x, y) = geometry.cell(Square::at(column, row)).centre();
            ((x - width / 2.0).round(), (y - width / 2.0).round())
        };
        let ((left, top), (right, bottom)) = (crossing(0, 0), crossing(columns - 1, rows - 1));
        let down = (0..columns).map(|column| Rect {
            left: crossing(column, 0).0,
            top,
            width,
            height: bottom - top + width,
        });
        let across =
            (0..rows).map(|row| Rect { left, top: crossing(0, row).1, width: right - left, height: width });
        self.ground(Ink::Wood, 0.015);
        for line in down.chain(across) {
            self.add(Figure::Rounded(line, 0.0), Ink::Ruling, 1.0, None);
        }

        let inset = if columns.min(rows) < 13 { 2 } else { 3 };
        let (far_column, far_row) = (columns - 1 - inset, rows - 1 - inset);
        for (column, row) in [
            (inset, inset),
            (far_column, inset),
            (inset, far_row),
            (far_column, far_row),
            (columns / 2, rows / 2),
        ] {
            let (x, y) = crossing(column, row);
            self.add(
                circle((x + width / 2.0, y + width / 2.0), geometry.pitch() * 0.06 + width),
                Ink::Ruling,
                1.0,
                None,
            );
        }
    }

    pub(super) fn stone(&mut self, square: Square, mark: Mark, opacity: f32, size: f32) {
        let stone = circle(self.geometry.cell(square).centre(), self.geometry.pitch() * 0.46 * size);
        self.add(stone, ink(mark), opacity, None);
        for edge in [Ink::Black, Ink::Outline] {
            self.add(stone, edge, 0.7 * opacity, Some(self.geometry.stroke(0.02)));
        }
    }

    /// A wash along the stones of a shape.
    pub fn band(&mut self, line: Line) {
        let [from, to] = [line.from, line.to].map(|square| self.geometry.cell(square).centre());
        self.add(Figure::Segment(from, to), Ink::X, 0.28, Some(self.geometry.stroke(1.12)));
    }

    /// A ring round a stone, which leaves room for its number.
    pub(super) fn ring(&mut self, square: Square, ink: Ink) {
        let width = self.geometry.stroke(0.07).max(2.0 * self.geometry.ratio);
        self.add(
            circle(self.geometry.cell(square).centre(), self.geometry.pitch() * 0.48),
            ink,
            1.0,
            Some(width),
        );
    }
}

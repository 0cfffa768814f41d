//! How each thing on the board looks, as shapes.

use super::geometry::{Geometry, Point, Rect};
use super::is_small;
use crate::session::MarkStyle;
use tictac_rules::{Line, Mark, Square};

/// A colour by its purpose. The style sheet says what each one is, in the same order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    X,
    O,
    /// The symbol on a coloured square.
    Symbol,
    Free,
    Edge,
    Text,
}

impl From<Mark> for Ink {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::X => Self::X,
            Mark::O => Self::O,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    /// A rectangle and the radius of its corners. With a large enough radius, it is a circle.
    Rounded(Rect, f32),
    Segment(Point, Point),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shape {
    pub figure: Figure,
    pub ink: Ink,
    pub opacity: f32,
    /// The width of the outline, or `None` to fill the figure.
    pub stroke: Option<f32>,
}

pub struct Brush {
    /// From back to front.
    pub shapes: Vec<Shape>,
    pub geometry: Geometry,
    pub style: MarkStyle,
}

impl Brush {
    /// A move that is not made yet.
    pub fn ghost(&mut self, square: Square, mark: Mark) {
        self.mark(square, mark, 0.4);
        self.halo(square, mark.into());
    }

    fn add(&mut self, figure: Figure, ink: Ink, opacity: f32, stroke: Option<f32>) {
        self.shapes.push(Shape { figure, ink, opacity, stroke });
    }

    fn rounded(&self, rect: Rect) -> Figure {
        Figure::Rounded(rect, self.geometry.pitch() * 0.11)
    }

    pub fn board(&mut self) {
        let geometry = self.geometry;
        for square in geometry.rules.squares() {
            if self.style == MarkStyle::Symbols {
                self.rule_off(square);
            } else {
                self.add(self.rounded(geometry.tile(square)), Ink::Free, 1.0, None);
                self.frame(square, Ink::Edge, 0.008);
            }
        }
    }

    /// The whole board as one area, with a speck for each mark.
    pub fn sketch(&mut self, marks: &[(Square, Mark)]) {
        let Geometry { width, height, .. } = self.geometry;
        self.add(
            Figure::Rounded(Rect { left: 0.0, top: 0.0, width, height }, width * 0.05),
            Ink::Free,
            1.0,
            None,
        );
        for &(square, mark) in marks {
            self.add(Figure::Rounded(self.geometry.cell(square), 0.0), mark.into(), 1.0, None);
        }
    }

    /// The grid lines between a square and its neighbours to the left and above.
    fn rule_off(&mut self, square: Square) {
        let cell = self.geometry.cell(square);
        let width = self.geometry.stroke(0.025);
        let back = (width / 2.0).floor();
        for (place, rect) in [
            (square.column(), Rect { left: cell.left - back, width, ..cell }),
            (square.row(), Rect { top: cell.top - back, height: width, ..cell }),
        ] {
            if place > 0 {
                self.add(Figure::Rounded(rect, 0.0), Ink::Edge, 1.0, None);
            }
        }
    }

    /// An outline just inside the square's tile.
    pub fn frame(&mut self, square: Square, ink: Ink, weight: f32) {
        let width = self.geometry.stroke(weight);
        self.add(self.rounded(self.geometry.tile(square).inset(width / 2.0)), ink, 1.0, Some(width));
    }

    pub fn mark(&mut self, square: Square, mark: Mark, opacity: f32) {
        let tile = self.geometry.tile(square);
        if self.style != MarkStyle::Symbols {
            self.add(self.rounded(tile), mark.into(), opacity, None);
        }
        match self.style {
            MarkStyle::Both => self.symbol(square, mark, Ink::Symbol, 1.0),
            MarkStyle::Symbols => self.symbol(square, mark, mark.into(), opacity),
            MarkStyle::Colours => {}
        }
    }

    fn symbol(&mut self, square: Square, mark: Mark, ink: Ink, opacity: f32) {
        let (x, y) = self.geometry.cell(square).centre();
        let reach = self.geometry.pitch() * if self.style == MarkStyle::Both { 0.19 } else { 0.25 };
        let stroke = Some(self.geometry.stroke(0.09));
        match mark {
            Mark::X => {
                for rise in [reach, -reach] {
                    self.add(
                        Figure::Segment((x - reach, y - rise), (x + reach, y + rise)),
                        ink,
                        opacity,
                        stroke,
                    );
                }
            }
            Mark::O => self.add(circle((x, y), reach * 1.17), ink, opacity, stroke),
        }
    }

    /// A bold ring around the square, which stands out among hundreds.
    pub fn halo(&mut self, square: Square, ink: Ink) {
        let width = self.geometry.stroke(0.04).max(3.0 * self.geometry.ratio);
        self.add(self.rounded(self.geometry.cell(square).inset(width / 2.0)), ink, 1.0, Some(width));
    }

    pub fn last_move(&mut self, square: Square, mark: Mark, bold: bool) {
        if bold || !is_small(self.geometry.rules) {
            return self.halo(square, Ink::Text);
        }
        let tile = self.geometry.tile(square);
        let dot = circle((tile.left + tile.width * 0.87, tile.top + tile.width * 0.13), tile.width * 0.045);
        self.add(dot, if self.style == MarkStyle::Symbols { mark.into() } else { Ink::Symbol }, 1.0, None);
    }

    /// A stroke along the line that runs a little past the middle of its end squares.
    pub fn strike(&mut self, line: Line, ink: Ink) {
        let (from, to) = (self.geometry.cell(line.from).centre(), self.geometry.cell(line.to).centre());
        let overshoot = 0.3 / f32::from(line.length() - 1);
        let (x, y) = ((to.0 - from.0) * overshoot, (to.1 - from.1) * overshoot);
        let segment = Figure::Segment((from.0 - x, from.1 - y), (to.0 + x, to.1 + y));
        let width = self.geometry.stroke(0.055).max(2.0 * self.geometry.ratio);
        // A side's own colour needs an edge, to show on that side's squares.
        if ink != Ink::Text {
            self.add(segment, Ink::Symbol, 1.0, Some(width * 1.6));
        }
        self.add(segment, ink, 1.0, Some(width));
    }
}

fn circle(centre: Point, radius: f32) -> Figure {
    Figure::Rounded(Rect::around(centre, radius), radius)
}

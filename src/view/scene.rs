//! The board as a list of shapes.

use super::geometry::{Geometry, Point, Rect};
use super::is_small;
use crate::app::{App, Aspect, News};
use crate::coach::{Grade, Mistake, Threat};
use crate::rules::{Line, Mark, Square};
use crate::session::MarkStyle;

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

const FADE_MILLIS: f32 = 160.0;
/// The time between the moves of a punishment.
const STEP_MILLIS: f32 = 600.0;

/// One frame of the board.
pub struct Scene {
    /// From back to front.
    pub shapes: Vec<Shape>,
    /// Whether a later frame will look different.
    pub moving: bool,
    geometry: Geometry,
    style: MarkStyle,
}

impl Scene {
    /// `age` is the time in milliseconds since the board last changed.
    pub fn new(app: &App, geometry: Geometry, hovered: Option<Square>, age: f32) -> Self {
        let mut scene =
            Self { shapes: Vec::new(), moving: false, geometry, style: app.session().options.marks };
        scene.board();
        scene.game(app, age);
        scene.advice(app);

        let turn = app.game().position().turn();
        if let Some(square) = hovered.filter(|&square| app.can_play(square)) {
            scene.frame(square, turn.into(), 0.02);
        }
        if let Some(square) = app.aimed() {
            scene.ghost(square, turn);
        }
        scene
    }

    fn game(&mut self, app: &App, age: f32) {
        let (game, review) = (app.shown(), app.coaching().review.as_ref());
        let count = game.moves().len();
        // The moves from this index on appear one by one: those of a punishment, or else a move just made.
        let first_new = match review {
            Some(review) => review.at + 1,
            None => count - usize::from(app.news() == Some(News::Moved)),
        };
        let age_of = |index: usize| age - (index - first_new) as f32 * STEP_MILLIS;
        self.moving = count > first_new && age_of(count - 1) < FADE_MILLIS;
        let all_shown = count <= first_new || age_of(count - 1) >= 0.0;
        let won = if all_shown { game.winning_lines() } else { Vec::new() };

        for (index, &square) in game.moves().iter().enumerate() {
            let mut opacity = 1.0;
            if !won.is_empty() && !won.iter().any(|line| line.squares().any(|on_line| on_line == square)) {
                opacity = 0.7;
            } else if index >= first_new && age_of(index) < 0.0 {
                break;
            } else if index >= first_new && age_of(index) < FADE_MILLIS {
                // The fade starts well above nothing, so that the move shows in the very first frame.
                opacity = 0.5 + 0.5 * age_of(index) / FADE_MILLIS;
            }
            self.mark(square, Mark::of_move(index), opacity);
        }
        if let Some(&square) = game.moves().last().filter(|_| won.is_empty() && all_shown) {
            self.last_move(square, game.position().turn().other(), review.is_some());
        }
        for line in won {
            self.strike(line, Ink::Text);
        }
    }

    fn advice(&mut self, app: &App) {
        let coaching = app.coaching();
        if let Some(hint) = coaching.hint.as_ref().filter(|_| coaching.asked.hint > 1) {
            self.threat(&hint.threat, app.game().position().turn());
        }
        let Some(review) = &coaching.review else { return };
        match (review.aspect, review.grade()) {
            (Aspect::Cause, Some(Grade { mistake: Some(Mistake { threat, .. }), .. })) => {
                self.threat(threat, threat.mark)
            }
            (Aspect::Answer, Some(grade)) => self.ghost(grade.before.best, Mark::of_move(review.at)),
            _ => {}
        }
    }

    /// The threat's square as `mover` would take it, and its lines.
    fn threat(&mut self, threat: &Threat, mover: Mark) {
        self.ghost(threat.square, mover);
        for &line in &threat.lines {
            self.strike(line, threat.mark.into());
        }
    }

    /// A move that is not made yet.
    fn ghost(&mut self, square: Square, mark: Mark) {
        self.mark(square, mark, 0.4);
        self.halo(square, mark.into());
    }

    fn add(&mut self, figure: Figure, ink: Ink, opacity: f32, stroke: Option<f32>) {
        self.shapes.push(Shape { figure, ink, opacity, stroke });
    }

    fn rounded(&self, rect: Rect) -> Figure {
        Figure::Rounded(rect, self.geometry.pitch() * 0.11)
    }

    fn board(&mut self) {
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
    fn frame(&mut self, square: Square, ink: Ink, weight: f32) {
        let width = self.geometry.stroke(weight);
        self.add(self.rounded(self.geometry.tile(square).inset(width / 2.0)), ink, 1.0, Some(width));
    }

    fn mark(&mut self, square: Square, mark: Mark, opacity: f32) {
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
    fn halo(&mut self, square: Square, ink: Ink) {
        let width = self.geometry.stroke(0.04).max(3.0 * self.geometry.ratio);
        self.add(self.rounded(self.geometry.cell(square).inset(width / 2.0)), ink, 1.0, Some(width));
    }

    fn last_move(&mut self, square: Square, mark: Mark, bold: bool) {
        if bold || !is_small(self.geometry.rules) {
            return self.halo(square, Ink::Text);
        }
        let tile = self.geometry.tile(square);
        let dot = circle((tile.left + tile.width * 0.87, tile.top + tile.width * 0.13), tile.width * 0.045);
        self.add(dot, if self.style == MarkStyle::Symbols { mark.into() } else { Ink::Symbol }, 1.0, None);
    }

    /// A stroke along the line that runs a little past the middle of its end squares.
    fn strike(&mut self, line: Line, ink: Ink) {
        let (from, to) = (self.geometry.cell(line.from).centre(), self.geometry.cell(line.to).centre());
        let overshoot = 0.3 / f32::from(line.len() - 1);
        let (x, y) = ((to.0 - from.0) * overshoot, (to.1 - from.1) * overshoot);
        let segment = Figure::Segment((from.0 - x, from.1 - y), (to.0 + x, to.1 + y));
        let width = self.geometry.stroke(0.055).max(3.0 * self.geometry.ratio);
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

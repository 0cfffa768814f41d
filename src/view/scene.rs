//! What is on the board, and how that looks in one frame.

use tictac_rules::{Game, Line, Mark, Rules, Square};

use super::brush::{Brush, Ink, Shape};
use super::geometry::Geometry;
use crate::app::{Advice, App, Aspect, News, Reveal};
use crate::coach::Threat;
use crate::session::MarkStyle;

const FADE_MILLIS: f32 = 160.0;
/// The time between the moves of a punishment.
const STEP_MILLIS: f32 = 600.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub rules: Rules,
    pub style: MarkStyle,
    /// The marks on the board, oldest first.
    pub marks: Vec<(Square, Mark)>,
    /// So many of the newest marks appear one by one: those of a punishment, or else a move just made.
    pub arriving: usize,
    /// Whether the newest mark is the subject of a review.
    pub studied: bool,
    /// The lines that ended the game.
    pub lines: Vec<Line>,
    /// Moves that are not made yet, and the lines that they are about.
    pub ghosts: Vec<(Square, Mark)>,
    pub threats: Vec<(Line, Mark)>,
    /// The side to move, and the squares that a person may play for it.
    pub turn: Mark,
    pub playable: Vec<Square>,
}

pub struct Frame {
    /// From back to front.
    pub shapes: Vec<Shape>,
    /// Whether a later frame will look different.
    pub moving: bool,
}

impl Scene {
    pub fn new(app: &App) -> Self {
        let (game, review, turn) = (app.shown(), app.coaching.review(), app.game().position().turn());
        let mut scene = Self {
            rules: game.rules(),
            style: app.mark_style(),
            marks: marks(game),
            arriving: match review {
                Some(review) => game.moves().len().saturating_sub(review.at + 1),
                None => usize::from(app.news == Some(News::Moved)),
            },
            studied: review.is_some(),
            lines: game.final_lines(),
            ghosts: app.aimed.map(|square| (square, turn)).into_iter().collect(),
            threats: Vec::new(),
            turn,
            playable: game.rules().squares().filter(|&square| app.can_play(square)).collect(),
        };
        app.when_loaded(|| scene.add_advice(app));
        scene
    }

    fn add_advice(&mut self, app: &App) {
        match &app.coaching.advice {
            Advice::None | Advice::FindBetter | Advice::Hint(_, Reveal::Idea) => {}
            Advice::Hint(hint, Reveal::Square) => self.add_threat(&hint.threat, self.turn),
            Advice::Review(review) => match (review.aspect, review.grade()) {
                (Aspect::Cause, Some(grade)) => {
                    grade
                        .mistake
                        .iter()
                        .for_each(|mistake| self.add_threat(&mistake.threat, mistake.threat.mark));
                }
                (Aspect::Answer, Some(grade)) => {
                    self.ghosts.push((grade.before.best, Mark::of_move(review.at)))
                }
                (Aspect::Punishment, _) | (_, None) => {}
            },
        }
    }

    /// The threat's square as `mover` would take it, and its lines.
    fn add_threat(&mut self, threat: &Threat, mover: Mark) {
        self.ghosts.push((threat.square, mover));
        self.threats.extend(threat.lines.iter().map(|&line| (line, threat.mark)));
    }

    /// `age` is the time in milliseconds since the marks last changed.
    pub fn frame(&self, geometry: Geometry, hovered: Option<Square>, age: f32) -> Frame {
        let mut brush = Brush { shapes: Vec::new(), geometry, style: self.style };
        brush.board();
        let moving = self.draw_marks(&mut brush, age);
        self.ghosts.iter().for_each(|&(square, mark)| brush.ghost(square, mark));
        self.threats.iter().for_each(|&(line, mark)| brush.strike(line, mark.into()));
        if let Some(square) = hovered.filter(|square| self.playable.contains(square)) {
            brush.frame(square, self.turn.into(), 0.02);
        }
        Frame { shapes: brush.shapes, moving }
    }

    /// Returns whether they are still moving.
    fn draw_marks(&self, brush: &mut Brush, age: f32) -> bool {
        let settled = self.marks.len() - self.arriving;
        let age_of = |index: usize| {
            index.checked_sub(settled).map_or(f32::INFINITY, |turn| age - turn as f32 * STEP_MILLIS)
        };
        let Some(newest) = self.marks.len().checked_sub(1).map(age_of) else { return false };
        let ended = newest >= 0.0 && !self.lines.is_empty();

        for (index, &(square, mark)) in
            self.marks.iter().enumerate().filter(|(index, _)| age_of(*index) >= 0.0)
        {
            let in_line = self.lines.iter().any(|line| line.squares().any(|on_line| on_line == square));
            // The fade starts well above nothing, so that the move shows in the very first frame.
            let opacity =
                if ended && !in_line { 0.7 } else { (0.5 + 0.5 * age_of(index) / FADE_MILLIS).min(1.0) };
            brush.mark(square, mark, opacity);
        }
        if ended {
            self.lines.iter().for_each(|&line| brush.strike(line, Ink::Text));
        } else if let Some(&(square, mark)) = self.marks.last().filter(|_| newest >= 0.0) {
            brush.last_move(square, mark, self.studied);
        }
        newest < FADE_MILLIS
    }
}

/// The marks on the board, oldest first.
fn marks(game: &Game) -> Vec<(Square, Mark)> {
    game.moves().iter().filter_map(|&square| Some((square, game.position().mark(square)?))).collect()
}

/// A board as small as an icon.
#[derive(Clone, Debug, PartialEq)]
pub struct Thumbnail {
    pub rules: Rules,
    style: MarkStyle,
    marks: Vec<(Square, Mark)>,
}

impl Thumbnail {
    pub(super) fn new(game: &Game, style: MarkStyle) -> Self {
        Self { rules: game.rules(), style, marks: marks(game) }
    }

    /// On a large board there is no room for gaps or symbols.
    pub fn shapes(&self, geometry: Geometry) -> Vec<Shape> {
        let mut brush = Brush { shapes: Vec::new(), geometry, style: self.style };
        if super::is_small(self.rules) {
            brush.board();
            self.marks.iter().for_each(|&(square, mark)| brush.mark(square, mark, 1.0));
        } else {
            brush.sketch(&self.marks);
        }
        brush.shapes
    }
}

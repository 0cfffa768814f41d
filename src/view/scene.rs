//! What is on the board, as plain facts. `motion` makes frames of it.

use tictac_rules::{Game, Line, Mark, Outcome, Rules, Square};

use super::brush::{Brush, Shape};
use super::geometry::Geometry;
use crate::app::{Advice, App, Aspect, Reveal};
use crate::coach::Threat;
use crate::later::Later;
use crate::session::{MarkStyle, Player};

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub rules: Rules,
    pub style: MarkStyle,
    /// The marks on the board, oldest first.
    pub marks: Vec<(Square, Mark)>,
    /// So many of the newest marks are the coach's replay of how the game could go.
    pub replayed: usize,
    /// Whether the newest mark is the subject of a review.
    pub studied: bool,
    pub ending: Ending,
    /// The lines that ended the game, each with the side that won.
    pub lines: Vec<(Line, Mark)>,
    /// The square that a first touch has selected.
    pub aimed: Option<Square>,
    /// Moves that are not made yet, and the lines that they are about.
    pub ghosts: Vec<(Square, Mark)>,
    pub threats: Vec<(Line, Mark)>,
    /// The side to move, and the squares that a person may play for it.
    pub turn: Mark,
    pub playable: Vec<Square>,
    /// Confetti and the coach's drawings need the second part of the module.
    pub(super) later: Option<Later>,
}

/// How the game has ended, for the people at this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    None,
    Win,
    Loss,
    Tie,
    /// A win that is looked at in a review, and so is nobody's joy or grief.
    Studied,
}

impl Scene {
    pub fn new(app: &App) -> Self {
        let (game, review, turn) = (app.shown(), app.coaching.review(), app.game().position().turn());
        let mut scene = Self {
            replayed: review.map_or(0, |review| game.moves().len().saturating_sub(review.at + 1)),
            studied: review.is_some(),
            ending: match game.position().outcome() {
                None => Ending::None,
                Some(Outcome::Tie) => Ending::Tie,
                Some(Outcome::Won(_)) if review.is_some() => Ending::Studied,
                Some(Outcome::Won(winner)) => match app.round().setup.player(winner) {
                    Player::You | Player::OneOfTwo(_) => Ending::Win,
                    Player::Computer(_) | Player::DistantFriend => Ending::Loss,
                },
            },
            aimed: app.aimed,
            turn,
            playable: game.rules().squares().filter(|&square| app.can_play(square)).collect(),
            later: app.later,
            ..Self::of(game, app.mark_style())
        };
        app.when_loaded(|| scene.add_advice(app));
        scene
    }

    /// The marks of a game, and nothing more.
    pub(super) fn of(game: &Game, style: MarkStyle) -> Self {
        let position = game.position();
        Self {
            rules: game.rules(),
            style,
            marks: game.moves().iter().filter_map(|&square| Some((square, position.mark(square)?))).collect(),
            replayed: 0,
            studied: false,
            ending: Ending::None,
            lines: match position.outcome() {
                Some(Outcome::Won(winner)) => {
                    game.final_lines().into_iter().map(|line| (line, winner)).collect()
                }
                Some(Outcome::Tie) | None => Vec::new(),
            },
            aimed: None,
            ghosts: Vec::new(),
            threats: Vec::new(),
            turn: position.turn(),
            playable: Vec::new(),
            later: None,
        }
    }

    fn add_advice(&mut self, app: &App) {
        match &app.coaching.advice {
            Advice::None | Advice::Hint(_, Reveal::Idea) => {}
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
    pub(super) fn add_threat(&mut self, threat: &Threat, mover: Mark) {
        self.ghosts.push((threat.square, mover));
        self.threats.extend(threat.lines.iter().map(|&line| (line, threat.mark)));
    }

    pub(super) fn draw_advice(&self, brush: &mut Brush) {
        self.ghosts.iter().for_each(|&(square, mark)| brush.ghost(square, mark));
        self.threats.iter().for_each(|&(line, mark)| brush.strike(line, mark.into()));
    }

    /// The empty board, which lies under every frame.
    pub fn backdrop(&self, geometry: Geometry) -> Vec<Shape> {
        let mut brush = Brush::new(geometry, self.style);
        brush.board();
        brush.shapes
    }

    /// The whole scene as a small, still picture. Where squares are tiny, there is no room for gaps or symbols.
    pub fn picture(&self, geometry: Geometry) -> Vec<Shape> {
        let mut brush = Brush::new(geometry, self.style);
        if geometry.pitch() < 10.0 * geometry.ratio {
            brush.sketch(&self.marks);
        } else {
            brush.board();
            self.marks.iter().for_each(|&(square, mark)| brush.mark(square, mark, 1.0, 1.0, 1.0));
            self.draw_advice(&mut brush);
        }
        brush.shapes
    }
}

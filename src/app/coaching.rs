//! What the player has asked of the coach, and the advice that comes of it.

use crate::coach::{self, Grade, Hint, Notebook};
use crate::engine::{Rating, Report};
use crate::game::Game;
use crate::rules::{Outcome, Rules, Square};
use crate::session::Round;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Gives the idea, then the square, and then puts the hint away.
    Hint,
    /// Opens or closes the review.
    Review,
    /// Goes to the move with this index, if there is one.
    GoTo(usize),
    /// Shows this side of the move, or goes back to its cause.
    Show(Aspect),
    /// Cancels the engine's work.
    Stop,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Aspect {
    #[default]
    Cause,
    Punishment,
    Answer,
}

/// The review as it stands on the screen.
pub struct Review {
    pub grades: Vec<Option<Grade>>,
    /// The index of the move being looked at.
    pub at: usize,
    pub aspect: Aspect,
    /// A copy to show, so that the real game is never touched.
    pub board: Game,
}

impl Review {
    pub fn grade(&self) -> Option<&Grade> {
        self.grades[self.at].as_ref()
    }
}

/// All of this is forgotten when the board changes.
#[derive(Default)]
pub struct Asked {
    /// 0, 1 for the idea, or 2 for the square.
    hint: u8,
    review: bool,
    /// `None` follows the decisive move, until the player goes elsewhere.
    at: Option<usize>,
    aspect: Aspect,
    pub stopped: bool,
    /// Set by Try again, where the values would give the answer away.
    pub retrying: bool,
}

pub struct Coaching {
    pub asked: Asked,
    pub hint: Option<Hint>,
    pub values: Vec<(Square, Rating)>,
    pub review: Option<Review>,
    notebook: Notebook,
}

impl Coaching {
    pub fn new(rules: Rules) -> Self {
        Self {
            asked: Asked::default(),
            hint: None,
            values: Vec::new(),
            review: None,
            notebook: Notebook::new(rules),
        }
    }

    /// Whether the hint has gone beyond the idea, to the square.
    pub fn shows_square(&self) -> bool {
        self.asked.hint > 1
    }

    /// The position that the engine should analyse next.
    pub fn wanted(&self) -> Option<&[Square]> {
        self.notebook.wanted().filter(|_| !self.asked.stopped)
    }

    /// While the engine is at work, the number of answers so far and the number needed.
    pub fn progress(&self) -> Option<(usize, usize)> {
        self.wanted().map(|_| self.notebook.progress())
    }

    pub(super) fn learn(&mut self, moves: &[Square], report: Report) {
        self.notebook.write(moves, report);
    }

    pub(super) fn request(&mut self, request: Request, round: &Round) {
        let asked = &mut self.asked;
        match (request, &self.review) {
            (Request::Hint, _) if round.person_to_move() => {
                (asked.hint, asked.stopped) = ((asked.hint + 1) % 3, false)
            }
            (Request::Review, _) if round.game.position().outcome().is_some() => {
                *asked = Asked { review: !asked.review, ..Asked::default() };
            }
            (Request::GoTo(index), Some(review)) if index < review.grades.len() => {
                (asked.at, asked.aspect) = (Some(index), Aspect::Cause);
            }
            (Request::Show(aspect), Some(review)) => {
                asked.aspect = if aspect == asked.aspect { Aspect::Cause } else { aspect };
                asked.at = Some(review.at);
                asked.stopped &= aspect != Aspect::Punishment;
            }
            (Request::Stop, _) => {
                asked.stopped = true;
                asked.hint = if self.hint.is_some() { asked.hint } else { 0 };
            }
            _ => {}
        }
    }

    /// Works out the advice again, from the answers that there are.
    pub(super) fn advise(&mut self, round: &Round, show_values: bool) {
        let (notebook, asked, moves) = (&mut self.notebook, &self.asked, round.game.moves());
        notebook.turn_page();
        self.hint = if asked.hint > 0 { coach::hint(notebook, moves) } else { None };
        let show_values = show_values && round.person_to_move() && !asked.retrying;
        self.values = if show_values { coach::values(notebook, moves) } else { Vec::new() };
        self.review = asked.review.then(|| review(notebook, asked, &round.game));
    }
}

fn review(notebook: &mut Notebook, asked: &Asked, game: &Game) -> Review {
    let moves = game.moves();
    // Asked first, so that the player does not wait for the rest of the game to be graded.
    let punished = asked.at.filter(|_| asked.aspect == Aspect::Punishment);
    let line = punished.and_then(|at| coach::punishment(notebook, &moves[..=at]));

    let grades = coach::grades(notebook, moves);
    let loser = (game.position().outcome() != Some(Outcome::Tie)).then(|| game.position().turn());
    let at = asked.at.or_else(|| coach::decisive(&grades, loser)).unwrap_or(moves.len() - 1);
    let aspect = if punished.is_some() && line.is_none() { Aspect::Cause } else { asked.aspect };
    let shown = line.as_deref().unwrap_or(&moves[..at + usize::from(aspect != Aspect::Answer)]);
    Review { grades, at, aspect, board: Game::from_moves(game.rules(), shown) }
}

//! What the app holds, and what can be asked of it.

use tictac_engine::{Question, Rng, Task, classic};
use tictac_rules::{Game, Square};

use super::{Action, Coaching, Notices, SaveSlot};
use crate::format::link::LinkError;
use crate::later::Later;
use crate::session::{Round, Session};
use crate::supervisor::Health;

/// The latest change to the board, for telling the player about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    NewGame,
    Moved,
    Undone,
    Redone,
    /// This square was chosen, but it is not free.
    Taken(Square),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Options,
    CustomBoard,
    Quit,
}

/// How far sharing the link to the present position has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shared {
    Shown,
    Copied,
}

/// The whole state of one tab. Outside `app` it is only read.
pub struct App {
    pub session: Session,
    pub coaching: Coaching,
    pub notices: Notices,
    pub news: Option<News>,
    /// The square that a first touch has selected.
    pub aimed: Option<Square>,
    pub dialog: Option<Dialog>,
    pub custom_error: Option<LinkError>,
    pub shared: Option<Shared>,
    pub engine: Health,
    /// Absent until the second part of the module has arrived.
    pub later: Option<Later>,
    /// The actions that need it first.
    pub(super) waiting: Vec<Action>,
    pub(super) slot: SaveSlot,
    pub(super) rng: Rng,
}

impl App {
    pub(super) fn with(session: Session, slot: SaveSlot, notices: Notices, rng: Rng) -> Self {
        Self {
            coaching: Coaching::new(session.history.current().game.rules()),
            session,
            notices,
            news: None,
            aimed: None,
            dialog: None,
            custom_error: None,
            shared: None,
            engine: Health::Well,
            later: None,
            waiting: Vec::new(),
            slot,
            rng,
        }
    }

    /// For describing what cannot exist before the second part of the module has arrived.
    pub fn when_loaded<T: Default>(&self, work: impl FnOnce() -> T) -> T {
        self.later.map(|later| later.run(work)).unwrap_or_default()
    }

    pub fn round(&self) -> &Round {
        self.session.history.current()
    }

    pub fn game(&self) -> &Game {
        &self.round().game
    }

    /// The game on the screen, which in a review is not the real one.
    pub fn shown(&self) -> &Game {
        self.coaching.review().map_or(self.game(), |review| &review.board)
    }

    /// Whether this board has questions that only the engine's module can answer.
    pub fn needs_engine(&self) -> bool {
        !classic::plays(self.game().rules())
    }

    /// What the engine should work on now.
    pub fn question(&self) -> Option<Question> {
        let (task, moves) = match self.round().computer_to_move() {
            Some(level) => (Task::Move(level), self.game().moves()),
            None => (Task::Analyse, self.coaching.wanted()?),
        };
        Some(Question { task, rules: self.game().rules(), moves: moves.to_vec() })
    }

    pub fn can_retry(&self) -> bool {
        self.coaching.review().is_some_and(|review| self.round().is_by_person(review.at))
    }

    /// Whether a person may put a mark on `square` now.
    pub fn can_play(&self, square: Square) -> bool {
        self.round().person_to_move() && self.game().position().check(square).is_ok()
    }
}

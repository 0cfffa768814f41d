//! Actions in, new state out. Nothing here knows about the browser.

mod shelf;
#[cfg(test)]
mod tests;

pub use shelf::{Shelf, Store, Unavailable};

use crate::engine::{Engine, Rng};
use crate::format::link::{Link, LinkError};
use crate::format::save::SaveError;
use crate::game::Game;
use crate::rules::Square;
use crate::session::{MarkStyle, Opponent, Round, Session, Setup, Side};
use crate::words::Language;

/// Something that the player asks for, by any device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Square),
    Restart,
    Undo,
    Redo,
    Quit,
    SetOpponent(Opponent),
    SetSide(Side),
    SetMarks(MarkStyle),
    SetLanguage(Language),
    Open(Result<Link, LinkError>),
    DismissNotice,
    /// Carries on from the session as it is, after loading it or hearing from another tab.
    Resume,
}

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
pub enum StorageTrouble {
    CannotSave,
    SetAside(SaveError),
}

/// Problems to tell the player about.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Notices {
    /// Stays until the board changes.
    pub link: Option<LinkError>,
    /// These stay until they are dismissed.
    pub storage: Vec<StorageTrouble>,
}

pub struct App {
    notices: Notices,
    session: Session,
    news: Option<News>,
    engine: Engine,
    rng: Rng,
}

impl App {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        Self {
            session: Session::default(),
            notices: Notices::default(),
            news: None,
            engine: Engine::new(rng.next()),
            rng,
        }
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn round(&self) -> &Round {
        self.session.history.current()
    }

    pub fn game(&self) -> &Game {
        &self.round().game
    }

    pub fn news(&self) -> Option<News> {
        self.news
    }

    pub fn notices(&self) -> &Notices {
        &self.notices
    }

    /// Whether a person may put a mark on `square` now.
    pub fn can_play(&self, square: Square) -> bool {
        self.round().computer_to_move().is_none() && self.game().position().check(square).is_ok()
    }

    pub fn update(&mut self, action: Action) {
        let setup = self.round().setup;
        let history = &mut self.session.history;
        match action {
            Action::Play(square) => self.play(square),
            Action::Restart => self.begin(setup.next()),
            Action::Undo if history.can_undo() => {
                history.undo();
                self.changed(News::Undone);
            }
            Action::Redo if history.can_redo() => {
                history.redo();
                self.changed(News::Redone);
            }
            Action::Undo | Action::Redo => {}
            Action::Quit => {
                self.session.quit();
                self.changed(News::NewGame);
            }
            Action::SetOpponent(opponent) => self.change(Setup { opponent, ..setup }),
            Action::SetSide(side) => self.change(setup.with_side(side)),
            Action::SetMarks(marks) => self.session.options.marks = marks,
            Action::SetLanguage(language) => self.session.options.language = Some(language),
            Action::Open(Ok(Link { game, opponent, you })) => {
                history.begin(Round::resume(game, Setup { opponent, you, ..setup }));
                self.changed(News::NewGame);
            }
            Action::Open(Err(error)) => self.notices.link = Some(error),
            Action::DismissNotice => self.notices = Notices::default(),
            Action::Resume => {}
        }
        self.reply();
        self.session.settle(&mut self.rng);
    }

    fn changed(&mut self, news: News) {
        self.news = Some(news);
        self.notices.link = None;
    }

    fn play(&mut self, square: Square) {
        if self.can_play(square) && self.session.history.play(square).is_ok() {
            self.changed(News::Moved);
        } else if self.game().position().mark(square).is_some() {
            self.news = Some(News::Taken(square));
        }
    }

    fn change(&mut self, setup: Setup) {
        if setup != self.round().setup {
            self.begin(setup);
        }
    }

    fn begin(&mut self, setup: Setup) {
        self.session.history.begin(Round::new(self.game().rules(), setup));
        self.changed(News::NewGame);
    }

    fn reply(&mut self) {
        let round = self.session.history.current();
        let square =
            round.computer_to_move().and_then(|level| self.engine.choose(round.game.position(), level));
        if square.is_some_and(|square| self.session.history.play(square).is_ok()) {
            self.changed(News::Moved);
        }
    }
}

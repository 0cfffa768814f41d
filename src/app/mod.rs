//! Actions in, new state out. Nothing here knows about the browser.

#[cfg(test)]
mod tests;

use crate::engine::{Engine, Rng};
use crate::game::Game;
use crate::rules::Square;
use crate::session::{MarkStyle, Opponent, Round, Session, Setup, Side};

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

pub struct App {
    session: Session,
    news: Option<News>,
    engine: Engine,
    rng: Rng,
}

impl App {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        Self { session: Session::default(), news: None, engine: Engine::new(rng.next()), rng }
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
                self.news = Some(News::Undone);
            }
            Action::Redo if history.can_redo() => {
                history.redo();
                self.news = Some(News::Redone);
            }
            Action::Undo | Action::Redo => {}
            Action::Quit => {
                self.session.quit();
                self.news = Some(News::NewGame);
            }
            Action::SetOpponent(opponent) => self.change(Setup { opponent, ..setup }),
            Action::SetSide(side) => self.change(setup.with_side(side)),
            Action::SetMarks(marks) => self.session.options.marks = marks,
        }
        self.reply();
        self.session.settle(&mut self.rng);
    }

    fn play(&mut self, square: Square) {
        if self.can_play(square) && self.session.history.play(square).is_ok() {
            self.news = Some(News::Moved);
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
        self.news = Some(News::NewGame);
    }

    fn reply(&mut self) {
        let round = self.session.history.current();
        let square =
            round.computer_to_move().and_then(|level| self.engine.choose(round.game.position(), level));
        if square.is_some_and(|square| self.session.history.play(square).is_ok()) {
            self.news = Some(News::Moved);
        }
    }
}

//! Actions in, new state out. Nothing here knows about the browser.

mod coaching;
mod job;
mod shelf;
#[cfg(test)]
mod tests;

pub use coaching::{Aspect, Coaching, Request, Review};
pub use job::{Job, Task};
pub use shelf::{Shelf, Store, Unavailable};

use crate::engine::{Engine, Report, Rng};
use crate::format::link::{Link, LinkError};
use crate::format::save::SaveError;
use crate::game::Game;
use crate::rules::{IllegalMove, Rules, Square};
use crate::session::{MarkStyle, Opponent, Round, Session, Setup, Side};
use crate::words::Language;

/// Something that the player asks for, by any device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Play(Square),
    /// A touch on a small square: the first selects it, and the second plays it.
    Aim(Square),
    Restart,
    Undo,
    Redo,
    Quit,
    SetOpponent(Opponent),
    SetRules(Rules),
    SetSide(Side),
    SetMarks(MarkStyle),
    SetLanguage(Language),
    Open(Result<Link, LinkError>),
    DismissNotice,
    Coach(Request),
    ShowValues(bool),
    /// Plays on from before the move that the review is at.
    TryAgain,
    /// The engine has done a job.
    Answer(Job, Report),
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
    aimed: Option<Square>,
    coaching: Coaching,
    /// For 3×3, where every job is done at once.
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
            aimed: None,
            coaching: Coaching::new(Rules::CLASSIC),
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

    pub fn aimed(&self) -> Option<Square> {
        self.aimed
    }

    pub fn coaching(&self) -> &Coaching {
        &self.coaching
    }

    /// The game on the screen, which in a review is not the real one.
    pub fn shown(&self) -> &Game {
        self.coaching.review.as_ref().map_or(self.game(), |review| &review.board)
    }

    /// What the engine should work on now.
    pub fn job(&self) -> Option<Job> {
        let (task, moves) = match self.round().computer_to_move() {
            Some(level) => (Task::Move(level), self.game().moves()),
            None => (Task::Analyse, self.coaching.wanted()?),
        };
        Some(Job { task, rules: self.game().rules(), moves: moves.to_vec() })
    }

    pub fn can_retry(&self) -> bool {
        self.coaching.review.as_ref().is_some_and(|review| self.round().is_by_person(review.at))
    }

    /// Whether a person may put a mark on `square` now.
    pub fn can_play(&self, square: Square) -> bool {
        self.round().person_to_move() && self.game().position().check(square).is_ok()
    }

    pub fn update(&mut self, action: Action) {
        let (setup, rules) = (self.round().setup, self.game().rules());
        match action {
            Action::Aim(square) if self.aimed != Some(square) && self.can_play(square) => {
                self.aimed = Some(square)
            }
            Action::Play(square) | Action::Aim(square) => self.play(square),
            Action::Restart => self.begin(Round::new(rules, setup.next())),
            Action::Undo if self.session.history.can_undo() => {
                self.session.history.undo();
                self.changed(News::Undone);
            }
            Action::Redo if self.session.history.can_redo() => {
                self.session.history.redo();
                self.changed(News::Redone);
            }
            Action::Undo | Action::Redo => {}
            Action::Quit => {
                self.session.quit();
                self.changed(News::NewGame);
            }
            Action::SetOpponent(opponent) => self.change(rules, Setup { opponent, ..setup }),
            Action::SetRules(rules) => self.change(rules, setup),
            Action::SetSide(side) => self.change(rules, setup.with_side(side)),
            Action::SetMarks(marks) => self.session.options.marks = marks,
            Action::SetLanguage(language) => self.session.options.language = Some(language),
            Action::Open(Ok(Link { game, opponent, you })) => {
                self.begin(Round::resume(game, Setup { opponent, you, ..setup }));
            }
            Action::Open(Err(error)) => self.notices.link = Some(error),
            Action::DismissNotice => self.notices = Notices::default(),
            Action::Coach(request) => self.coaching.request(request, self.session.history.current()),
            Action::ShowValues(shown) => {
                self.session.options.values = shown;
                (self.coaching.asked.stopped, self.coaching.asked.retrying) = (false, false);
            }
            Action::TryAgain => self.try_again(),
            Action::Answer(job, answer) => self.accept(job, answer),
            Action::Resume => {}
        }
        while let Some(job) = self.job().filter(|job| job.rules == Rules::CLASSIC) {
            let answer = job.run(&mut self.engine, &|| 0.0);
            self.accept(job, answer);
        }
        self.session.settle(&mut self.rng);
        self.coaching.advise(self.session.history.current(), self.session.options.values);
    }

    fn restore(&mut self, session: Session) {
        self.session = session;
        self.coaching = Coaching::new(self.game().rules());
    }

    fn changed(&mut self, news: News) {
        self.news = Some(news);
        self.notices.link = None;
        self.aimed = None;
        self.coaching = Coaching::new(self.game().rules());
    }

    fn play(&mut self, square: Square) {
        if self.can_play(square) && self.session.history.play(square).is_ok() {
            self.changed(News::Moved);
        } else if self.game().position().check(square) == Err(IllegalMove::Taken) {
            self.news = Some(News::Taken(square));
        }
    }

    fn change(&mut self, rules: Rules, setup: Setup) {
        if (rules, setup) != (self.game().rules(), self.round().setup) {
            self.begin(Round::new(rules, setup));
        }
    }

    fn begin(&mut self, round: Round) {
        self.session.history.begin(round);
        self.changed(News::NewGame);
    }

    fn try_again(&mut self) {
        let Some(review) = self.coaching.review.as_ref().filter(|_| self.can_retry()) else { return };
        let game = Game::from_moves(self.game().rules(), &self.game().moves()[..review.at]);
        self.begin(Round { retry: true, ..Round::resume(game, self.round().setup) });
        self.news = Some(News::Undone);
        self.coaching.asked.retrying = true;
    }

    fn accept(&mut self, job: Job, answer: Report) {
        if self.job().as_ref() != Some(&job) {
            return;
        }
        if job.task == Task::Analyse {
            self.coaching.learn(&job.moves, answer);
        } else if self.session.history.play(answer.analysis.best).is_ok() {
            self.news = Some(News::Moved);
        }
    }
}

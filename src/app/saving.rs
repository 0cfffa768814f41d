//! Keeps the app in step with storage, which other tabs share and which may fail.

use tictac_engine::Rng;
use tictac_rules::{Game, Rules};

use super::seat::Seat;
use super::{App, Effect, News, Notice, Notices};
use crate::later::Later;
use crate::library::{Current, Library};
use crate::session::{Name, Round, Setup};
use crate::storage::Write;

impl App {
    /// Opens the game that was on the board. The first action, if only `Resume`, lets the computer move. A save
    /// of an earlier format is carried over only if the second part of the module is there.
    pub fn new(seed: u64, mut library: Library, later: Option<Later>) -> Self {
        let (mut rng, mut notices) = (Rng::new(seed), Notices::default());
        if let Some(later) = later
            && library.needs_upgrade()
            && let Err(fault) = later.run(|| library.upgrade())
        {
            notices.add(Notice::SetAside(fault));
        }
        let options = library.options();
        let current = library.current();
        if let Current::Damaged = current {
            notices.add(Notice::SetAside(crate::format::v1::SaveError::Damaged));
        }
        let (round, replaced) = match current {
            Current::Game(round, replaced) => (round, replaced),
            Current::None | Current::Damaged => {
                let setup = Setup::default().against(Setup::default().opponent, &options);
                (Round::new(Name::random(&mut rng), Game::new(Rules::CLASSIC), setup), None)
            }
        };
        let seat = Seat::resume(round, replaced, &library);
        Self { later, notices, ..Self::with(seat, options, library, rng) }
    }

    pub(super) fn follow_other_tabs(&mut self) {
        if self.seat.follow(&self.library) {
            self.changed(News::Moved);
        }
    }

    /// Takes in the options, the score and the list, which are everyone's.
    pub(super) fn resume(&mut self) -> Option<Effect> {
        let language = std::mem::replace(&mut self.options, self.library.options()).language;
        self.seat.score = self.library.score(self.seat.round.table()).total();
        if let Some(later) = self.later {
            later.run(|| self.read_list());
        }
        self.options.language.clone().filter(|tag| Some(tag) != language.as_ref()).map(Effect::LoadWords)
    }

    /// What to save, if anything.
    pub(super) fn changes(&mut self) -> Option<Effect> {
        self.seat.save(&mut self.library, &mut self.rng);
        if let Some(later) = self.later {
            later.run(|| self.suggest_next_level());
        }
        let writes = std::mem::take(self.library.unsaved());
        (!writes.is_empty()).then_some(Effect::Save(writes))
    }

    /// Takes back the writes of an [`Effect::Save`] that storage refused. They are tried again after each action.
    pub fn saved(&mut self, refused: Vec<Write>) {
        match (std::mem::replace(&mut self.saving, refused.is_empty()), refused.is_empty()) {
            (true, false) => self.notices.add(Notice::CannotSave),
            (false, true) => self.notices.remove(&Notice::CannotSave),
            (true, true) | (false, false) => {}
        }
        *self.library.unsaved() = refused;
    }
}

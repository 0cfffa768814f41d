//! Actions in; new state and effects out. Nothing here knows about the browser.

mod action;
mod coaching;
mod notices;
mod play;
mod saving;
mod state;
#[cfg(test)]
mod tests;

use tictac_engine::Rng;
use tictac_rules::Rules;

pub use action::{Action, Effect};
pub use coaching::{Advice, Aspect, Coaching, Request, Reveal, Review};
pub use notices::{Notice, Notices};
pub use state::{App, Dialog, News, Shared};

use crate::format::link;
use crate::later::NotYet;
use crate::session::{Round, Setup};
use crate::storage::Store;
use saving::SaveSlot;

impl App {
    /// Opens what `store` holds. The first action, if only [`Action::Resume`], lets the computer move.
    pub fn new(seed: u64, store: Box<dyn Store>) -> Self {
        let (mut slot, mut notices) = (SaveSlot::new(store), Notices::default());
        let session = slot.read(&mut notices).inspect(|session| slot.settle(session)).unwrap_or_default();
        Self::with(session, slot, notices, Rng::new(seed))
    }

    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        // Each tab has its own game, but the scores are everyone's.
        if let Some(theirs) = self.slot.read(&mut self.notices) {
            self.session.scores = theirs.scores;
            self.slot.settle(&self.session);
        }
        let mut effects = Vec::new();
        if let Err(NotYet) = self.apply(action.clone(), &mut effects) {
            self.waiting.push(action);
            effects.push(Effect::LoadLater);
        }
        while let Some(question) = self.question()
            && let Some(answer) = question.answer_at_once(&mut self.rng)
        {
            self.accept(&question, answer);
        }
        self.session.settle(&mut self.rng);
        if let Some(later) = self.later {
            later.run(|| self.coaching.advise(self.session.history.current(), self.session.options.values));
        }

        let save = self.slot.changes(&self.session, &mut self.notices).map(|write| Effect::Save(vec![write]));
        save.into_iter().chain(effects).collect()
    }

    /// Hears whether an [`Effect::Save`] was carried out.
    pub fn saved(&mut self, written: bool) {
        if written { self.slot.written(&self.session) } else { self.slot.refused(&mut self.notices) }
    }

    fn apply(&mut self, action: Action, effects: &mut Vec<Effect>) -> Result<(), NotYet> {
        let (setup, rules, later) = (self.round().setup, self.game().rules(), self.later.ok_or(NotYet));
        match action {
            Action::Aim(square) if self.aimed != Some(square) && self.can_play(square) => {
                self.aimed = Some(square)
            }
            Action::Play(square) | Action::Aim(square) => self.play(square),
            Action::Restart => self.begin(Round::new(rules, setup.next())),
            Action::Undo => self.undo(),
            Action::Redo => self.redo(),
            Action::Quit => self.quit(),
            Action::Open(fragment) => effects.extend(later?.run(|| self.open_link(&fragment))),
            Action::Share => {
                self.shared = Some(Shared::Shown);
                effects.push(Effect::Share(link::write(self.round())));
            }

            Action::SetOpponent(opponent) => self.change(rules, Setup { opponent, ..setup }),
            Action::SetRules(rules) => self.change(rules, setup),
            Action::SetCustomBoard(fields) => later?.run(|| self.set_custom_board(&fields)),
            Action::SetSide(side) => self.change(rules, setup.with_side(side)),
            Action::SetMarks(marks) => self.session.options.marks = marks,
            Action::SetLanguage(tag) => {
                self.session.options.language = Some(tag.clone());
                effects.push(Effect::LoadWords(tag));
            }
            Action::ShowValues(shown) => {
                self.session.options.values = shown;
                self.coaching.allow_values();
                effects.extend(later.err().map(|NotYet| Effect::LoadLater));
            }

            Action::Coach(request) => {
                later?.run(|| self.coaching.request(request, self.session.history.current()))
            }
            Action::TryAgain => later?.run(|| self.try_again()),

            Action::OpenDialog(dialog) => {
                (self.dialog, self.shared, self.custom_error) = (Some(dialog), None, None)
            }
            Action::CloseDialog(dialog) => self.dialog = self.dialog.filter(|&open| open != dialog),
            Action::DismissNotice => self.notices = Notices::default(),
            Action::Perform(effect) => effects.push(effect),

            Action::Answer(question, answer) => self.accept(&question, answer),
            Action::EngineIs(health) => self.set_engine_health(health),
            Action::LinkCopied => self.shared = self.shared.map(|_| Shared::Copied),
            Action::Loaded(later) => {
                self.later = later;
                for action in std::mem::take(&mut self.waiting) {
                    if self.apply(action, effects).is_err() {
                        self.notices.add(Notice::NotLoaded);
                    }
                }
            }
            Action::Notify(notice) => self.notices.add(notice),
            Action::Recover => {
                self.begin(Round::new(Rules::CLASSIC, Setup::default()));
                self.notices.add(Notice::AfterCrash);
            }
            Action::Resume => {}
        }
        Ok(())
    }
}

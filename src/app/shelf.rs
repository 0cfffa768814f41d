//! Keeps the session in storage, which other tabs share and which may fail.

use super::{Action, App, StorageTrouble};
use crate::format::save;
use crate::session::Session;

/// Storage is blocked or full.
pub struct Unavailable;

/// Text by key, like `localStorage`.
pub trait Store {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable>;
    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable>;
}

/// Saves go in numbered slots. One that cannot be read is set aside by moving on to the next slot, so it is
/// never copied, changed or lost, and the version that wrote it still finds it.
pub struct Shelf<S> {
    store: S,
    /// Tells apart the copies of the site that share an origin.
    site: String,
    slot: usize,
    /// What the slot held when this tab last read or wrote it.
    seen: String,
    /// This tab's session when it last had nothing new to save.
    kept: String,
    readable: bool,
    warned: bool,
}

impl<S: Store> Shelf<S> {
    /// Gives `app` the saved session, if there is one.
    pub fn open(store: S, site: String, app: &mut App) -> Self {
        let (seen, kept) = Default::default();
        let mut shelf = Self { store, site, slot: 1, seen, kept, readable: true, warned: false };
        if let Some(session) = shelf.read(app) {
            app.restore(session);
            shelf.kept.clone_from(&shelf.seen);
        }
        shelf.update(app, Action::Resume);
        shelf
    }

    /// Applies an action and saves the result. Each tab has its own game, but the scores are everyone's, so
    /// it first takes in the scores that another tab has saved.
    pub fn update(&mut self, app: &mut App, action: Action) {
        if let Some(theirs) = self.read(app) {
            app.session.scores = theirs.scores;
            self.kept = save::write(&app.session);
        }
        app.update(action);

        let text = save::write(&app.session);
        if text == self.kept {
            return;
        }
        if self.readable && self.store.set(&self.key(), &text).is_ok() {
            self.seen.clone_from(&text);
            self.kept = text;
        } else if !self.warned {
            self.warned = true;
            app.notices.storage.push(StorageTrouble::CannotSave);
        }
    }

    fn key(&self) -> String {
        format!("tictac:{}:{}", self.site, self.slot)
    }

    /// The saved session, if it is new to this tab.
    fn read(&mut self, app: &mut App) -> Option<Session> {
        let mut fault = None;
        loop {
            let found = self.store.get(&self.key());
            self.readable = found.is_ok();
            let Ok(Some(text)) = found else {
                // With a good save in a later slot, the player has been told already.
                if let Some(fault) = fault {
                    app.notices.storage.push(StorageTrouble::SetAside(fault));
                }
                return None;
            };
            if text == self.seen && !text.is_empty() {
                return None;
            }
            match save::read(&text) {
                Ok(session) => {
                    self.seen = text;
                    return Some(session);
                }
                Err(error) => {
                    fault = Some(error);
                    self.slot += 1;
                    self.seen.clear();
                    self.kept.clear();
                }
            }
        }
    }
}

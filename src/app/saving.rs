//! Keeps the session in step with storage, which other tabs share and which may fail.

use super::{Notice, Notices};
use crate::format::save;
use crate::session::Session;
use crate::storage::{Store, Write};

/// Saves go in numbered slots. One that cannot be read is set aside by moving on to the next slot, so it is
/// never copied, changed or lost, and the version that wrote it still finds it.
pub struct SaveSlot {
    store: Box<dyn Store>,
    slot: usize,
    /// What the slot held when this tab last read or wrote it.
    seen: String,
    /// This tab's session when it last had nothing new to save.
    kept: String,
    readable: bool,
    warned: bool,
}

impl SaveSlot {
    pub fn new(store: Box<dyn Store>) -> Self {
        let (seen, kept) = Default::default();
        Self { store, slot: 1, seen, kept, readable: true, warned: false }
    }

    /// The saved session, if it is new to this tab.
    pub fn read(&mut self, notices: &mut Notices) -> Option<Session> {
        let mut fault = None;
        loop {
            let found = self.store.get(&self.slot.to_string());
            self.readable = found.is_ok();
            let Ok(Some(text)) = found else {
                // With a good save in a later slot, the player has been told already.
                if let Some(fault) = fault {
                    notices.add(Notice::SetAside(fault));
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

    /// Notes that the session has nothing in it that needs saving.
    pub fn settle(&mut self, session: &Session) {
        self.kept = save::write(session);
    }

    /// What to write, if the session has changed.
    pub fn changes(&mut self, session: &Session, notices: &mut Notices) -> Option<Write> {
        let text = Some(save::write(session)).filter(|text| *text != self.kept)?;
        if !self.readable {
            self.refused(notices);
            return None;
        }
        Some(Write { key: self.slot.to_string(), text })
    }

    pub fn written(&mut self, session: &Session) {
        self.settle(session);
        self.seen.clone_from(&self.kept);
    }

    pub fn refused(&mut self, notices: &mut Notices) {
        if !std::mem::replace(&mut self.warned, true) {
            notices.add(Notice::CannotSave);
        }
    }
}

//! `localStorage`, where even asking for it can throw.

use web_sys::Storage;

use super::dom;
use crate::storage::{Store, Unavailable, Write};

#[derive(Clone)]
pub struct LocalStorage {
    /// Tells apart the copies of the site that share an origin.
    prefix: String,
}

fn storage() -> Result<Storage, Unavailable> {
    dom::window().local_storage().ok().flatten().ok_or(Unavailable)
}

impl LocalStorage {
    pub fn new(folder: &str) -> Self {
        Self { prefix: format!("tictac:{folder}:") }
    }

    /// Returns whether there was room.
    pub fn write(&self, writes: &[Write]) -> bool {
        let Ok(storage) = storage() else { return false };
        writes.iter().all(|Write { key, text }| storage.set_item(&(self.prefix.clone() + key), text).is_ok())
    }
}

impl Store for LocalStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        storage()?.get_item(&(self.prefix.clone() + key)).map_err(|_| Unavailable)
    }
}

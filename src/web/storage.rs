//! `localStorage`, where even asking for it can throw.

use web_sys::Storage;

use super::dom;
use crate::app::{Store, Unavailable};

pub struct LocalStorage;

fn storage() -> Result<Storage, Unavailable> {
    dom::window().local_storage().ok().flatten().ok_or(Unavailable)
}

impl Store for LocalStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        storage()?.get_item(key).map_err(|_| Unavailable)
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        storage()?.set_item(key, text).map_err(|_| Unavailable)
    }
}

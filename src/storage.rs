//! Text by key, like `localStorage`. The app only reads it, and returns what should be written.

/// Storage is blocked or full.
pub struct Unavailable;

pub trait Store {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Write {
    pub key: String,
    pub text: String,
}

/// A store that has nothing in it, for a game that must not see the save.
pub struct Blank;

impl Store for Blank {
    fn get(&self, _: &str) -> Result<Option<String>, Unavailable> {
        Ok(None)
    }
}

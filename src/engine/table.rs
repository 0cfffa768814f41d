//! A transposition table: what is known about positions that were met before.

/// Keeps the newest entry for each slot. All 64 bits of the hash are checked, since proofs rest on it.
pub struct Table<T>(Vec<(u64, Option<T>)>);

impl<T: Copy> Table<T> {
    /// At 16 bytes a slot, 16 MB.
    const SLOTS: usize = 1 << 20;

    pub fn new() -> Self {
        const { assert!(size_of::<(u64, Option<T>)>() <= 16) };
        Self(vec![(0, None); Self::SLOTS])
    }

    #[inline(always)]
    pub fn get(&self, hash: u64) -> Option<T> {
        let (held, entry) = self.0[hash as usize % Self::SLOTS];
        if held == hash { entry } else { None }
    }

    #[inline(always)]
    pub fn put(&mut self, hash: u64, entry: T) {
        self.0[hash as usize % Self::SLOTS] = (hash, Some(entry));
    }
}

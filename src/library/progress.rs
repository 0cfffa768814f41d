//! Which puzzles have been solved, and on which days the day's puzzle was.

use super::Library;
use crate::format::record;
use crate::session::Progress;

const PUZZLES: &str = "2:puzzles";
const DAYS: &str = "2:days";

impl Library {
    pub fn progress(&self) -> Progress {
        let read = |key| record::read_numbers(&self.records.get(key).unwrap_or_default());
        Progress { solved: read(PUZZLES), days: read(DAYS) }
    }

    /// Progress only ever grows, so whatever other tabs and files have added stays.
    pub fn add_progress(&mut self, more: &Progress) {
        let known = self.progress();
        for (key, known, more) in [(PUZZLES, known.solved, &more.solved), (DAYS, known.days, &more.days)] {
            let mut all = [known.as_slice(), more].concat();
            all.sort_unstable();
            all.dedup();
            if all != known {
                self.records.set(key, Some(record::write_numbers(&all)));
            }
        }
    }

    /// The local date, in days since 1970.
    pub fn today(&self) -> u32 {
        self.records.store.today()
    }
}

//! Puzzles: the pack, the day's puzzle, and one attempt at solving.

mod attempt;
pub mod daily;
mod pack;

pub use attempt::{Attempt, Miss, Phase, Remark};
pub use pack::{Chapter, Goal, Pack, Place, Puzzle};

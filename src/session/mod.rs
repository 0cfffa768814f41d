//! All that belongs to the player: games, scores, options and progress in the puzzles.

mod name;
mod options;
mod round;
mod score;
mod setup;

pub use name::Name;
pub use options::{MarkStyle, Options, Side};
pub use round::{Round, Stake};
pub use score::{Column, Counts, Score, Table};
pub use setup::{Opponent, Player, Setup};

/// The numbers of the puzzles that are solved, and the days on which the day's puzzle was.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub solved: Vec<u32>,
    pub days: Vec<u32>,
}

//! All that belongs to the player: games, scores and options.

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

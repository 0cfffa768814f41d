//! The computer player.

mod classic;
mod rng;
mod tactics;
#[cfg(test)]
mod tests;

pub(crate) use rng::Rng;

use crate::rules::{Position, Square};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// Plays at random.
    Easy,
    /// Wins if it can, else blocks, else plays at random.
    Medium,
    /// Also makes forks, and stops the one that its opponent could make next.
    Hard,
    /// As well as it can.
    Best,
}

/// A computer player.
pub struct Engine {
    rng: Rng,
}

impl Engine {
    /// The seed decides between moves that are rated equal.
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed) }
    }

    /// Chooses a move, or returns `None` if the game is over.
    pub fn choose(&mut self, position: &Position, level: Level) -> Option<Square> {
        self.rng.pick(&choices(position, level))
    }
}

/// The moves that `level` rates equal best.
fn choices(position: &Position, level: Level) -> Vec<Square> {
    match level {
        Level::Easy => position.legal_moves(),
        Level::Medium => tactics::first_of(position, &[tactics::wins, tactics::blocks]),
        Level::Hard => tactics::first_of(
            position,
            &[tactics::wins, tactics::blocks, tactics::forks, tactics::fork_stops],
        ),
        Level::Best => classic::best_moves(position),
    }
}

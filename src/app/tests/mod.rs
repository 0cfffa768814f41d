//! The app, driven by actions as the page drives it.

mod boards;
mod coaching;
mod play;
mod properties;
mod saving;

use super::*;
use crate::session::Column;
use crate::testing::{names, square};

const X_WINS: &str = "a1 a2 b1 b2 c1";

impl App {
    fn against(opponent: Opponent) -> Self {
        let mut app = Self::new(1);
        app.update(Action::SetOpponent(opponent));
        app
    }

    fn click(&mut self, squares: &str) {
        squares.split(' ').for_each(|name| self.update(Action::Play(square(name))));
    }

    fn moves(&self) -> String {
        names(self.game().moves().iter().copied())
    }

    fn score(&self) -> [u32; 3] {
        [Column::Won, Column::Tied, Column::Lost]
            .map(|column| self.session.scores.get(self.round().table(), column))
    }

    /// Does the worker's part.
    fn finish_jobs(&mut self) {
        while let Some(job) = self.job() {
            let answer = job.run(&mut self.engine, &crate::testing::nodes(30_000));
            self.update(Action::Answer(job, answer));
        }
    }

    /// Takes the first free square until the game ends.
    fn play_out(&mut self) {
        while let Some(&square) = self.game().position().legal_moves().first() {
            self.update(Action::Play(square));
        }
    }
}

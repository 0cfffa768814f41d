//! The app, driven by actions as the page drives it.

mod boards;
mod coaching;
mod loading;
mod play;
mod properties;
mod saving;

use super::*;
use crate::later::Later;
use crate::session::{Column, Opponent, Side};
use crate::storage::Blank;
use crate::view::Screen;
use crate::words::Words;
use tictac_engine::Engine;
use tictac_engine::testing::{names, square};
use tictac_rules::{Game, Square};

const X_WINS: &str = "a1 a2 b1 b2 c1";

impl App {
    pub fn seeded(seed: u64) -> Self {
        Self { later: Some(Later::arrived()), ..Self::new(seed, Box::new(Blank)) }
    }

    pub fn at(fragment: &str) -> Self {
        let mut app = Self::seeded(1);
        app.update(Action::Open(fragment.into()));
        app
    }

    pub fn screen(&self) -> Screen {
        Screen::new(self, Words::english())
    }

    fn against(opponent: Opponent) -> Self {
        let mut app = Self::seeded(1);
        app.update(Action::SetOpponent(opponent));
        app
    }

    pub fn click(&mut self, squares: &str) {
        squares.split(' ').for_each(|name| _ = self.update(Action::Play(square(name))));
    }

    fn moves(&self) -> String {
        names(self.game().moves().iter().copied())
    }

    fn score(&self) -> [u32; 3] {
        [Column::Won, Column::Tied, Column::Lost]
            .map(|column| self.session.scores.get(self.round().table(), column))
    }

    /// Does the worker's part.
    fn answer_all(&mut self) {
        let mut engine = Engine::new(1);
        while let Some(question) = self.question() {
            let answer = question.answer(&mut engine, &tictac_engine::testing::nodes(30_000));
            self.update(Action::Answer(question, answer));
        }
    }

    /// Takes the first free square until the game ends.
    fn play_out(&mut self) {
        while let Some(&square) = self.game().position().legal_moves().first() {
            self.update(Action::Play(square));
        }
    }
}

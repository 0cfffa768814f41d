//! All that belongs to the player: recent games, scores and options.

mod history;
mod round;
mod scores;

pub use history::History;
pub use round::{Opponent, Round, Setup, Side};
pub use scores::{Column, Receipt, Score, Scores, Table};

use tictac_engine::Rng;

/// How a taken square looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MarkStyle {
    /// A coloured square with X or O drawn on it.
    #[default]
    Both,
    Colours,
    /// X and O alone, on a ruled grid.
    Symbols,
}

/// The choices that do not start a new game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub marks: MarkStyle,
    /// A BCP 47 tag. With none, or one that the site lacks, the page follows the browser.
    pub language: Option<String>,
    /// Whether free squares show what they lead to.
    pub values: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Session {
    pub history: History,
    pub scores: Scores,
    pub options: Options,
}

impl Session {
    /// Makes the scores agree with the history: counts games that have ended, and takes back undone ends.
    pub fn settle(&mut self, rng: &mut Rng) {
        for index in 0..self.history.rounds.len() {
            let due = self.history.result(index);
            let round = &mut self.history.rounds[index];
            match (due, round.receipt) {
                (Some(column), None) => {
                    let receipt = Receipt { id: rng.bits() as u32, column };
                    self.scores.count(round.table(), receipt);
                    round.receipt = Some(receipt);
                }
                (None, Some(receipt)) => {
                    self.scores.take_back(round.table(), receipt);
                    round.receipt = None;
                }
                _ => {}
            }
        }
    }

    /// Ends the match: its score and the games are cleared for good.
    pub fn quit(&mut self) {
        let round = self.history.current();
        self.scores.clear(round.table());
        self.history = History::new(Round::new(round.game.rules(), round.setup));
    }
}

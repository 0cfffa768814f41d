//! A game together with who is playing it.

use super::{Column, Receipt, Table};
use tictac_engine::Level;
use tictac_rules::Game;
use tictac_rules::{Mark, Outcome, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Level),
    /// A second person at the same device.
    Friend,
}

/// Which mark the player wants against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Always(Mark),
    Alternate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub opponent: Opponent,
    /// The player's mark against the computer.
    pub you: Mark,
    /// Whether Restart swaps the marks.
    pub alternate: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self { opponent: Opponent::Computer(Level::Medium), you: Mark::X, alternate: false }
    }
}

impl Setup {
    pub fn side(self) -> Side {
        if self.alternate { Side::Alternate } else { Side::Always(self.you) }
    }

    pub fn with_side(self, side: Side) -> Self {
        match side {
            Side::Always(you) => Self { you, alternate: false, ..self },
            Side::Alternate => Self { alternate: true, ..self },
        }
    }

    /// The setup of the game after this one.
    pub fn next(self) -> Self {
        let swap = self.alternate && self.opponent != Opponent::Friend;
        Self { you: if swap { self.you.other() } else { self.you }, ..self }
    }

    /// The computer's level, if it is the computer that plays `mark`.
    pub fn computer(self, mark: Mark) -> Option<Level> {
        match self.opponent {
            Opponent::Computer(level) if mark != self.you => Some(level),
            _ => None,
        }
    }

    /// The score column for a win by `mark`. Between friends, the first column is X's.
    pub fn column(self, mark: Mark) -> Column {
        let first = if self.opponent == Opponent::Friend { Mark::X } else { self.you };
        if mark == first { Column::Won } else { Column::Lost }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub setup: Setup,
    pub game: Game,
    /// How many moves the round began with. Undo does not take these back.
    pub given: usize,
    /// Whether this is a second try at the round before, whose result it replaces.
    pub retry: bool,
    /// Present while the game's result is counted in the score.
    pub receipt: Option<Receipt>,
}

impl Round {
    pub fn new(rules: Rules, setup: Setup) -> Self {
        Self::resume(Game::new(rules), setup)
    }

    /// A round that begins where `game` stands.
    pub fn resume(game: Game, setup: Setup) -> Self {
        Self { setup, given: game.moves().len(), game, retry: false, receipt: None }
    }

    pub fn table(&self) -> Table {
        Table { rules: self.game.rules(), opponent: self.setup.opponent }
    }

    /// The computer's level, if the game is waiting for its move.
    pub fn computer_to_move(&self) -> Option<Level> {
        let position = self.game.position();
        self.setup.computer(position.turn()).filter(|_| position.outcome().is_none())
    }

    pub fn person_to_move(&self) -> bool {
        self.game.position().outcome().is_none() && self.computer_to_move().is_none()
    }

    /// Where the game belongs in the score, if it was finished in this round.
    pub fn result(&self) -> Option<Column> {
        let outcome = self.game.position().outcome().filter(|_| self.game.moves().len() > self.given)?;
        Some(match outcome {
            Outcome::Won(mark) => self.setup.column(mark),
            Outcome::Tie => Column::Tied,
        })
    }

    /// How many moves stay after an undo, which goes back to before a person's last move.
    pub(super) fn undo_target(&self) -> Option<usize> {
        (self.given..self.game.moves().len()).rfind(|&index| self.is_by_person(index))
    }

    /// How many moves stand after a redo, which replays a move and the computer's reply to it.
    pub(super) fn redo_target(&self) -> Option<usize> {
        let (shown, recorded) = (self.game.moves().len(), self.game.record().len());
        (shown + 1..=recorded).find(|&count| count == recorded || self.is_by_person(count))
    }

    /// Whether the move with this index is a person's.
    pub fn is_by_person(&self, index: usize) -> bool {
        self.setup.computer(Mark::of_move(index)).is_none()
    }
}

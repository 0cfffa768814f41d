//! A game together with its name and its players.

use tictac_engine::Level;
use tictac_rules::{Game, IllegalMove, Mark, Outcome, Square};

use super::{Column, Name, Opponent, Player, Setup, Table};

/// Whether a game's result counts in the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// Not unless someone at this device moves in it.
    Unplayed,
    Played,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub name: Name,
    pub setup: Setup,
    pub game: Game,
    /// How many moves it began with, or last arrived with by link. Undo does not take these back.
    pub given: usize,
    pub stake: Stake,
}

impl Round {
    /// A round that begins where `game` stands.
    pub fn new(name: Name, game: Game, setup: Setup) -> Self {
        let setup = setup.suited_to(game.rules());
        Self { name, setup, given: game.moves().len(), game, stake: Stake::Unplayed }
    }

    pub fn table(&self) -> Table {
        Table { rules: self.game.rules(), opponent: self.setup.opponent, strength: self.setup.strength }
    }

    pub fn is_over(&self) -> bool {
        self.game.position().outcome().is_some()
    }

    /// Whether it holds nothing but what a new game would: an empty board, or the computer's opening move.
    pub fn is_blank(&self) -> bool {
        self.stake == Stake::Unplayed && self.given == 0
    }

    /// Who is to move, unless the game is over.
    pub fn to_move(&self) -> Option<Player> {
        (!self.is_over()).then(|| self.setup.player(self.game.position().turn()))
    }

    /// The computer's level, if the game is waiting for its move.
    pub fn computer_to_move(&self) -> Option<Level> {
        if let Some(Player::Computer(level)) = self.to_move() { Some(level) } else { None }
    }

    /// Whether a person at this device is to move.
    pub fn person_to_move(&self) -> bool {
        !self.is_over() && self.setup.is_here(self.game.position().turn())
    }

    /// In a game by link, the coach waits until the end.
    pub fn may_be_helped(&self) -> bool {
        self.person_to_move() && self.setup.opponent != Opponent::Link
    }

    pub fn may_be_reviewed(&self) -> bool {
        self.is_over() || (!self.game.moves().is_empty() && self.setup.opponent != Opponent::Link)
    }

    /// Whether the move with this index is made at this device, by a person.
    pub fn is_by_person(&self, index: usize) -> bool {
        self.setup.is_here(Mark::of_move(index))
    }

    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        let by_person = self.person_to_move();
        self.game.play(square)?;
        if by_person {
            self.stake = Stake::Played;
        }
        Ok(())
    }

    /// How it ended, for you or for the first of two players.
    pub fn ending(&self) -> Option<Column> {
        Some(match self.game.position().outcome()? {
            Outcome::Won(mark) => self.setup.column(mark),
            Outcome::Tie => Column::Tied,
        })
    }

    /// Where it belongs in the score, if it counts.
    pub fn result(&self) -> Option<Column> {
        self.ending().filter(|_| self.stake == Stake::Played)
    }

    /// How many moves stay after an undo, which goes back to before a person's last move.
    pub fn undo_target(&self) -> Option<usize> {
        (self.given..self.game.moves().len()).rfind(|&index| self.is_by_person(index))
    }

    /// How many moves stand after a redo, which replays a move and the computer's reply to it.
    pub fn redo_target(&self) -> Option<usize> {
        let (shown, recorded) = (self.game.moves().len(), self.game.record().len());
        (shown + 1..=recorded).find(|&count| count == recorded || self.is_by_person(count))
    }

    /// Whether it stands at its start. A game by link that you have moved in is never there again.
    pub fn is_at_start(&self) -> bool {
        let under_way =
            self.setup.opponent == Opponent::Link && self.stake == Stake::Played && self.given > 1;
        self.undo_target().is_none() && !under_way
    }
}

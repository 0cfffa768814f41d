//! Undo and redo, across moves and across games.

use super::{Column, Round, Setup};
use tictac_rules::{IllegalMove, Rules, Square};

/// Recent rounds, oldest first. Undo at the start of one goes back to the one before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    pub(super) rounds: Vec<Round>,
    current: usize,
}

impl Default for History {
    fn default() -> Self {
        Self::new(Round::new(Rules::CLASSIC, Setup::default()))
    }
}

impl History {
    /// Older rounds are forgotten, so that neither memory nor the save grows with play.
    pub const MAX_ROUNDS: usize = 20;

    pub fn new(round: Round) -> Self {
        Self { rounds: vec![round], current: 0 }
    }

    /// A history from its saved parts, if they fit together.
    pub fn restore(rounds: Vec<Round>, current: usize) -> Option<Self> {
        (current < rounds.len()).then_some(Self { rounds, current })
    }

    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The place of the current round in [`Self::rounds`].
    pub fn index(&self) -> usize {
        self.current
    }

    pub fn current(&self) -> &Round {
        &self.rounds[self.current]
    }

    /// Begins a new round, unless it would be no different from the present one.
    pub fn begin(&mut self, round: Round) {
        let present = self.current();
        if present.setup == round.setup && present.game == round.game {
            return;
        }
        self.rounds[self.current].game.forget_undone();
        self.rounds.truncate(self.current + 1);
        if self.rounds.len() >= Self::MAX_ROUNDS {
            self.rounds.remove(0);
        }
        self.current = self.rounds.len();
        self.rounds.push(round);
    }

    /// Plays the next move. A person's move drops what could be redone.
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        let round = &mut self.rounds[self.current];
        let by_person = round.computer_to_move().is_none();
        round.game.play(square)?;
        if by_person {
            self.rounds.truncate(self.current + 1);
        }
        Ok(())
    }

    pub fn can_undo(&self) -> bool {
        self.current().undo_target().is_some() || self.current > 0
    }

    pub fn can_redo(&self) -> bool {
        self.current().redo_target().is_some() || self.current + 1 < self.rounds.len()
    }

    pub fn undo(&mut self) {
        self.step(self.current().undo_target(), self.current.saturating_sub(1));
    }

    pub fn redo(&mut self) {
        self.step(self.current().redo_target(), (self.current + 1).min(self.rounds.len() - 1));
    }

    fn step(&mut self, moves: Option<usize>, otherwise_round: usize) {
        match moves {
            Some(count) => _ = self.rounds[self.current].game.seek(count),
            None => self.current = otherwise_round,
        }
    }

    /// The result that the round at `index` should have in the score.
    pub(super) fn result(&self, index: usize) -> Option<Column> {
        let replaced = index < self.current && self.rounds[index + 1].retry;
        self.rounds[index].result().filter(|_| index <= self.current && !replaced)
    }
}

//! Wins, ties and losses for each opponent and board.

use super::{History, Opponent};
use tictac_rules::Rules;

/// What a score is kept for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    pub rules: Rules,
    pub opponent: Opponent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Won,
    Tied,
    Lost,
}

/// Proof that a game was counted. Two tabs can hold the same finished game, and the receipt lets only the
/// first that undoes it take it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Receipt {
    pub id: u32,
    pub column: Column,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    pub table: Table,
    /// Indexed by [`Column`].
    pub counts: [u32; 3],
    /// The ids of the latest games, which can still be taken back.
    pub receipts: Vec<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scores(pub Vec<Score>);

impl Scores {
    pub fn get(&self, table: Table, column: Column) -> u32 {
        self.find(table).map_or(0, |index| self.0[index].counts[column as usize])
    }

    /// Adds a saved score. Returns `None` if its table has one already.
    pub fn insert(&mut self, score: Score) -> Option<()> {
        self.find(score.table).is_none().then(|| self.0.push(score))
    }

    pub(super) fn count(&mut self, table: Table, Receipt { id, column }: Receipt) {
        let index = self.find(table).unwrap_or_else(|| {
            self.0.push(Score { table, counts: [0; 3], receipts: Vec::new() });
            self.0.len() - 1
        });
        let Score { counts, receipts, .. } = &mut self.0[index];
        counts[column as usize] = counts[column as usize].saturating_add(1);
        // Room for the histories of a few tabs.
        if receipts.len() >= 4 * History::MAX_ROUNDS {
            receipts.remove(0);
        }
        receipts.push(id);
    }

    pub(super) fn take_back(&mut self, table: Table, Receipt { id, column }: Receipt) {
        let Some(index) = self.find(table) else { return };
        let Score { counts, receipts, .. } = &mut self.0[index];
        if let Some(place) = receipts.iter().position(|&held| held == id) {
            receipts.remove(place);
            counts[column as usize] = counts[column as usize].saturating_sub(1);
        }
    }

    pub(super) fn clear(&mut self, table: Table) {
        if let Some(index) = self.find(table) {
            self.0.remove(index);
        }
    }

    fn find(&self, table: Table) -> Option<usize> {
        self.0.iter().position(|score| score.table == table)
    }
}

//! Exact answers about short wins, from a search that guesses nothing and reduces nothing.

use tictac_rules::{Mark, THREES};

use super::board::Board;
use super::ranking::Ranking;
use super::score::{Score, WIN};
use crate::budget::Spent;

/// A search that gives up after so many positions, whatever the clock says.
pub struct Proof {
    pub allowance: u32,
}

impl Proof {
    /// Finds the best-ranked move that does not lose within `limit` of the opponent's moves, or else the one that
    /// lasts longest, and puts it first. The moves above it are given their exact scores. Returns whether it loses.
    ///
    /// If the allowance runs out, the first move is the one that is proven to last longest so far.
    pub fn outlast(&mut self, ranking: &mut Ranking, limit: u8) -> Result<bool, Spent> {
        let attacker = ranking.board.turn().other();
        for moves in 1..=limit {
            let loss = 2 * Score::from(moves) - WIN;
            let mut index = 0;
            while let Some(&(score, at)) = ranking.moves.get(index) {
                if score > loss && !self.wins(&ranking.board.after(at), attacker, moves)? {
                    break;
                }
                index += 1;
            }
            // Only now is it safe to change the order, with no chance of stopping halfway.
            ranking.cap(index, loss);
            if index == ranking.moves.len() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether `mark` can force a win within so many of its own moves, of which there is at least one.
    fn wins(&mut self, board: &Board, mark: Mark, moves: u8) -> Result<bool, Spent> {
        self.allowance = self.allowance.checked_sub(1).ok_or(Spent)?;
        let is_attacking = board.turn() == mark;
        if board.is_lost() {
            return Ok(!is_attacking);
        } else if board.wins_at_once() {
            return Ok(is_attacking);
        } else if (is_attacking && moves == 1) || !is_in_reach(board, mark, moves) {
            return Ok(false);
        }
        // A line in reach has an open board, so there is a move.
        for at in board.moves() {
            if self.wins(&board.after(at), mark, moves - u8::from(is_attacking))? == is_attacking {
                return Ok(is_attacking);
            }
        }
        Ok(!is_attacking)
    }
}

/// False if so many marks could not make a line of boards even unopposed. An open board takes two, or one if ripe.
fn is_in_reach(board: &Board, mark: Mark, marks: u8) -> bool {
    THREES.iter().any(|&three| {
        let missing = three & !board.won(mark);
        let needed = missing.count_ones() + (missing & !board.ripe(mark)).count_ones();
        three & !board.winnable(mark) == 0 && needed <= marks.into()
    })
}

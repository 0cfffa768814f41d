//! The rules of thumb that people use: win, block, fork, stop a fork.

use crate::rules::{Position, Square};

/// Finds the moves of one kind for the side to move.
pub type Tactic = fn(&Position) -> Vec<Square>;

/// The moves of the first tactic that has any, or else every legal move.
pub fn first_of(position: &Position, tactics: &[Tactic]) -> Vec<Square> {
    let mut found = tactics.iter().map(|tactic| tactic(position));
    found.find(|moves| !moves.is_empty()).unwrap_or_else(|| position.legal_moves())
}

/// Moves that complete a line.
pub fn wins(position: &Position) -> Vec<Square> {
    position.winning_moves(position.turn())
}

/// Moves that take a square on which the opponent would complete a line.
pub fn blocks(position: &Position) -> Vec<Square> {
    position.winning_moves(position.turn().other())
}

/// Moves that threaten to win on two squares, and leave the opponent no win of their own.
pub fn forks(position: &Position) -> Vec<Square> {
    position.moves_where(&|square| {
        let next = position.after(square);
        blocks(&next).len() > 1 && wins(&next).is_empty()
    })
}

/// Moves after which the opponent has no fork.
pub fn fork_stops(position: &Position) -> Vec<Square> {
    position.moves_where(&|square| forks(&position.after(square)).is_empty())
}

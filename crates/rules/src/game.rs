//! A game as a list of moves and a cursor, so that undo, redo and saving are one idea.

use crate::{IllegalMove, Line, Mark, Position, Rules, Square};

/// One game, with the moves that were undone and can be redone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    record: Vec<Square>,
    /// How many moves of the record are on the board.
    cursor: usize,
    position: Position,
}

impl Game {
    /// A game on an empty board, with X to move.
    pub fn new(rules: Rules) -> Self {
        Self { record: Vec::new(), cursor: 0, position: Position::new(rules) }
    }

    /// The board as it stands.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves on the board, in order.
    pub fn moves(&self) -> &[Square] {
        &self.record[..self.cursor]
    }

    /// Plays the next move and forgets the moves that were undone. An illegal move changes nothing.
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.position.play(square)?;
        self.forget_undone();
        self.record.push(square);
        self.cursor += 1;
        Ok(())
    }

    /// Clears the board. [`Self::redo`] brings the moves back until a new one is played.
    pub fn restart(&mut self) {
        self.seek(0);
    }

    /// Takes back one move. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.cursor > 0 && self.seek(self.cursor - 1)
    }

    /// Plays one undone move again. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        self.seek(self.cursor + 1)
    }
}

#[doc(hidden)]
impl Game {
    /// A game of moves that the caller knows to be legal.
    pub fn from_moves(rules: Rules, moves: &[Square]) -> Self {
        Self { record: moves.to_vec(), cursor: moves.len(), position: Position::from_moves(rules, moves) }
    }

    pub fn rules(&self) -> Rules {
        self.position.rules()
    }

    /// The moves on the board, followed by the undone ones.
    pub fn record(&self) -> &[Square] {
        &self.record
    }

    pub fn forget_undone(&mut self) {
        self.record.truncate(self.cursor);
    }

    /// Shows the first `count` moves of the record. Returns false, and changes nothing, if it has fewer.
    pub fn seek(&mut self, count: usize) -> bool {
        let Some(moves) = self.record.get(..count) else { return false };
        self.position = Position::from_moves(self.rules(), moves);
        self.cursor = count;
        true
    }

    /// The lines that the last move made, and so ended the game with.
    pub fn final_lines(&self) -> Vec<Line> {
        let Some(&last) = self.moves().last() else { return Vec::new() };
        self.position.lines_through(last, Mark::of_move(self.cursor - 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn final_lines(moves: &str) -> Vec<String> {
        let moves: Vec<_> = moves.split(' ').map(|name| name.parse().unwrap()).collect();
        let names =
            |line: &Line| line.squares().map(|square| square.to_string()).collect::<Vec<_>>().join(" ");
        Game::from_moves(Rules::CLASSIC, &moves).final_lines().iter().map(names).collect()
    }

    #[test]
    fn one_move_can_complete_two_lines() {
        assert_eq!(final_lines("b1 b2 c1 c2 a2 b3 a3 c3 a1"), ["a1 b1 c1", "a1 a2 a3"]);
        assert!(final_lines("a1 b2").is_empty());
    }
}

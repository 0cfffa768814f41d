//! All that the search knows about which positions and moves are good comes through this interface.

use tictac_rules::Mark;

use super::threat::Combination;

/// A square whose combination a move has changed, for one side. A square that is taken has the default one.
#[derive(Clone, Copy, Default)]
pub struct Change {
    pub spot: u16,
    pub before: Combination,
    pub after: Combination,
}

/// Judges a board from the patterns on its squares, and is told of each change as it happens. Its numbers only
/// steer the search: no proof depends on them.
pub trait Evaluator {
    /// Goes back to a board with no free square.
    fn clear(&mut self);

    /// Takes in what one move changes, for X and for O.
    fn push(&mut self, changes: [&[Change]; 2]);

    /// Undoes the latest [`Self::push`].
    fn pop(&mut self);

    /// How good the position looks for `turn`, the side to move. 800 points are one logit of winning.
    fn evaluate(&self, turn: Mark) -> i32;

    /// How promising a move is, from what its square offers the mover and the opponent. 32 points are one logit.
    fn promise(&self, own: Combination, theirs: Combination) -> i32;
}

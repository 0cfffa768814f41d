//! All that the search knows about which positions and moves are good comes through this interface.

use tictac_rules::Mark;

use super::threat::Combination;

/// Judges a board from the patterns on its free squares, and is told of each change as it happens. Its numbers
/// only steer the search: no proof depends on them.
pub trait Evaluator {
    /// Forgets every square.
    fn clear(&mut self);

    /// A free square now offers `mark` this combination.
    fn add(&mut self, mark: Mark, combination: Combination);

    /// The reverse of [`Self::add`].
    fn remove(&mut self, mark: Mark, combination: Combination);

    /// How good the position looks for `turn`, the side to move. 800 points are one logit of winning.
    fn evaluate(&self, turn: Mark) -> i32;

    /// How promising a move is, from what its square offers the mover and the opponent. 32 points are one logit.
    fn promise(&self, own: Combination, theirs: Combination) -> i32;
}

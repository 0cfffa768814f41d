//! What the search remembers about a position.

use super::board::Move;
use super::score::{self, PROVEN, Score};

/// The depth of a result that rests on no guess.
pub const TO_THE_END: i32 = i8::MAX as i32;

#[derive(Clone, Copy, PartialEq)]
enum Bound {
    AtLeast,
    Exactly,
    AtMost,
}

#[derive(Clone, Copy)]
pub struct Entry {
    /// A forced result counts from the position itself.
    score: i16,
    bound: Bound,
    depth: i8,
    pub best: Move,
}

impl Entry {
    pub fn new(score: Score, best: Move, depth: i32, ply: i32, alpha: Score, beta: Score) -> Self {
        let bound = match score {
            _ if score >= beta => Bound::AtLeast,
            _ if score > alpha => Bound::Exactly,
            _ => Bound::AtMost,
        };
        Self { score: score::shift(score, ply) as i16, bound, depth: depth as i8, best }
    }

    /// The score, if it makes this search needless, and whether it is certain. A proof serves at any depth.
    pub fn answer(self, depth: i32, ply: i32, alpha: Score, beta: Score) -> Option<(Score, bool)> {
        let score = score::shift(self.score.into(), -ply);
        let high = self.bound != Bound::AtMost && score >= beta;
        let low = self.bound != Bound::AtLeast && score <= alpha;
        let is_proof = (high && score > PROVEN) || (low && score < -PROVEN);
        let reach = if is_proof { TO_THE_END } else { self.depth.into() };
        (reach >= depth && (high || low || self.bound == Bound::Exactly))
            .then_some((score, reach == TO_THE_END))
    }
}

//! Where the search spends its effort. Every rule here can err, so none of them ever yields a proven score.
//!
//! The numbers were tuned by self-play. A score of 800 is about a 73% chance of winning.

/// Depth is counted in quarters of a ply, so that some moves can cost less than others.
pub const PLY: i32 = 4;

/// What a move is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Nothing was forced.
    Free,
    /// It stops an open three.
    Defence,
    /// It puts an open three off, by making a four.
    Delay,
}

/// The depth that a move uses up. Forced lines are extended by charging less for them.
pub fn cost(purpose: Purpose) -> i32 {
    match purpose {
        Purpose::Free => PLY,
        Purpose::Defence => 0,
        Purpose::Delay => 4,
    }
}

/// Move-count pruning: whether to skip a move after `tried` better-looking ones. While all of those lose,
/// the search looks much further for a way out.
pub fn skips(purpose: Purpose, tried: i32, depth: i32, losing: bool) -> bool {
    match (purpose, losing) {
        (Purpose::Free, false) => tried >= 8 + depth * 10 / 16,
        (Purpose::Free, true) => tried >= 18 + depth,
        (Purpose::Delay, false) => depth <= 8,
        (Purpose::Delay, true) => tried > 0 && depth <= 1,
        (Purpose::Defence, _) => false,
    }
}

/// How much less deeply a late move is searched at first.
pub fn reduction(purpose: Purpose, tried: i32, depth: i32) -> i32 {
    if purpose == Purpose::Defence || depth < 8 {
        return 0;
    }
    ((tried + 1).ilog2() * (depth / 2).ilog2()) as i32 * 10 / 8
}

/// The same at the root, where every move is searched.
pub fn root_reduction(tried: usize, depth: i32) -> i32 {
    if depth > 2 * PLY { (tried + 1).ilog2() as i32 * 3 } else { 0 }
}

/// Futility pruning: whether the evaluation is so far above `beta` that a search would not bring it down.
pub fn is_far_ahead(guess: i32, beta: i32, depth: i32) -> bool {
    guess - 20 * depth >= beta
}

/// Whether the evaluation is so far below `alpha` that a shallow search would not bring it up.
pub fn is_far_behind(guess: i32, alpha: i32, depth: i32) -> bool {
    depth <= 8 && guess + 171 * depth < alpha
}

/// The depth to search after passing the move, if the position is deep enough for that to save time.
pub fn depth_after_pass(depth: i32) -> Option<i32> {
    (depth >= 3 * PLY).then_some(depth - 5 - depth / 4)
}

/// A deep position that earlier iterations never reached is unlikely to matter.
pub fn depth_when_new(depth: i32) -> i32 {
    if depth >= 4 * PLY { depth - 2 } else { depth }
}

//! The prover's estimates of the work that is left. They decide where it looks next, and never what it concludes.

use crate::search::board::Spot;

pub const NEVER: u16 = u16::MAX;

/// An attack that the evaluation scores below this is expected to take work, and much more the further below.
const PROMISING: i32 = 2500;

/// How a position stands for the side to move, who succeeds by winning if it attacks, and by holding if it defends.
#[derive(Clone, Copy)]
pub struct Standing {
    /// Estimates of the work that it would take to show success, and failure.
    pub success: u16,
    pub failure: u16,
    pub best: u16,
    /// Once the attacker is proven to win, the most moves of its own that this takes.
    pub moves: u8,
    attacking: bool,
}

/// A move, and how it leaves the opponent.
#[derive(Clone, Copy)]
pub struct Child {
    pub spot: Spot,
    pub standing: Standing,
    /// Added to its work for as long as it is unsettled. Without this, an idle four would look as good as any move
    /// once it had been tried, since it leaves only one reply.
    pub toll: u16,
}

impl Child {
    /// A move that has not been tried. `gap` is how far its promise falls short of the best one's, and `score` is
    /// the evaluation where the attacker has a choice.
    pub fn new(spot: Spot, by_attacker: bool, gap: i32, score: Option<i32>) -> Self {
        let (gap, shortfall) = (gap.min(400), score.map_or(0, |score| (PROMISING - score).clamp(0, 6000)));
        let doubt = shortfall * shortfall / 40_000;
        let failure = (1 + gap * gap / 512 + doubt * (64 + gap) / 64) as u16;
        let toll = if by_attacker { gap * gap / 1000 } else { gap / 16 } as u16;
        Self {
            spot,
            toll,
            standing: Standing { success: 1, failure, best: 0, moves: 0, attacking: !by_attacker },
        }
    }

    /// What it would take to show that the move succeeds.
    fn work(&self) -> u16 {
        match self.standing.failure {
            settled @ (0 | NEVER) => settled,
            work => work.saturating_add(self.toll).min(NEVER - 1),
        }
    }
}

impl Standing {
    /// `won` is the number of moves in which the attacker wins, if it does.
    pub fn settled(attacking: bool, won: Option<usize>, best: Spot) -> Self {
        let (success, failure) = if attacking == won.is_some() { (0, NEVER) } else { (NEVER, 0) };
        Self { success, failure, best: best as u16, moves: won.unwrap_or(0) as u8, attacking }
    }

    /// The standing of a position with these moves, the index of the most promising, and what the next best would
    /// take. Any other defence loses within `unlisted` moves.
    pub fn of(children: &[Child], attacking: bool, unlisted: u8) -> (Self, usize, u16) {
        let (mut best, mut success, mut second, mut failure) = (0, NEVER, NEVER, 0u32);
        for (index, child) in children.iter().enumerate() {
            failure += u32::from(child.standing.success);
            if child.work() < success {
                (best, success, second) = (index, child.work(), success);
            } else {
                second = second.min(child.work());
            }
        }
        let failure = if success == 0 { NEVER } else { failure.min(u32::from(NEVER) - 1) as u16 };
        let mut standing = Self { success, failure, best: 0, moves: unlisted, attacking };
        if let Some(child) = children.get(best).filter(|_| attacking) {
            (standing.best, standing.moves) = (child.spot as u16, child.standing.moves.saturating_add(1));
        } else if let Some(child) = children.iter().max_by_key(|child| child.standing.moves) {
            (standing.best, standing.moves) = (child.spot as u16, child.standing.moves.max(unlisted));
        }
        (standing, best, second)
    }

    pub fn is_won(self) -> bool {
        (if self.attacking { self.success } else { self.failure }) == 0
    }
}

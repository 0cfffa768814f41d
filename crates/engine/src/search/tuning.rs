//! Where the search spends its effort. Every rule here can err, so none of them ever yields a proven score.

use crate::player::Aim;

/// Depth is counted in quarters of a ply, so that some moves can cost less than others.
pub const PLY: i32 = 4;

macro_rules! tuning {
    ($($(#[$about:meta])* $name:ident: $pairs:expr, $network:expr, $step:expr;)*) => {
        /// The numbers that steer the search. A move's gap is how far its promise falls short of the best one's.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Tuning {
            $($(#[$about])* pub $name: i32,)*
        }

        impl Tuning {
            /// For the evaluation by pairs of patterns.
            pub const PAIRS: Self = Self { $($name: $pairs,)* };
            /// For the network.
            pub const NETWORK: Self = Self { $($name: $network,)* };

            /// Each number with its name, and a change in it that is large enough to matter.
            pub fn numbers(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step),)*]
            }
        }
    };
}

// The columns are for pairs, for the network, and the step. `cargo xtask lab tune` prints the second.
tuning! {
    /// The depth that stopping an open three uses up.
    defence_cost: 0, 0, 1;
    /// The depth that making a four uses up.
    four_cost: 4, 4, 2;
    /// Below this depth, a four that only puts an open three off is not tried.
    delay_depth: 9, 13, 5;
    /// So many free moves are tried at any depth.
    count_base: 8, 5, 2;
    /// And so many sixteenths more for each unit of depth.
    count_slope: 10, 9, 3;
    /// While every move so far loses, so many are tried, and one more for each unit of depth.
    losing_count: 18, 6, 4;
    /// A free move with a wider gap is skipped.
    gap_base: 9999, 80, 16;
    /// So is a defence.
    defence_gap: 9999, 60, 16;
    /// Those grow by so much for each unit of depth.
    gap_slope: 0, 7, 2;
    /// How much every gap widens for each point by which the evaluation falls short of what is needed, in 1024ths.
    lag: 0, 60, 20;
    /// How much a move is reduced for coming late, in eighths.
    late: 10, 8, 2;
    /// How much it is reduced for its gap, in 256ths.
    unlikely: 0, 18, 4;
    /// The same at the root, for coming late.
    root_late: 3, 2, 1;
    /// The gap beyond which a move is skipped at the root, before it grows with depth.
    root_gap: 9999, 130, 30;
    /// A position is not searched if it is so far ahead.
    ahead_base: 0, 60, 40;
    /// And so much more for each unit of depth.
    ahead_slope: 20, 40, 8;
    /// Nor is a shallow one that is so far behind, for each unit of depth.
    behind: 171, 171, 40;
    /// If it faces an open three, it must be so much further behind.
    behind_three: 9999, 0, 100;
    /// The least depth at which a position that earlier iterations never reached is searched less deeply.
    new_depth: 16, 8, 4;
    /// The least depth at which a pass is tried.
    pass_depth: 12, 12, 4;
    /// Half the width of the first window at the root, around the score before. With 0 there is none.
    window: 0, 110, 50;
    /// A result that is only likely stands for a search up to so much deeper than the one that found it.
    likely_reach: 9999, 9999, 0;
    /// The longest chain of fours that is looked for in every position.
    fours: 10, 10, 0;
    /// The prover's positions for each 64 of the search's, while neither side is far ahead.
    proving: 2, 2, 0;
    /// The most plies. This is far beyond what a budget allows, except where every line soon ends.
    deepest: 80, 80, 0;
    /// The most by which the evaluation errs on purpose.
    blur: 0, 0, 0;
}

/// What a move is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Nothing was forced.
    Free,
    /// Nothing was forced, and it makes a four.
    Four,
    /// It stops an open three.
    Defence,
    /// It puts an open three off, by making a four.
    Delay,
}

/// How a move ranks among its fellows.
#[derive(Clone, Copy)]
pub struct Rank {
    /// How many have been tried before it.
    pub tried: i32,
    pub gap: i32,
}

impl Tuning {
    /// A player can afford to overlook a win now and then, but a coach that does gives wrong advice. So a rating looks
    /// again at what was only likely, and a study also gives up some depth to trust the network less.
    pub(super) fn aimed(self, aim: Aim) -> Self {
        let doubting = Self { likely_reach: 2 * PLY, losing_count: Self::PAIRS.losing_count, ..self };
        match aim {
            Aim::Move => self,
            Aim::Rating => doubting,
            Aim::Study => Self {
                behind: 9999,
                behind_three: 9999,
                defence_gap: 9999,
                root_gap: 9999,
                unlikely: self.unlikely / 2,
                ..doubting
            },
        }
    }

    /// The depth that a move uses up. Forced lines are extended by charging less for them.
    pub(super) fn cost(&self, purpose: Purpose) -> i32 {
        match purpose {
            Purpose::Free | Purpose::Delay => PLY,
            Purpose::Four => self.four_cost.max(1),
            Purpose::Defence => self.defence_cost,
        }
    }

    /// What is added to each gap. A position that looks too poor is seldom saved by a move that looks poor too.
    pub(super) fn widening(&self, guess: i32, alpha: i32) -> i32 {
        (alpha - guess).clamp(-500, 1500) * self.lag / 1024
    }

    /// Whether to skip a move. While all before it lose, the search looks much further for a way out.
    pub(super) fn skips(
        &self,
        purpose: Purpose,
        Rank { tried, gap }: Rank,
        depth: i32,
        losing: bool,
    ) -> bool {
        match (purpose, losing) {
            (Purpose::Free | Purpose::Four, false) => {
                tried >= self.count_base + depth * self.count_slope / 16
                    || gap > self.gap_base + depth * self.gap_slope
            }
            (Purpose::Free | Purpose::Four, true) => tried >= self.losing_count + depth,
            (Purpose::Delay, false) => depth < self.delay_depth,
            (Purpose::Delay, true) => tried > 0 && depth <= 1,
            (Purpose::Defence, false) => gap > self.defence_gap + depth.max(0) * self.gap_slope,
            (Purpose::Defence, true) => false,
        }
    }

    /// How much less deeply a move is searched at first.
    pub(super) fn reduction(&self, purpose: Purpose, Rank { tried, gap }: Rank, depth: i32) -> i32 {
        if depth < 2 * PLY {
            return 0;
        }
        let lateness =
            if purpose == Purpose::Defence { 0 } else { (tried + 1).ilog2() * (depth / 2).ilog2() };
        lateness as i32 * self.late / 8 + gap.clamp(0, 256) * self.unlikely / 256
    }

    /// Whether to skip a move at the root.
    pub(super) fn root_skips(&self, Rank { tried, gap }: Rank, depth: i32) -> bool {
        tried > 3 && gap > self.root_gap + depth * self.gap_slope
    }

    /// How much less deeply a move is searched at first, at the root.
    pub(super) fn root_reduction(&self, Rank { tried, gap }: Rank, depth: i32) -> i32 {
        if depth > 2 * PLY {
            (tried + 1).ilog2() as i32 * self.root_late + gap.min(256) * self.unlikely / 256
        } else {
            0
        }
    }

    /// Futility pruning: whether the evaluation is so far above `beta` that a search would not bring it down.
    pub(super) fn is_far_ahead(&self, guess: i32, beta: i32, depth: i32) -> bool {
        guess - self.ahead_base - self.ahead_slope * depth >= beta
    }

    /// Whether the evaluation is so far below `alpha` that a shallow search would not bring it up.
    pub(super) fn is_far_behind(&self, guess: i32, alpha: i32, depth: i32, is_calm: bool) -> bool {
        let margin = self.behind * depth.max(0) + if is_calm { 0 } else { self.behind_three };
        depth <= 2 * PLY && guess + margin < alpha
    }

    /// A deep position that earlier iterations never reached is unlikely to matter.
    pub(super) fn depth_when_new(&self, depth: i32) -> i32 {
        if depth >= self.new_depth { depth - 2 } else { depth }
    }

    /// The depth to search after passing the move, if the position is deep enough for that to save time.
    pub(super) fn depth_after_pass(&self, depth: i32) -> Option<i32> {
        (depth >= self.pass_depth).then_some(depth - 5 - depth / 4)
    }
}

//! The search for boards that are too large to solve. It deepens until its budget runs out.
//!
//! Its patterns and proofs assume that a straight line wins, and that a mark stays. `referee.rs` adds the fouls of
//! renju and the closed ends of caro.

mod board;
pub mod cells;
mod evaluator;
mod every_four;
mod exhaustive;
mod fours;
mod instinct;
mod moves;
pub mod network;
mod pace;
mod pair_weights;
mod pattern;
mod pvs;
mod referee;
mod root;
mod score;
#[cfg(test)]
mod tests;
mod threat;
mod threats;
mod totals;
mod tuning;

use tictac_rules::{Position, Rules, Square};

use crate::budget::Budget;
use crate::player::Aim;
use crate::rng::scramble;
use crate::table::Table;
use crate::{Analysis, Rating, Rng, Value};
use board::Board;
use evaluator::{Evaluator, Move};
use every_four::EveryFour;
pub(crate) use exhaustive::Exhaustive;
pub use instinct::Instinct;
use network::Network;
use network::weights::Weights;
pub use pace::LONGEST_STRETCH;
use pair_weights::PairWeights;
use pvs::{Entry, Glance, Pvs};
use root::Root;
use threats::Proof;
pub use tuning::Tuning;

/// The positions in which the prover alone first looks for a win by fours.
const FOURS_FIRST: u32 = 50_000;

/// What a search judges positions and moves by.
#[derive(Clone, Copy)]
pub enum Judge {
    /// Pairs of patterns, which suit any board.
    Pairs,
    /// The network that is built in for the rules.
    Shipped,
    /// Another network.
    Network(&'static Weights),
}

/// What a search knows, and the room that it has.
#[derive(Clone, Copy)]
pub struct Knowledge {
    /// What it judges by.
    pub judge: Judge,
    /// How it spends its effort.
    pub tuning: Tuning,
    /// The most memory for its table. The prover of threats gets a table of half that size.
    pub bytes: usize,
}

impl Knowledge {
    /// What needs no network, and suits any board.
    pub const PAIRS: Self = Self { judge: Judge::Pairs, tuning: Tuning::PAIRS, bytes: 16 << 20 };

    /// For gomoku, with the networks that are built in.
    pub const SHIPPED: Self = Self { judge: Judge::Shipped, tuning: Tuning::NETWORK, ..Self::PAIRS };
}

pub struct Search {
    board: Board,
    table: Table<Entry>,
    glances: Table<Glance>,
    memory: threats::Memory,
    pub tuning: Tuning,
    /// Seeds the errors of a blurred search, and changes with each, so that no two err alike.
    salt: u64,
    /// How many plies deep the latest analysis got.
    pub depth: u8,
}

impl Search {
    pub fn new(rules: Rules, knowledge: Knowledge, salt: u64) -> Self {
        let evaluator: Box<dyn Evaluator> = match knowledge.judge {
            Judge::Pairs => Box::new(PairWeights::new()),
            Judge::Shipped => Box::new(Network::new(rules, network::shipped(rules))),
            Judge::Network(weights) => Box::new(Network::new(rules, weights)),
        };
        Self { salt, ..Self::with(rules, evaluator, knowledge) }
    }

    fn with(rules: Rules, evaluator: Box<dyn Evaluator>, Knowledge { tuning, bytes, .. }: Knowledge) -> Self {
        let board = Board::new(rules, evaluator);
        Self {
            board,
            table: Table::at_most(bytes),
            glances: Table::at_most(bytes / 16),
            memory: threats::Memory::new(bytes / 2),
            tuning,
            salt: 0,
            depth: 0,
        }
    }

    pub fn forget(&mut self) {
        self.table.forget();
        self.memory.forget();
    }

    /// The moves that are worth a look, most promising first, with up to `noise` added to each promise. If a move wins
    /// or is forced, it is the only one.
    pub fn candidates(&mut self, position: &Position, rng: &mut Rng, noise: usize) -> Vec<Square> {
        instinct::candidates(&mut self.board, position, rng, noise)
    }

    /// Searches `candidates`, with its own tuning or a weakened one. If any that [`Self::candidates`] gives are left
    /// out, the rating holds only for the rest of the moves.
    pub fn analyse(
        &mut self,
        position: &Position,
        candidates: &[Square],
        tuning: Tuning,
        budget: Budget,
        aim: Aim,
    ) -> Analysis {
        self.board.load(position);
        self.depth = 0;
        if self.board.is_five(board::spot(candidates[0]), self.board.turn) {
            return Analysis { rating: Rating::Proven(Value::Win(1)), best: candidates[0] };
        }
        let mut moves: Vec<_> =
            candidates.iter().map(|&square| Move { spot: board::spot(square), promise: 0 }).collect();
        self.board.rate(&mut moves);
        self.salt = scramble(self.salt.wrapping_add(1));
        let salt = if tuning == self.tuning { 0 } else { self.salt };
        let (board, table, tuning) = (&mut self.board, &mut self.table, tuning.aimed(aim));
        let pvs = Pvs {
            board,
            table,
            glances: &mut self.glances,
            tuning,
            salt,
            budget,
            moves: Vec::new(),
            fours: Vec::new(),
            ply: 0,
        };
        let mut root =
            Root { pvs, memory: &mut self.memory, position, moves, dropped: -score::INFINITE, depth: 0 };
        let analysis = root.analyse(aim);
        self.depth = root.depth;
        analysis
    }

    /// A win by continuous threats for the side to move, from the prover alone.
    pub fn prove(&mut self, position: &Position, mut budget: Budget) -> Option<Analysis> {
        let Self { board, memory, .. } = self;
        board.load(position);
        let by_fours = |board: &mut Board, budget: &mut Budget| EveryFour::default().find(board, budget);
        if board.five(position.turn()).is_none()
            && let Some(proof) = Proof::seek(board, position, &mut budget, FOURS_FIRST, by_fours)
        {
            return Some(proof.analysis());
        }
        threats::prove(board, memory, position.turn(), &mut budget).ok()?.map(Proof::analysis)
    }
}

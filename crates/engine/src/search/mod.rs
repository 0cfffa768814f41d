//! The search for boards that are too large to solve. It deepens until its budget runs out.

mod board;
mod cells;
mod evaluator;
mod fours;
mod moves;
mod pair_weights;
mod pattern;
mod pruning;
mod pvs;
mod score;
#[cfg(test)]
mod tests;
mod threat;
mod totals;

use std::cmp::Reverse;

use super::budget::{Budget, Spent};
use super::table::Table;
use super::{Analysis, Rating, Rng, Value};
use board::{Board, Spot};
use evaluator::Evaluator;
use moves::Pressure;
pub use pair_weights::PairWeights;
use pruning::PLY;
use pvs::{Entry, Pvs};
use score::{INFINITE, LIKELY, PROVEN};
use threat::Threat;
use tictac_rules::{Position, Rules, Square, Variant};

/// Far beyond what a budget allows, except where every line soon ends.
const MAX_PLIES: i32 = 60;

/// Whether its patterns and proofs hold under these rules. They assume that a line of any length wins, and that
/// a mark stays.
pub fn plays(rules: Rules) -> bool {
    match rules.variant() {
        Variant::Classic => true,
        Variant::Misere | Variant::Vanishing | Variant::Ultimate => false,
    }
}

pub struct Search<E> {
    board: Board<E>,
    table: Table<Entry>,
}

impl<E: Evaluator> Search<E> {
    pub fn new(rules: Rules, evaluator: E) -> Self {
        Self { board: Board::new(rules, evaluator), table: Table::new() }
    }

    /// The moves that are worth a look, most promising first, without any search. `noise` is the most that
    /// is added at random to a move's promise. If a move wins or is forced, it is the only one.
    pub fn candidates(&mut self, position: &Position, rng: &mut Rng, noise: usize) -> Vec<Square> {
        let board = &mut self.board;
        board.load(position);
        let pressure = Pressure::on(board);
        let fork = board.first_four(board.turn, Threat::OpenFour).filter(|_| pressure != Pressure::Four);
        let win = board.first_four(board.turn, Threat::Five).or(fork);
        if let Some(spot) = win {
            return vec![board::square(spot)];
        }

        let mut list = Vec::new();
        moves::generate(board, pressure, &mut list);
        list.sort_by_cached_key(|candidate| {
            let promise = candidate.promise + rng.below(noise + 1) as i32;
            let off_centre = position.rules().off_centre(board::square(candidate.spot)) / 4;
            (Reverse(promise), off_centre, rng.below(64))
        });
        list.iter().map(|candidate| board::square(candidate.spot)).collect()
    }

    /// Whether a move leaves the opponent no open four to make.
    pub fn is_sound(&mut self, position: &Position, square: Square) -> bool {
        self.board.load(&position.after(square));
        self.board.count(self.board.turn, Threat::OpenFour) == 0
    }

    /// Searches `candidates`, which must come from [`Self::candidates`]. If only the move is wanted, it stops as
    /// soon as just one does not lose.
    pub fn analyse(
        &mut self,
        position: &Position,
        candidates: &[Square],
        budget: Budget,
        move_only: bool,
    ) -> Analysis {
        self.board.load(position);
        let mut spots: Vec<Spot> = candidates.iter().map(|&square| board::spot(square)).collect();
        let mut analysis = Analysis { rating: Rating::Estimate(0), best: candidates[0] };
        if self.board.count(self.board.turn, Threat::Five) > 0 {
            return Analysis { rating: Rating::Proven(Value::Win(1)), ..analysis };
        }
        let complete = Pressure::on(&self.board) != Pressure::None || spots.len() == self.board.spots.len();

        let mut pvs =
            Pvs { board: &mut self.board, table: &mut self.table, budget, moves: Vec::new(), ply: 0 };
        let mut dropped = -INFINITE;
        for plies in 1..=MAX_PLIES {
            if move_only && spots.len() == 1 {
                break;
            }
            let result = iterate(&mut pvs, &mut spots, &mut dropped, plies * PLY);
            analysis.best = board::square(spots[0]);
            let Ok(score) = result else { break };
            analysis.rating = score::rating(if complete { score } else { score::doubt(score) });
            if score.abs() > PROVEN {
                break;
            }
        }
        analysis
    }
}

/// Searches every root move to one depth, and returns the best score. The best move so far is kept at the
/// front, so an unfinished pass is not wasted, and moves that are proven to lose are dropped. `dropped` keeps the
/// slowest of those losses.
fn iterate(
    pvs: &mut Pvs<impl Evaluator>,
    spots: &mut Vec<Spot>,
    dropped: &mut i32,
    depth: i32,
) -> Result<i32, Spent> {
    let mut best = -INFINITE;
    let mut index = 0;
    while let Some(&spot) = spots.get(index) {
        let reduction = if best > -LIKELY { pruning::root_reduction(index, depth) } else { 0 };
        let score = match index {
            0 => pvs.after(spot, depth - PLY, best, INFINITE)?,
            _ => pvs.scout(spot, depth - PLY, reduction, best, INFINITE)?,
        };
        if score > best {
            best = score;
            spots[..=index].rotate_right(1);
        } else if score < -PROVEN && best > -PROVEN {
            *dropped = score.max(*dropped);
            spots.remove(index);
            continue;
        }
        index += 1;
    }
    Ok(best.max(*dropped))
}

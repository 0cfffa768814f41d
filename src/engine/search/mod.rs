//! The search for boards that are too large to solve. It deepens until its budget runs out.

mod board;
mod fours;
mod moves;
mod pattern;
mod pruning;
mod pvs;
mod score;
#[cfg(test)]
mod tests;
mod threat;
mod weights;

use super::budget::{Budget, Spent};
use super::table::Table;
use super::{Analysis, Rating, Rng, Value};
use crate::rules::{Position, Rules, Square};
use board::{Board, Spot};
use moves::Pressure;
use pruning::PLY;
use pvs::{Entry, Pvs};
use score::{INFINITE, LIKELY, PROVEN};
use threat::Threat;

/// Far beyond what a budget allows, except where every line soon ends.
const MAX_PLIES: i32 = 60;

pub struct Search {
    board: Board,
    table: Table<Entry>,
}

impl Search {
    pub fn new(rules: Rules) -> Self {
        Self { board: Board::new(rules), table: Table::new() }
    }

    /// The moves that are worth a look, most promising first, without any search. `noise` is the most that
    /// is added at random to a move's promise. If a move wins or is forced, it is the only one.
    pub fn candidates(&mut self, position: &Position, rng: &mut Rng, noise: usize) -> Vec<Square> {
        let board = &mut self.board;
        board.load(position);
        let pressure = Pressure::on(board);
        let fork = board.next_four(board.turn, Threat::OpenFour, 0).filter(|_| pressure != Pressure::Four);
        let win = board.next_four(board.turn, Threat::Five, 0).or(fork);
        if let Some(spot) = win {
            return vec![board::square(spot)];
        }

        let mut list = Vec::new();
        moves::generate(board, pressure, &mut list);
        for candidate in &mut list {
            // Each step makes room below for the next: promise first, then nearness to the middle, then chance.
            let promise = candidate.promise + rng.below(noise + 1) as i32;
            let placed = promise * 32 - position.rules().off_centre(board::square(candidate.spot)) / 4;
            candidate.promise = placed * 64 + rng.below(64) as i32;
        }
        (0..list.len()).map(|index| board::square(moves::bring_best_forward(&mut list[index..]))).collect()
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
fn iterate(pvs: &mut Pvs, spots: &mut Vec<Spot>, dropped: &mut i32, depth: i32) -> Result<i32, Spent> {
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
            spots.remove(index);
            spots.insert(0, spot);
        } else if score < -PROVEN && best > -PROVEN {
            *dropped = score.max(*dropped);
            spots.remove(index);
            continue;
        }
        index += 1;
    }
    Ok(best.max(*dropped))
}

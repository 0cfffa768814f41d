//! Deepening the search step by step, and giving the prover its turns in between.

use tictac_rules::Position;

use super::board;
use super::evaluator::Move;
use super::every_four::EveryFour;
use super::moves::Pressure;
use super::pace::Pace;
use super::pvs::Pvs;
use super::score::{self, INFINITE, LIKELY, PROVEN};
use super::threats::{self, Memory, Proof};
use super::tuning::{PLY, Rank};
use crate::budget::Spent;
use crate::player::Aim;
use crate::{Analysis, Rating, Value};

/// The prover's wins are not the shortest, so the search has so many positions to itself first.
const HEAD_START: u32 = 1500;

/// An analysis gives the prover so many times the share that a move gives it.
const COACH_PROVES: u32 = 12;

/// Beyond this score, a proof is worth a longer try.
const PROMISING: i32 = 1200;

pub struct Root<'a> {
    pub pvs: Pvs<'a>,
    pub memory: &'a mut Memory,
    pub position: &'a Position,
    /// The best so far comes first, and those that are proven to lose are dropped.
    pub moves: Vec<Move>,
    /// The slowest of those losses.
    pub dropped: i32,
    /// The plies of the last search that was finished.
    pub depth: u8,
}

impl Root<'_> {
    /// If only the move is wanted, it stops as soon as just one does not lose.
    pub fn analyse(&mut self, aim: Aim) -> Analysis {
        let has_all = self.moves.len() == self.pvs.board.spots.len() && !self.position.can_pass();
        let complete = has_all || Pressure::on(self.pvs.board) != Pressure::None;
        let (mut rating, mut score, mut fours) = (Rating::Estimate(0), 0, EveryFour::default());
        let mut pace = Pace::default();
        for plies in 1..=self.pvs.tuning.deepest {
            if aim == Aim::Move && self.moves.len() == 1 {
                break;
            }
            let before = self.pvs.budget.used();
            let Ok(found) = self.deepen(plies * PLY, score) else { break };
            (score, rating) = (found, score::rating(if complete { found } else { score::doubt(found) }));
            self.depth = plies as u8;
            self.pvs.budget.stretch(pace.after(self.moves[0].spot, score));
            if score.abs() > PROVEN {
                break;
            }
            let searched = self.pvs.budget.used() - before;
            let proven = match aim {
                _ if self.pvs.budget.used() <= HEAD_START => None,
                _ if let Some(win) = self.try_every_four(&mut fours, aim, searched) => Some(win),
                // A player who is lost gains nothing by knowing it, while the coach cares most for what is proven.
                Aim::Move if score < 0 => None,
                Aim::Move => self.prove(score, searched),
                Aim::Rating | Aim::Study => self.prove_for_coach(score, searched),
            };
            if let Some(proven) = proven {
                return proven;
            }
        }
        Analysis { rating, best: board::square(self.moves[0].spot) }
    }

    /// The search and the prover both put off a four that looks pointless, and a win can start with one.
    fn try_every_four(&mut self, fours: &mut EveryFour, aim: Aim, searched: u32) -> Option<Analysis> {
        let Pvs { board, budget, tuning, .. } = &mut self.pvs;
        let positions = if aim == Aim::Move { searched / 64 * tuning.proving as u32 } else { searched };
        let proof =
            Proof::seek(board, self.position, budget, positions, |board, budget| fours.find(board, budget));
        proof.filter(|proof| self.is_listed(proof)).map(Proof::analysis)
    }

    fn is_listed(&self, proof: &Proof) -> bool {
        self.moves.iter().any(|candidate| candidate.spot == proof.best)
    }

    /// The search is blind to some long wins, so the side to move is always tried as if it stood well.
    fn prove_for_coach(&mut self, score: i32, searched: u32) -> Option<Analysis> {
        let searched = searched.saturating_mul(COACH_PROVES);
        let loss = if score < 0 { self.prove(score, searched) } else { None };
        loss.or_else(|| self.prove(score.max(PROMISING + 1), searched))
    }

    /// Gives the side that stands better a try at a proof. The try is a share of the positions that the search has
    /// just `searched`, and the share grows the surer the search is.
    fn prove(&mut self, score: i32, searched: u32) -> Option<Analysis> {
        let Pvs { board, budget, tuning, .. } = &mut self.pvs;
        let sureness = usize::from(score.abs() > PROMISING) + usize::from(score.abs() > LIKELY);
        let share = tuning.proving * [1, 8, 64][sureness];
        let attacker = if score >= 0 { board.turn } else { board.turn.other() };
        let positions = (searched / 64).saturating_mul(share as u32);
        let proof = Proof::seek(board, self.position, budget, positions, |board, budget| {
            threats::prove(board, self.memory, attacker, budget)
        })?;
        if score >= 0 {
            return self.is_listed(&proof).then(|| proof.analysis());
        }
        Some(Analysis {
            rating: Rating::Proven(Value::Lose(proof.moves)),
            best: board::square(self.moves[0].spot),
        })
    }

    /// A narrow window around the score that is expected cuts more off. One that proves wrong is widened.
    fn deepen(&mut self, depth: i32, expected: i32) -> Result<i32, Spent> {
        let mut width = self.pvs.tuning.window;
        while width > 0 && width < 2000 && depth > 4 * PLY && expected.abs() < LIKELY {
            let score = self.iterate(depth, expected - width, expected + width)?;
            if score.abs_diff(expected) < width as u32 {
                return Ok(score);
            }
            width *= 3;
        }
        self.iterate(depth, -INFINITE, INFINITE)
    }

    /// Searches every move to one depth, and returns the best score. An unfinished pass is not wasted.
    fn iterate(&mut self, depth: i32, mut alpha: i32, beta: i32) -> Result<i32, Spent> {
        let top = self.moves.iter().map(|candidate| candidate.promise).max().unwrap_or(0);
        let (mut best, mut index) = (-INFINITE, 0);
        while let Some(&Move { spot, promise }) = self.moves.get(index).filter(|_| best < beta) {
            let rank = Rank { tried: index as i32, gap: top - promise };
            if best > -LIKELY && self.pvs.tuning.root_skips(rank, depth) {
                index += 1;
                continue;
            }
            let reduction = if best > -LIKELY { self.pvs.tuning.root_reduction(rank, depth) } else { 0 };
            let score = match index {
                0 => self.pvs.after(spot, depth - PLY, alpha, beta)?,
                _ => self.pvs.scout(spot, depth - PLY, reduction, alpha, beta)?,
            };
            if score > alpha {
                alpha = score;
                self.moves[..=index].rotate_right(1);
            } else if score < -PROVEN && best > -PROVEN {
                self.dropped = score.max(self.dropped);
                self.moves.remove(index);
                continue;
            }
            (best, index) = (best.max(score), index + 1);
        }
        Ok(best.max(self.dropped))
    }
}

//! Principal variation search.

use super::board::{Board, Spot};
use super::evaluator::Move;
use super::fours::Chain;
use super::moves::{self, Pressure};
use super::score::{self, INFINITE, LIKELY, MAX_GUESS, PROVEN, WIN};
use super::threat::Threat;
use super::tuning::{Purpose, Rank, Tuning};
use crate::budget::{Budget, Spent};
use crate::rng::scramble;
use crate::table::Table;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Bound {
    Lower,
    Exact,
    Upper,
}

#[derive(Clone, Copy)]
pub struct Entry {
    /// A forced result is counted from this position, and not from the root.
    score: i16,
    best: u16,
    depth: i16,
    bound: Bound,
}

/// What is seen in a position with no four on the board, before any move is tried.
#[derive(Clone, Copy)]
pub struct Glance {
    /// A win by fours, counted from this position, or else the evaluation.
    score: i16,
    /// Whether the opponent has no open three.
    is_calm: bool,
    /// Whether it has no double threat in waiting either. The evaluation makes too little of both.
    is_safe: bool,
}

pub struct Pvs<'a> {
    pub board: &'a mut Board,
    pub table: &'a mut Table<Entry>,
    /// For the latest positions. Most are settled at a glance, and so are not in `table`, but are met again at every depth.
    pub glances: &'a mut Table<Glance>,
    pub tuning: Tuning,
    /// Keeps what a weakened search stores apart from what a full one does.
    pub salt: u64,
    pub budget: Budget<'a>,
    /// The move lists of all the positions being searched, end to end.
    pub moves: Vec<Move>,
    pub fours: Vec<Spot>,
    pub ply: i32,
}

impl Pvs<'_> {
    /// The score of a move, for the side that makes it. Where enough is known of what it leads to, it is not even played.
    pub fn after(&mut self, spot: Spot, depth: i32, alpha: i32, beta: i32) -> Result<i32, Spent> {
        self.budget.tick()?;
        self.ply += 1;
        let key = self.key() ^ self.board.key(spot);
        let known = self.glances.get(key).and_then(|glance| self.settle(key, glance, depth, -beta, -alpha));
        let score = match known {
            Some(score) => score,
            None => {
                self.board.play(spot);
                let score = self.search(depth, -beta, -alpha)?;
                self.board.take_back(spot);
                score
            }
        };
        self.ply -= 1;
        Ok(-score)
    }

    /// The score of a move that is expected to be no better than `alpha`. That is tested cheaply first: with
    /// less depth, and with a window that asks only whether it is better.
    pub fn scout(
        &mut self,
        spot: Spot,
        depth: i32,
        reduction: i32,
        alpha: i32,
        beta: i32,
    ) -> Result<i32, Spent> {
        let mut score = self.after(spot, depth - reduction, alpha, alpha + 1)?;
        if score > alpha && reduction > 0 {
            score = self.after(spot, depth, alpha, alpha + 1)?;
        }
        if score > alpha && score < beta { self.after(spot, depth, alpha, beta) } else { Ok(score) }
    }

    fn key(&self) -> u64 {
        self.board.hash ^ self.salt
    }

    fn search(&mut self, mut depth: i32, alpha: i32, beta: i32) -> Result<i32, Spent> {
        if self.board.five(self.board.turn).is_some() {
            return Ok(WIN - self.ply - 1);
        }
        let pressure = Pressure::on(self.board);
        if let Pressure::Four(five) = pressure {
            return self.try_blocks(five, depth, alpha, beta);
        }
        let glance = self.glances.get(self.key()).unwrap_or_else(|| self.glance(pressure));
        if let Some(score) = self.settle(self.key(), glance, depth, alpha, beta) {
            return Ok(score);
        }
        let is_ahead = glance.is_safe && i32::from(glance.score) >= beta;
        if beta - alpha == 1 && is_ahead && beta > -LIKELY && self.holds_after_pass(depth, beta)? {
            return Ok(beta);
        }

        let entry = self.table.get(self.key());
        if entry.is_none() {
            depth = self.tuning.depth_when_new(depth);
        }
        let first = entry.map_or(0, |entry| entry.best.into());
        let (score, best) = self.try_moves(pressure, glance.score.into(), first, depth, alpha, beta)?;
        let bound = match score {
            _ if score >= beta => Bound::Lower,
            _ if score > alpha => Bound::Exact,
            _ => Bound::Upper,
        };
        let best = if bound == Bound::Upper { first } else { best } as u16;
        let entry = Entry { score: score::shift(score, self.ply) as i16, best, depth: depth as i16, bound };
        self.table.put(self.key(), entry);
        Ok(score)
    }

    fn glance(&mut self, pressure: Pressure) -> Glance {
        let me = self.board.turn;
        let score = if self.board.fork(me).is_some() {
            WIN - 3
        } else if Chain::new(self.board, &mut self.fours).find(self.tuning.fours) {
            WIN - 2 * self.fours.len() as i32 - 1
        } else {
            self.guess()
        };
        let is_calm = pressure == Pressure::None;
        let is_safe = is_calm && self.board.count(me.other(), Threat::FourThree) == 0;
        let glance = Glance { score: score as i16, is_calm, is_safe };
        self.glances.put(self.key(), glance);
        glance
    }

    /// The score of a position, if a glance or an earlier search makes it needless to try any move.
    fn settle(&self, key: u64, glance: Glance, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let guess = score::shift(glance.score.into(), -self.ply);
        if guess > PROVEN || (depth <= 0 && glance.is_calm) {
            return Some(guess);
        } else if beta - alpha > 1 {
            return None;
        }
        if let Some(entry) = self.table.get(key) {
            let score = score::shift(entry.score.into(), -self.ply);
            let holds = entry.bound == Bound::Exact || (entry.bound == Bound::Lower) == (score >= beta);
            let reach = if score.abs() > LIKELY { self.tuning.likely_reach } else { 0 };
            if holds && (i32::from(entry.depth) + reach >= depth || score.abs() > PROVEN) {
                return Some(score);
            }
        }
        let is_decided = (glance.is_safe && self.tuning.is_far_ahead(guess, beta, depth))
            || self.tuning.is_far_behind(guess, alpha, depth, glance.is_calm);
        (is_decided && beta.abs() < LIKELY).then_some(guess)
    }

    /// A block costs no depth.
    fn try_blocks(&mut self, five: Spot, depth: i32, alpha: i32, beta: i32) -> Result<i32, Spent> {
        let mut best = self.ply + 2 - WIN;
        for (tried, block) in self.board.blocks(five).into_iter().flatten().enumerate() {
            if tried > 0 && best >= beta {
                return Ok(score::doubt(best));
            }
            best =
                best.max(self.after(block, depth, if tried > 0 { alpha.max(best) } else { alpha }, beta)?);
        }
        Ok(best)
    }

    /// `first` is the move that was best before, or 0. Often it is enough, and the rest need not even be listed.
    fn try_moves(
        &mut self,
        pressure: Pressure,
        guess: i32,
        first: Spot,
        depth: i32,
        mut alpha: i32,
        beta: i32,
    ) -> Result<(i32, Spot), Spent> {
        let (mut best, mut best_spot, mut tried) = (-INFINITE, first, 0);
        if first != 0 {
            best = self.after(first, depth - self.tuning.cost(self.purpose(pressure, first)), alpha, beta)?;
            if best >= beta {
                return Ok((score::doubt(best), first));
            }
            (alpha, tried) = (alpha.max(best), 1);
        }

        let start = self.moves.len();
        moves::generate(self.board, pressure, &mut self.moves);
        let (end, mut top, mut complete) = (self.moves.len(), i32::MIN, pressure != Pressure::None);
        for index in start..end {
            let Move { spot, promise } = moves::bring_best_forward(&mut self.moves[index..]);
            top = top.max(promise);
            let gap = top - promise + self.tuning.widening(guess, alpha);
            let (purpose, rank) = (self.purpose(pressure, spot), Rank { tried, gap });
            if spot == first {
                continue;
            } else if self.tuning.skips(purpose, rank, depth, best <= -LIKELY) {
                complete = false;
                if pressure == Pressure::None { break } else { continue }
            } else if !self.board.allows(spot, self.board.turn) {
                continue;
            }

            let next = depth - self.tuning.cost(purpose);
            let score = match tried {
                0 => self.after(spot, next, alpha, beta)?,
                _ => self.scout(spot, next, self.tuning.reduction(purpose, rank, depth), alpha, beta)?,
            };
            tried += 1;
            if score > best {
                (best, best_spot) = (score, spot);
                alpha = alpha.max(score);
            }
            if alpha >= beta {
                complete = false;
                break;
            }
        }
        self.moves.truncate(start);
        let best = match pressure {
            _ if tried > 0 => best,
            // Every defence is forbidden.
            Pressure::Three(_) => self.ply + 4 - WIN,
            // The board is full.
            Pressure::Four(_) | Pressure::None => 0,
        };
        Ok((if complete { best } else { score::doubt(best) }, best_spot))
    }

    fn purpose(&self, pressure: Pressure, spot: Spot) -> Purpose {
        let is_four = |mark| self.board.threat(spot, mark) >= Threat::Four;
        match pressure {
            Pressure::None if is_four(self.board.turn) => Purpose::Four,
            Pressure::None => Purpose::Free,
            _ if is_four(self.board.turn) && !is_four(self.board.turn.other()) => Purpose::Delay,
            _ => Purpose::Defence,
        }
    }

    fn guess(&mut self) -> i32 {
        let error = scramble(self.key()) as i16;
        (self.board.evaluate() + ((i32::from(error) * self.tuning.blur) >> 15)).clamp(-MAX_GUESS, MAX_GUESS)
    }

    /// Whether the position is good enough even if the opponent could move twice.
    fn holds_after_pass(&mut self, depth: i32, beta: i32) -> Result<bool, Spent> {
        let Some(depth) = self.tuning.depth_after_pass(depth) else { return Ok(false) };
        self.budget.tick()?;
        self.board.pass();
        let score = -self.search(depth, -beta, 1 - beta)?;
        self.board.pass();
        Ok(score >= beta)
    }
}

//! Principal variation search.
//!
//! Reductions and pruning only ever put a guess in place of a search. No move is skipped, and a guess is never
//! a forced result, so they can hide a win but cannot invent one. A tie is certain if no guess was used at all.

use super::board::{Board, Move};
use super::evaluator::Evaluator;
use super::score::{self, INFINITE, PROVEN, Score, WIN};
use crate::budget::{Budget, Spent};
use crate::table::Table;

/// The depth of an entry that rests on no guess.
const TO_THE_END: i8 = i8::MAX;

/// Within so many plies of the horizon, a lead of [`MARGIN`] for each is taken to last.
const FUTILE_DEPTH: i32 = 6;
const MARGIN: Score = 100;

/// Only a search that is near the end of the game gets this deep. It reduces nothing, so that it arrives.
const ENDGAME_DEPTH: i32 = 40;

/// What an earlier search found. Forced results count from the position itself.
#[derive(Clone, Copy)]
pub struct Entry {
    score: i16,
    bound: Bound,
    depth: i8,
    best: Move,
}

#[derive(Clone, Copy, PartialEq)]
enum Bound {
    AtLeast,
    Exactly,
    AtMost,
}

pub struct Search<'a> {
    evaluator: &'a Evaluator,
    table: &'a mut Table<Entry>,
    pub budget: Budget<'a>,
    /// How many guesses have been used. A search that leaves this as it was has reached the end of every line.
    pub guesses: u64,
    /// The moves that are waiting their turn at each ply of the current line, with their promise.
    waiting: Vec<(Score, Move)>,
}

impl<'a> Search<'a> {
    pub fn new(evaluator: &'a Evaluator, table: &'a mut Table<Entry>, budget: Budget<'a>) -> Self {
        Self { evaluator, table, budget, guesses: 0, waiting: Vec::new() }
    }

    /// The score for the side to move, `ply` plies from the root. Outside the window it is only a bound.
    pub fn score(
        &mut self,
        board: &Board,
        depth: i32,
        ply: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        self.budget.tick()?;
        if let Some(score) = settled(board, ply) {
            return Ok(score);
        } else if depth <= 0 {
            self.guesses += 1;
            return Ok(self.guess(board));
        } else if alpha >= WIN - ply - 3 {
            // A win that is at least as quick is known already.
            return Ok(WIN - ply - 3);
        }

        let hash = board.hash();
        let known = if depth > 1 { self.table.get(hash) } else { None };
        if let Some(score) = known.and_then(|entry| self.recall(entry, depth, ply, alpha, beta)) {
            return Ok(score);
        }
        if depth <= FUTILE_DEPTH && beta - alpha == 1 && beta.abs() < PROVEN {
            let guess = self.guess(board);
            if guess - MARGIN * depth >= beta {
                self.guesses += 1;
                return Ok(guess - MARGIN * depth);
            }
        }
        if depth == 1 {
            return self.at_horizon(board, ply, beta);
        }

        let (guesses, start) = (self.guesses, self.waiting.len());
        let found = self.best_move(board, known.map(|entry| entry.best), depth, ply, alpha, beta);
        self.waiting.truncate(start);
        let (score, best) = found?;
        let bound = match score {
            _ if score >= beta => Bound::AtLeast,
            _ if score > alpha => Bound::Exactly,
            _ => Bound::AtMost,
        };
        let depth = if self.guesses == guesses { TO_THE_END } else { depth as i8 };
        self.table.put(hash, Entry { score: score::shift(score, ply) as i16, bound, depth, best });
        Ok(score)
    }

    /// The score of an entry, if that makes a search needless.
    fn recall(&mut self, entry: Entry, depth: i32, ply: i32, alpha: Score, beta: Score) -> Option<Score> {
        let score = score::shift(entry.score.into(), -ply);
        let high = entry.bound != Bound::AtMost && score >= beta;
        let low = entry.bound != Bound::AtLeast && score <= alpha;
        if (high && score > PROVEN) || (low && score < -PROVEN) {
            return Some(score);
        }
        let suffices = i32::from(entry.depth) >= depth && (high || low || entry.bound == Bound::Exactly);
        self.guesses += u64::from(suffices && entry.depth != TO_THE_END);
        suffices.then_some(score)
    }

    /// The last ply needs no ordering and no table.
    fn at_horizon(&mut self, board: &Board, ply: i32, beta: Score) -> Result<Score, Spent> {
        let mut best = -INFINITE;
        for at in board.moves() {
            self.budget.tick()?;
            let next = board.after(at);
            let reply = settled(&next, ply + 1).unwrap_or_else(|| {
                self.guesses += 1;
                self.guess(&next)
            });
            best = best.max(-reply);
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }

    /// Tries the move that was best before, and then the rest by their promise. Later ones get less depth.
    fn best_move(
        &mut self,
        board: &Board,
        first: Option<Move>,
        depth: i32,
        ply: i32,
        mut alpha: Score,
        beta: Score,
    ) -> Result<(Score, Move), Spent> {
        let mut best = (-INFINITE, Move::default());
        if let Some(at) = first {
            best = (-self.score(&board.after(at), depth - 1, ply + 1, -beta, -alpha)?, at);
            if best.0 >= beta {
                return Ok(best);
            }
        }
        let start = self.waiting.len();
        for at in board.moves().filter(|&at| Some(at) != first) {
            self.budget.tick()?;
            let next = board.after(at);
            self.waiting.push((-settled(&next, ply + 1).unwrap_or_else(|| self.guess(&next)), at));
        }
        let mut tried = u32::from(first.is_some());
        while best.0 < beta && self.waiting.len() > start {
            let at = self.most_promising(start);
            alpha = alpha.max(best.0);
            let score = if tried == 0 {
                -self.score(&board.after(at), depth - 1, ply + 1, -beta, -alpha)?
            } else {
                self.challenge(&board.after(at), depth, reduction(depth, tried), ply, alpha, beta)?
            };
            if score > best.0 {
                best = (score, at);
            }
            tried += 1;
        }
        Ok(best)
    }

    /// The score of a move that leads to `next` and is expected not to beat `alpha`. Each search that says
    /// otherwise earns it a dearer one.
    pub fn challenge(
        &mut self,
        next: &Board,
        depth: i32,
        reduction: i32,
        ply: i32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, Spent> {
        let mut score = -self.score(next, depth - 1 - reduction, ply + 1, -alpha - 1, -alpha)?;
        if score > alpha && reduction > 0 {
            score = -self.score(next, depth - 1, ply + 1, -alpha - 1, -alpha)?;
        }
        if score > alpha && score < beta {
            score = -self.score(next, depth - 1, ply + 1, -beta, -alpha)?;
        }
        Ok(score)
    }

    /// Takes the best of the moves that wait from `start` on.
    fn most_promising(&mut self, start: usize) -> Move {
        let best = (start..self.waiting.len()).max_by_key(|&index| self.waiting[index].0);
        self.waiting.swap_remove(best.unwrap_or(start)).1
    }

    fn guess(&self, board: &Board) -> Score {
        score::from_logit(self.evaluator.logit(board))
    }
}

/// The score of a position whose result is plain without a search.
pub fn settled(board: &Board, ply: i32) -> Option<Score> {
    if board.is_lost() {
        Some(ply - WIN)
    } else if board.wins_at_once() {
        Some(WIN - ply - 1)
    } else {
        board.is_dead().then_some(0)
    }
}

/// How many plies are taken from a move that comes after so many others.
fn reduction(depth: i32, tried: u32) -> i32 {
    if depth < ENDGAME_DEPTH { (depth.ilog2() * (tried + 1).ilog2() * 3 / 4) as i32 } else { 0 }
}

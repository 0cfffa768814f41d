//! The moves at the root, kept in order of merit while the search is deepened.

use super::board::{Board, Move};
use super::score::{self, INFINITE, PROVEN, Score, WIN};
use super::search::Search;
use crate::budget::Spent;
use crate::{Analysis, Rating, Report, Rng};

/// More plies than any game has, with room for reductions.
pub const NO_HORIZON: i32 = 120;

/// After a proof, the search looks for a quicker one as far as this, which takes no time to speak of.
const TIDY_DEPTH: i32 = 8;

/// The most moves that a report lists.
const SHORTLIST: usize = 9;

/// Which moves get a score of their own. The others are only shown to be no better than the best.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Best,
    All,
}

pub struct Ranking {
    pub board: Board,
    /// Best first. There is at least one.
    pub moves: Vec<(Score, Move)>,
    /// The plies to which every move has been searched.
    depth: i32,
    is_certain: bool,
}

impl Ranking {
    /// The moves of an unfinished game, in a random order that will decide between equals.
    pub fn new(board: Board, rng: &mut Rng) -> Self {
        let mut moves = Vec::new();
        for at in board.moves() {
            moves.push((0, at));
            let count = moves.len();
            moves.swap(count - 1, rng.below(count));
        }
        Self { board, moves, depth: 0, is_certain: false }
    }

    /// Searches one ply deeper at a time, until it reaches `depth`, a proof or the end of the budget. The first
    /// ply fits in any fresh budget.
    pub fn deepen(&mut self, search: &mut Search, depth: i32, scope: Scope) {
        while self.depth < depth && !self.is_decided() {
            if self.next_ply(search, scope).is_err() {
                // The moves that were not reached keep their places, unless those above are now known to lose.
                let favourite = self.moves[0].0;
                if favourite > -PROVEN {
                    self.moves.iter_mut().for_each(|(score, _)| *score = favourite.min(*score));
                }
                return self.sort();
            }
        }
    }

    fn is_decided(&self) -> bool {
        let score = self.moves[0].0.abs();
        self.is_certain || (score > PROVEN && self.depth >= TIDY_DEPTH.min(WIN - score))
    }

    fn next_ply(&mut self, search: &mut Search, scope: Scope) -> Result<(), Spent> {
        let (depth, guesses) = (self.depth + 1, search.guesses);
        for index in 0..self.moves.len() {
            let (before, at) = self.moves[index];
            let next = self.board.after(at);
            let (score, is_exact) = if index == 0 || scope == Scope::All {
                (-search.score(&next, depth - 1, 1, -INFINITE, INFINITE)?, true)
            } else {
                let alpha = self.moves[0].0;
                let score = search.challenge(&next, depth, 0, 0, alpha, INFINITE)?;
                (score, score > alpha)
            };
            self.moves[index].0 = match score {
                // A proof stands, even if the table has lost it since.
                _ if before < -PROVEN => before.min(score),
                _ if before > PROVEN && !(is_exact && score > before) => before,
                _ if is_exact || score < -PROVEN => score,
                _ => before.min(self.moves[0].0),
            };
            self.promote(index);
        }
        (self.depth, self.is_certain) = (depth, search.guesses == guesses);
        Ok(())
    }

    /// Raises each score that is not a proof by a random amount below `noise`.
    pub fn blur(&mut self, noise: usize, rng: &mut Rng) {
        for (score, _) in &mut self.moves {
            if score.abs() < PROVEN {
                *score += rng.below(noise) as Score;
            }
        }
        self.sort();
    }

    /// An insertion sort, as the standard one would add kilobytes to the module.
    pub fn sort(&mut self) {
        (1..self.moves.len()).for_each(|index| self.promote(index));
    }

    /// Lifts a move above the worse ones before it.
    fn promote(&mut self, mut index: usize) {
        while index > 0 && self.moves[index].0 > self.moves[index - 1].0 {
            self.moves.swap(index, index - 1);
            index -= 1;
        }
    }

    pub fn best(&self) -> Move {
        self.moves[0].1
    }

    pub fn rating(&self) -> Rating {
        score::rating(self.moves[0].0, self.is_certain)
    }

    pub fn report(&self) -> Report {
        let shortlist = self.moves.iter().take(SHORTLIST).map(|&(_, at)| at.into()).collect();
        Report { analysis: Analysis { rating: self.rating(), best: self.best().into() }, shortlist }
    }
}

//! The computer player.

mod analysis;
mod budget;
mod classic;
mod rng;
mod search;
mod solver;
mod table;
pub(crate) mod tactics;
#[cfg(test)]
mod tests;

pub(crate) use analysis::{Analysis, Rating, Report, Value};
pub(crate) use rng::Rng;

use crate::rules::{Position, Rules, Square};
use budget::Budget;
use search::Search;
use solver::Solver;

/// How far chance can raise a move in Hard's eyes: about the worth of an open two.
const HARD_NOISE: usize = 40;

/// The most moves that a report lists.
const SHORTLIST: usize = 6;

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Level {
    /// Plays at random.
    Easy,
    /// Wins if it can, else blocks, else plays at random.
    Medium,
    /// Also makes forks, and stops the one that its opponent could make next.
    Hard,
    /// As well as it can.
    Best,
}

/// Whether every position on this board is solved exactly, whatever the budget.
pub(crate) fn is_solved(rules: Rules) -> bool {
    rules.area() <= 25
}

/// Whether [`Level::Best`] cannot lose as either side. With a line of three, X wins by force on every board
/// but the classic one, so even perfect play can be beaten there.
pub(crate) fn is_unbeatable(rules: Rules) -> bool {
    rules == Rules::CLASSIC || (is_solved(rules) && rules.line() > 3)
}

/// Rates an unfinished 3×3 position, which needs no engine.
pub(crate) fn analyse_classic(position: &Position) -> Analysis {
    let (value, moves) = classic::solve(position);
    Analysis { rating: Rating::Proven(value), best: moves[0] }
}

/// A computer player. It keeps what it has learned about a board from one move to the next.
pub struct Engine {
    rng: Rng,
    /// These are large, so they are made only when needed, and for one board at a time.
    rules: Rules,
    search: Option<Search>,
    solver: Option<Solver>,
}

impl Engine {
    /// The seed decides between moves that are rated equal.
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed), rules: Rules::CLASSIC, search: None, solver: None }
    }

    /// Chooses a move, or returns `None` if the game is over.
    ///
    /// While it searches, the engine calls `spent` after every 256 positions, to ask what share of its budget
    /// is gone. It stops at 1. Boards of up to 25 squares are quickly solved, and take no notice.
    pub fn choose(&mut self, position: &Position, level: Level, spent: &dyn Fn() -> f32) -> Option<Square> {
        if position.outcome().is_some() {
            return None;
        }
        match level {
            _ if position.rules() == Rules::CLASSIC => self.rng.pick(&choices(position, level)),
            Level::Easy | Level::Medium => self.rng.pick(&choices(position, level)),
            Level::Hard => Some(self.by_instinct(position)),
            Level::Best => Some(self.think(position, spent, true).analysis.best),
        }
    }

    /// Rates an unfinished position. The budget is as for [`Self::choose`].
    pub(crate) fn analyse(&mut self, position: &Position, spent: &dyn Fn() -> f32) -> Report {
        self.think(position, spent, false)
    }

    /// The moves that are worth a look, most promising first, with up to `noise` of chance in the order.
    fn candidates(&mut self, position: &Position, noise: usize) -> Vec<Square> {
        if self.rules != position.rules() {
            (self.rules, self.search, self.solver) = (position.rules(), None, None);
        }
        self.search.get_or_insert_with(|| Search::new(self.rules)).candidates(position, &mut self.rng, noise)
    }

    /// Hard beyond 3×3: it sees every threat that is one move away, and looks no further.
    fn by_instinct(&mut self, position: &Position) -> Square {
        let candidates = self.candidates(position, HARD_NOISE);
        let sound =
            |&&square: &&Square| self.search.as_mut().is_some_and(|search| search.is_sound(position, square));
        *candidates.iter().find(sound).unwrap_or(&candidates[0])
    }

    fn think(&mut self, position: &Position, spent: &dyn Fn() -> f32, move_only: bool) -> Report {
        let rules = position.rules();
        let candidates = self.candidates(position, 0);
        let mut solved = None;
        if rules.area() <= solver::MAX_AREA && !(move_only && candidates.len() == 1) {
            let budget = Budget::new(if is_solved(rules) { &|| 0.0 } else { spent }, 0.5);
            solved = self
                .solver
                .get_or_insert_with(|| Solver::new(rules))
                .solve(position, &candidates, budget)
                .ok();
        }
        let search = self.search.get_or_insert_with(|| Search::new(rules));
        let analysis = solved
            .unwrap_or_else(|| search.analyse(position, &candidates, Budget::new(spent, 1.0), move_only));

        let mut report = Report::from(analysis);
        for square in candidates {
            if square != analysis.best && report.shortlist.len() < SHORTLIST {
                report.shortlist.push(square);
            }
        }
        report
    }
}

/// The moves that `level` rates equal best, for the levels that need no search.
fn choices(position: &Position, level: Level) -> Vec<Square> {
    match level {
        Level::Easy => tactics::first_of(position, &[tactics::nearby]),
        Level::Medium => tactics::first_of(position, &[tactics::wins, tactics::blocks, tactics::nearby]),
        Level::Hard => tactics::first_of(
            position,
            &[tactics::wins, tactics::blocks, tactics::forks, tactics::fork_stops],
        ),
        Level::Best => classic::solve(position).1,
    }
}

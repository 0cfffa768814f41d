//! The computer player.

use tictac_rules::{Position, Rules, Square};

use crate::budget::Budget;
use crate::level::{choices, is_solved};
use crate::search::{Instinct, Knowledge, Search, Tuning};
use crate::solver::{self, Solver};
use crate::ultimate::{self, Ultimate};
use crate::{Analysis, Level, Prover, Report, Rng, Strength, classic, small};

/// With fewer stones than this, the top level blurs its judgement by so much, so that games differ and one winning
/// line cannot be played again.
const OPENING: usize = 5;
const VARIETY: i32 = 150;

/// The most moves that a report lists.
const SHORTLIST: usize = 6;

/// A computer player. It keeps what it has learned about a board from one move to the next.
pub struct Engine {
    rng: Rng,
    /// Without it, each board gets what ships for it.
    knowledge: Option<Knowledge>,
    rules: Rules,
    parts: Parts,
}

/// These are large, so they are made only when needed, and for one board at a time.
#[derive(Default)]
struct Parts {
    instinct: Option<Instinct>,
    search: Option<Search>,
    solver: Option<Solver>,
    prover: Option<Prover>,
    ultimate: Option<Ultimate>,
}

impl Engine {
    /// The seed decides between moves that are rated equal.
    pub fn new(seed: u64) -> Self {
        Self { rng: Rng::new(seed), knowledge: None, rules: Rules::CLASSIC, parts: Parts::default() }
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
            _ if classic::plays(position.rules()) => self.rng.pick(&choices(position, level)),
            _ if small::plays(position.rules()) => self.rng.pick(&small::choices(position, level)),
            _ if ultimate::plays(position.rules()) => {
                let (ultimate, rng) = self.ultimate(position.rules());
                Some(ultimate.choose(position, level, rng, spent))
            }
            Level::Easy | Level::Medium => self.rng.pick(&choices(position, level)),
            Level::Hard => {
                let (parts, rng) = self.parts(position.rules());
                Some(
                    parts
                        .instinct
                        .get_or_insert_with(|| Instinct::new(position.rules()))
                        .choose(position, rng),
                )
            }
            Level::Best => Some(self.think(position, spent, true).analysis.best),
        }
    }
}

#[doc(hidden)]
impl Engine {
    /// An engine that searches with other knowledge than the shipped.
    pub fn knowing(seed: u64, knowledge: Knowledge) -> Self {
        Self { knowledge: Some(knowledge), ..Self::new(seed) }
    }

    /// The top level's move in an unfinished game of gomoku, at a strength.
    pub fn choose_at(&mut self, position: &Position, strength: Strength, spent: &dyn Fn() -> f32) -> Square {
        let is_empty = position.moves_left() == position.rules().area();
        let Some(handicap) = strength.handicap().filter(|_| !is_empty) else {
            return self.think(position, spent, true).analysis.best;
        };
        let (search, rng) = self.search(position.rules());
        let candidates = search.candidates(position, rng, handicap.noise);
        let budget = Budget::new(spent, 1.0).limited(handicap.positions);
        search.analyse(position, &candidates, handicap.weaken(search.tuning), budget, true).best
    }

    /// A win by continuous threats for the side to move, if the prover alone finds one.
    pub fn prove(&mut self, position: &Position, spent: &dyn Fn() -> f32) -> Option<Analysis> {
        self.search(position.rules()).0.prove(position, Budget::new(spent, 1.0))
    }

    /// Rates an unfinished position. The budget is as for [`Self::choose`].
    pub fn analyse(&mut self, position: &Position, spent: &dyn Fn() -> f32) -> Report {
        if small::plays(position.rules()) {
            return small::analyse(position).into();
        } else if ultimate::plays(position.rules()) {
            let (ultimate, rng) = self.ultimate(position.rules());
            return ultimate.analyse(position, rng, spent);
        }
        self.think(position, spent, false)
    }

    /// The moves that are worth a look, most natural first.
    pub(crate) fn candidates(&mut self, position: &Position) -> Vec<Square> {
        let (search, rng) = self.search(position.rules());
        search.candidates(position, rng, 0)
    }

    /// Drops what was learned about any other board.
    fn parts(&mut self, rules: Rules) -> (&mut Parts, &mut Rng) {
        if self.rules != rules {
            (self.rules, self.parts) = (rules, Parts::default());
        }
        (&mut self.parts, &mut self.rng)
    }

    pub(crate) fn prover(&mut self, rules: Rules) -> &mut Prover {
        self.parts(rules).0.prover.get_or_insert_with(|| Prover::new(rules))
    }

    pub(crate) fn ultimate(&mut self, rules: Rules) -> (&mut Ultimate, &mut Rng) {
        let (parts, rng) = self.parts(rules);
        (parts.ultimate.get_or_insert_with(|| Ultimate::new(&ultimate::FITTED)), rng)
    }

    fn search(&mut self, rules: Rules) -> (&mut Search, &mut Rng) {
        let knowledge = self.knowledge;
        let (parts, rng) = self.parts(rules);
        let new = || Search::new(rules, knowledge.unwrap_or_else(|| Knowledge::shipped(rules)), rng.bits());
        (parts.search.get_or_insert_with(new), rng)
    }

    /// If only the move is wanted, it saves the work that only the rating needs.
    pub fn think(&mut self, position: &Position, spent: &dyn Fn() -> f32, move_only: bool) -> Report {
        let rules = position.rules();
        let marks = rules.area() - position.moves_left();
        let opening = move_only && rules.is_gomoku() && marks < OPENING;
        let candidates = match marks {
            0 if opening => vec![Square::at(rules.columns() / 2, rules.rows() / 2)],
            _ => self.candidates(position),
        };
        let mut solved = None;
        if solver::plays(rules) && !(move_only && candidates.len() == 1) {
            let budget = Budget::new(if is_solved(rules) { &|| 0.0 } else { spent }, 0.5);
            solved = self
                .parts
                .solver
                .get_or_insert_with(|| Solver::new(rules))
                .solve(position, &candidates, budget)
                .ok();
        }
        let (search, _) = self.search(rules);
        let tuning = if opening { Tuning { blur: VARIETY, ..search.tuning } } else { search.tuning };
        let analysis = solved.unwrap_or_else(|| {
            search.analyse(position, &candidates, tuning, Budget::new(spent, 1.0), move_only)
        });

        let others = candidates.into_iter().filter(|&square| square != analysis.best);
        Report { analysis, shortlist: [analysis.best].into_iter().chain(others).take(SHORTLIST).collect() }
    }
}

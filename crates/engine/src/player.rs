//! The computer player.

use tictac_rules::{Position, Rules, Square};

use crate::budget::Budget;
use crate::level::{choices, is_solved};
use crate::search::{self, PairWeights, Search};
use crate::solver::{self, Solver};
use crate::ultimate::{self, Ultimate};
use crate::{Level, Prover, Report, Rng, classic, small};

/// How far chance can raise a move in Hard's eyes: about the worth of an open two.
const HARD_NOISE: usize = 40;

/// The most moves that a report lists.
const SHORTLIST: usize = 6;

/// A computer player. It keeps what it has learned about a board from one move to the next.
pub struct Engine {
    rng: Rng,
    /// These are large, so they are made only when needed, and for one board at a time.
    rules: Rules,
    search: Option<Search<PairWeights>>,
    solver: Option<Solver>,
    prover: Option<Prover>,
    ultimate: Option<Ultimate>,
}

impl Engine {
    /// The seed decides between moves that are rated equal.
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::new(seed),
            rules: Rules::CLASSIC,
            search: None,
            solver: None,
            prover: None,
            ultimate: None,
        }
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
            Level::Hard => Some(self.by_instinct(position)),
            Level::Best => Some(self.think(position, spent, true).analysis.best),
        }
    }

    /// Rates an unfinished position. The budget is as for [`Self::choose`].
    pub(crate) fn analyse(&mut self, position: &Position, spent: &dyn Fn() -> f32) -> Report {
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
    fn turn_to(&mut self, rules: Rules) {
        if self.rules != rules {
            self.rules = rules;
            (self.search, self.solver, self.prover, self.ultimate) = (None, None, None, None);
        }
    }

    /// The prover for this board.
    pub(crate) fn prover(&mut self, rules: Rules) -> &mut Prover {
        self.turn_to(rules);
        self.prover.get_or_insert_with(|| Prover::new(rules))
    }

    /// The engine for the ultimate game.
    pub(crate) fn ultimate(&mut self, rules: Rules) -> (&mut Ultimate, &mut Rng) {
        self.turn_to(rules);
        (self.ultimate.get_or_insert_with(|| Ultimate::new(&ultimate::FITTED)), &mut self.rng)
    }

    /// The search for this board.
    fn search(&mut self, rules: Rules) -> (&mut Search<PairWeights>, &mut Rng) {
        assert!(search::plays(rules), "no engine plays {rules:?}");
        self.turn_to(rules);
        (self.search.get_or_insert_with(|| Search::new(rules, PairWeights::new())), &mut self.rng)
    }

    /// Hard beyond 3×3: it sees every threat that is one move away, and looks no further.
    fn by_instinct(&mut self, position: &Position) -> Square {
        let (search, rng) = self.search(position.rules());
        let candidates = search.candidates(position, rng, HARD_NOISE);
        candidates.iter().copied().find(|&square| search.is_sound(position, square)).unwrap_or(candidates[0])
    }

    fn think(&mut self, position: &Position, spent: &dyn Fn() -> f32, move_only: bool) -> Report {
        let rules = position.rules();
        let candidates = self.candidates(position);
        let mut solved = None;
        if solver::plays(rules) && !(move_only && candidates.len() == 1) {
            let budget = Budget::new(if is_solved(rules) { &|| 0.0 } else { spent }, 0.5);
            solved = self
                .solver
                .get_or_insert_with(|| Solver::new(rules))
                .solve(position, &candidates, budget)
                .ok();
        }
        let (search, _) = self.search(rules);
        let analysis = solved
            .unwrap_or_else(|| search.analyse(position, &candidates, Budget::new(spent, 1.0), move_only));

        let others = candidates.into_iter().filter(|&square| square != analysis.best);
        Report { analysis, shortlist: [analysis.best].into_iter().chain(others).take(SHORTLIST).collect() }
    }
}

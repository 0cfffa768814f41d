//! What the engine has said so far. The coach asks as if every answer were at hand. It gets the ones that are,
//! and the first that is not becomes the engine's next question. So results appear as they come, and cancelling
//! is just not asking.

use tictac_engine::{Analysis, Rating, Report, classic};
use tictac_rules::{Position, Rules, Square};

pub struct Analyses {
    pub rules: Rules,
    /// Positions are named by the moves that lead to them.
    reports: Vec<(Vec<Square>, Report)>,
    wanted: Option<Vec<Square>>,
    asked: usize,
    answered: usize,
}

/// What is known of a position that may be the end of its game.
#[derive(Clone, Copy)]
pub(super) enum Standing {
    Over(Rating),
    Open(Analysis),
}

impl Standing {
    pub fn rating(self) -> Rating {
        match self {
            Self::Over(rating) | Self::Open(Analysis { rating, .. }) => rating,
        }
    }
}

impl Analyses {
    pub fn new(rules: Rules) -> Self {
        Self { rules, reports: Vec::new(), wanted: None, asked: 0, answered: 0 }
    }

    /// Starts a new set of questions.
    pub fn begin_questions(&mut self) {
        (self.wanted, self.asked, self.answered) = (None, 0, 0);
    }

    /// The first position that was asked about and has no answer.
    pub fn wanted(&self) -> Option<&[Square]> {
        self.wanted.as_deref()
    }

    /// How many of the questions have answers, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.answered, self.asked)
    }

    pub fn insert(&mut self, moves: &[Square], report: Report) {
        match self.find(moves) {
            Some(index) => self.reports[index].1 = report,
            None => self.reports.push((moves.to_vec(), report)),
        }
    }

    pub(super) fn position(&self, moves: &[Square]) -> Position {
        Position::from_moves(self.rules, moves)
    }

    pub(super) fn standing(&mut self, moves: &[Square]) -> Option<Standing> {
        let position = self.position(moves);
        let Some(outcome) = position.outcome() else { return self.analysis(moves).map(Standing::Open) };
        (self.asked, self.answered) = (self.asked + 1, self.answered + 1);
        Some(Standing::Over(Rating::at_end(outcome, position.turn())))
    }

    /// For an unfinished position.
    pub(super) fn analysis(&mut self, moves: &[Square]) -> Option<Analysis> {
        self.report(moves).map(|report| report.analysis)
    }

    /// For an unfinished position.
    pub(super) fn report(&mut self, moves: &[Square]) -> Option<&Report> {
        self.asked += 1;
        if classic::plays(self.rules) && self.find(moves).is_none() {
            self.insert(moves, classic::analyse(&self.position(moves)).into());
        }
        let Some(index) = self.find(moves) else {
            self.wanted.get_or_insert_with(|| moves.to_vec());
            return None;
        };
        self.answered += 1;
        Some(&self.reports[index].1)
    }

    fn find(&self, moves: &[Square]) -> Option<usize> {
        self.reports.iter().position(|(known, _)| known == moves)
    }
}

//! What the engine has said so far. The coach asks as if every answer were at hand; the notebook has the ones
//! that are, and remembers the first that is not as the engine's next job. So results appear as they come, and
//! cancelling is just not asking.

use crate::engine::{self, Analysis, Rating, Report, Value};
use crate::rules::{Outcome, Position, Rules, Square};

pub struct Notebook {
    pub rules: Rules,
    /// Positions are named by the moves that lead to them.
    reports: Vec<(Vec<Square>, Report)>,
    wanted: Option<Vec<Square>>,
    asked: usize,
    answered: usize,
}

impl Notebook {
    pub fn new(rules: Rules) -> Self {
        Self { rules, reports: Vec::new(), wanted: None, asked: 0, answered: 0 }
    }

    /// Starts a new set of questions.
    pub fn turn_page(&mut self) {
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

    pub fn write(&mut self, moves: &[Square], report: Report) {
        match self.find(moves) {
            Some(index) => self.reports[index].1 = report,
            None => self.reports.push((moves.to_vec(), report)),
        }
    }

    pub(super) fn position(&self, moves: &[Square]) -> Position {
        Position::from_moves(self.rules, moves)
    }

    pub(super) fn analysis(&mut self, moves: &[Square]) -> Option<Analysis> {
        self.report(moves).map(|report| report.analysis)
    }

    pub(super) fn report(&mut self, moves: &[Square]) -> Option<&Report> {
        self.asked += 1;
        if self.find(moves).is_none() {
            match self.needs_no_search(moves) {
                Some(analysis) => self.write(moves, analysis.into()),
                None => _ = self.wanted.get_or_insert_with(|| moves.to_vec()),
            }
        }
        let index = self.find(moves)?;
        self.answered += 1;
        Some(&self.reports[index].1)
    }

    fn needs_no_search(&self, moves: &[Square]) -> Option<Analysis> {
        // Only the first question without an answer is worth replaying a long game for.
        let position = (self.wanted.is_none()).then(|| self.position(moves))?;
        let value = match position.outcome() {
            Some(Outcome::Won(_)) => Value::Lose(0),
            Some(Outcome::Tie) => Value::Tie,
            None => return (self.rules == Rules::CLASSIC).then(|| engine::analyse_classic(&position)),
        };
        // There is no move after the end, so `best` means nothing.
        Some(Analysis { rating: Rating::Proven(value), best: Square::at(0, 0) })
    }

    fn find(&self, moves: &[Square]) -> Option<usize> {
        self.reports.iter().position(|(known, _)| known == moves)
    }
}

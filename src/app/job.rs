//! Work for the engine, and its form as numbers for the trip to a worker and back.

use crate::engine::{Analysis, Engine, Level, Rating, Report, Value};
use crate::rules::{Position, Rules, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Move(Level),
    /// For the coach.
    Analyse,
}

const TASKS: [Task; 5] = [
    Task::Move(Level::Easy),
    Task::Move(Level::Medium),
    Task::Move(Level::Hard),
    Task::Move(Level::Best),
    Task::Analyse,
];

/// A question about one unfinished position. An answer is used only while the app still has the very same
/// question, so a late one can never land in the wrong game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Job {
    pub task: Task,
    pub rules: Rules,
    pub moves: Vec<Square>,
}

impl Job {
    /// The time that it may take.
    pub fn millis(&self) -> f32 {
        match self.task {
            Task::Move(_) => 1000.0,
            Task::Analyse => 200.0,
        }
    }

    /// `spent` is as for [`Engine::choose`].
    pub fn run(&self, engine: &mut Engine, spent: &dyn Fn() -> f32) -> Report {
        let position = Position::from_moves(self.rules, &self.moves);
        match self.task {
            Task::Move(level) => {
                let best = engine.choose(&position, level, spent).expect("the game is over");
                Analysis { rating: Rating::Estimate(0), best }.into()
            }
            Task::Analyse => engine.analyse(&position, spent),
        }
    }

    pub fn pack(&self) -> Vec<i16> {
        let task = TASKS.iter().position(|&task| task == self.task).unwrap_or_default();
        let mut numbers = vec![
            task as i16,
            self.rules.columns().into(),
            self.rules.rows().into(),
            self.rules.line().into(),
        ];
        self.pack_squares(&self.moves, &mut numbers);
        numbers
    }

    pub fn unpack(numbers: &[i16]) -> Option<Self> {
        let &[task, columns, rows, line, ref moves @ ..] = numbers else { return None };
        let rules = Rules::new(columns as u8, rows as u8, line as u8)?;
        Some(Self { task: *TASKS.get(task as usize)?, rules, moves: unpack_squares(rules, moves) })
    }

    pub fn pack_answer(&self, answer: &Report) -> Vec<i16> {
        let (kind, number) = match answer.analysis.rating {
            Rating::Proven(Value::Win(moves)) => (0, moves.into()),
            Rating::Proven(Value::Tie) => (1, 0),
            Rating::Proven(Value::Lose(moves)) => (2, moves.into()),
            Rating::Estimate(score) => (3, score),
        };
        let mut numbers = vec![kind, number];
        self.pack_squares(&answer.shortlist, &mut numbers);
        numbers
    }

    pub fn unpack_answer(&self, numbers: &[i16]) -> Option<Report> {
        let &[kind, number, ref squares @ ..] = numbers else { return None };
        let rating = match kind {
            0 => Rating::Proven(Value::Win(number as u8)),
            1 => Rating::Proven(Value::Tie),
            2 => Rating::Proven(Value::Lose(number as u8)),
            _ => Rating::Estimate(number),
        };
        let shortlist = unpack_squares(self.rules, squares);
        Some(Report { analysis: Analysis { rating, best: *shortlist.first()? }, shortlist })
    }

    fn pack_squares(&self, squares: &[Square], numbers: &mut Vec<i16>) {
        for &square in squares {
            numbers.push(self.rules.index(square) as i16);
        }
    }
}

fn unpack_squares(rules: Rules, numbers: &[i16]) -> Vec<Square> {
    numbers.iter().map(|&index| rules.square(index as usize)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::square;

    #[test]
    fn jobs_and_answers_survive_the_trip() {
        for task in TASKS {
            let job =
                Job { task, rules: Rules::new(19, 7, 6).unwrap(), moves: vec![square("s7"), square("a2")] };
            assert_eq!(Job::unpack(&job.pack()).as_ref(), Some(&job));
            let proven = [Value::Win(3), Value::Tie, Value::Lose(200)].map(Rating::Proven);
            for rating in proven.into_iter().chain([Rating::Estimate(-9000)]) {
                let analysis = Analysis { rating, best: square("r6") };
                let answer = Report { analysis, shortlist: vec![analysis.best, square("a1")] };
                assert_eq!(job.unpack_answer(&job.pack_answer(&answer)), Some(answer));
            }
        }
    }
}

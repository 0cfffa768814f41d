//! What the page asks the engine and what it gets back, and their form as numbers for the trip to a worker.

use tictac_rules::{Game, Position, Rules, Square, Variant};

use crate::{Analysis, Effort, Engine, Level, Rating, Report, Strength, Study, Value, is_solved};

/// What is wanted for a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Task {
    /// The move that this level plays.
    Move(Level),
    /// The top level's move at gomoku, at this strength.
    MoveAt(Strength),
    /// A rating and the best moves, for hints and values.
    Analyse,
    /// The same, for a review.
    Study(Study),
    /// The reply in a puzzle, whose solver has just moved and has so many moves left: at least 1.
    ///
    /// If the side to move loses within so many, the rating says exactly how soon, and the move lasts that long.
    /// Otherwise the move is proven to survive them, and the rating is the best that is known. Neither depends on
    /// the budget. If the number is too large to search, the answer is as for [`Self::Analyse`].
    Defend(u8),
}

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Best];

/// The positions a second below which a study is cut short. A slow phone does several times as many.
const SLOWEST: u32 = 25_000;

/// A question about one unfinished position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// What is wanted.
    pub task: Task,
    /// What is being played.
    pub rules: Rules,
    /// The legal moves that lead to the position.
    pub moves: Vec<Square>,
}

/// The answer to a [`Question`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// To [`Task::Move`].
    Move(Square),
    /// To the tasks that are not moves.
    Report(Report),
}

impl Question {
    /// The time that it may take.
    pub fn millis(&self) -> u32 {
        match self.task {
            Task::Move(_) => 1000,
            // It stops at its number of positions, for which a slow phone needs longer.
            Task::MoveAt(_) => 3000,
            Task::Analyse => 200,
            Task::Study(Study { effort: Effort::Thousands(thousands), .. }) => {
                u32::from(thousands) * (1_000_000 / SLOWEST)
            }
            Task::Study(Study { effort: Effort::Tenths(tenths), .. }) => u32::from(tenths) * 100,
            Task::Defend(_) => 300,
        }
    }

    /// Whether it is usually answered sooner than another engine could be started.
    pub fn is_brief(&self) -> bool {
        matches!(self.task, Task::Study(Study { effort: Effort::Thousands(..=100), .. }))
            || self.millis() <= 300
    }

    /// The engine's answer. `spent` is as for [`Engine::choose`].
    pub fn answer(&self, engine: &mut Engine, spent: &dyn Fn() -> f32) -> Answer {
        let position = Position::from_moves(self.rules, &self.moves);
        match &self.task {
            Task::Move(level) => {
                Answer::Move(engine.choose(&position, *level, spent).expect("an unfinished game"))
            }
            Task::MoveAt(strength) => Answer::Move(engine.think(&position, *strength, spent).best),
            Task::Analyse => Answer::Report(engine.analyse(&position, spent)),
            Task::Study(study) => Answer::Report(engine.study(&position, study, spent)),
            Task::Defend(limit) => Answer::Report(engine.defend(&position, *limit, spent)),
        }
    }

    /// The kind of task and two numbers for it; the variant, columns, rows and line; and then two lists of squares:
    /// the moves, and any that are left out.
    pub fn encode(&self) -> Vec<i16> {
        let Self { task, rules, moves } = self;
        let (task, except): (_, &[_]) = match task {
            Task::Move(level) => ([MOVE, *level as i16, 0], &[]),
            Task::MoveAt(strength) => ([MOVE_AT, strength.number().into(), 0], &[]),
            Task::Analyse => ([ANALYSE, 0, 0], &[]),
            Task::Defend(limit) => ([DEFEND, (*limit).into(), 0], &[]),
            Task::Study(Study { effort, except, with_sequel }) => match *effort {
                Effort::Thousands(count) => ([THOUSANDS, count.cast_signed(), (*with_sequel).into()], except),
                Effort::Tenths(count) => ([TENTHS, count.cast_signed(), (*with_sequel).into()], except),
            },
        };
        let board = [rules.variant() as u8, rules.columns(), rules.rows(), rules.line()].map(i16::from);
        with_lists([&task[..], &board].concat(), moves, except)
    }

    /// Returns `None` unless the numbers are a question about a legal, unfinished game.
    pub fn decode(numbers: &[i16]) -> Option<Self> {
        let (&[kind, number, flag, variant, columns, rows, line], lists) = numbers.split_first_chunk()?;
        let [small, variant, columns, rows, line] =
            [number, variant, columns, rows, line].map(|number| u8::try_from(number).ok());
        let rules =
            Rules::new(columns?, rows?, line?)?.with_variant(*Variant::ALL.get(usize::from(variant?))?)?;
        let ((moves, except), mut game) = (decode_lists(lists)?, Game::new(rules));
        for &square in &moves {
            game.play(square).ok()?;
        }
        let has_move = !game.position().moves_where(|square| !except.contains(&square)).is_empty();
        let is_possible = has_move && (except.is_empty() || !is_solved(rules));
        let study = |effort| Task::Study(Study { effort, except, with_sequel: flag != 0 });
        let task = match kind {
            MOVE => Task::Move(*LEVELS.get(usize::from(small?))?),
            MOVE_AT if rules.is_gomoku() => Task::MoveAt(Strength::new(small?)?),
            ANALYSE => Task::Analyse,
            DEFEND => Task::Defend(small?.max(1)),
            THOUSANDS => study(Effort::Thousands(number.cast_unsigned())),
            TENTHS => study(Effort::Tenths(number.cast_unsigned())),
            _ => return None,
        };
        is_possible.then_some(Self { task, rules, moves })
    }
}

// The first number of a question or an answer says what kind it is.
const MOVE: i16 = 0;
const MOVE_AT: i16 = 1;
const ANALYSE: i16 = 2;
const DEFEND: i16 = 3;
const THOUSANDS: i16 = 4;
const TENTHS: i16 = 5;

const WIN: i16 = 1;
const TIE: i16 = 2;
const LOSE: i16 = 3;
const ESTIMATE: i16 = 4;

impl Answer {
    /// The kind of answer, and then a square, or a rating's number, the shortlist and the sequel.
    pub fn encode(&self) -> Vec<i16> {
        let report = match self {
            Self::Move(square) => return vec![MOVE, encode_square(square)],
            Self::Report(report) => report,
        };
        let head = match report.analysis.rating {
            Rating::Proven(Value::Win(moves)) => [WIN, moves.into()],
            Rating::Proven(Value::Tie) => [TIE, 0],
            Rating::Proven(Value::Lose(moves)) => [LOSE, moves.into()],
            Rating::Estimate(score) => [ESTIMATE, score],
        };
        with_lists(head.to_vec(), &report.shortlist, &report.sequel)
    }

    /// Returns `None` unless the numbers are an answer.
    pub fn decode(numbers: &[i16]) -> Option<Self> {
        let (&[kind, number], lists) = numbers.split_first_chunk()?;
        let rating = match kind {
            MOVE => return decode_square(&number).map(Self::Move),
            WIN => Rating::Proven(Value::Win(number.try_into().ok()?)),
            TIE => Rating::Proven(Value::Tie),
            LOSE => Rating::Proven(Value::Lose(number.try_into().ok()?)),
            ESTIMATE => Rating::Estimate(number),
            _ => return None,
        };
        let (shortlist, sequel) = decode_lists(lists)?;
        Some(Self::Report(Report {
            analysis: Analysis { rating, best: *shortlist.first()? },
            shortlist,
            sequel,
        }))
    }
}

/// Adds the length of the first list, and then both.
fn with_lists(mut numbers: Vec<i16>, first: &[Square], second: &[Square]) -> Vec<i16> {
    numbers.push(first.len() as i16);
    numbers.extend(first.iter().chain(second).map(encode_square));
    numbers
}

fn decode_lists(numbers: &[i16]) -> Option<(Vec<Square>, Vec<Square>)> {
    let (&length, squares) = numbers.split_first()?;
    let (first, second) = squares.split_at_checked(length.try_into().ok()?)?;
    let decode = |list: &[i16]| list.iter().map(decode_square).collect::<Option<Vec<_>>>();
    Some((decode(first)?, decode(second)?))
}

fn encode_square(square: &Square) -> i16 {
    i16::from_le_bytes([square.column(), square.row()])
}

fn decode_square(number: &i16) -> Option<Square> {
    let [column, row] = number.to_le_bytes();
    Square::new(column, row)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{game, square};

    #[test]
    fn questions_and_answers_survive_the_trip() {
        let study = |effort, except, with_sequel| Task::Study(Study { effort, except, with_sequel });
        let others = [
            Task::Analyse,
            study(Effort::Thousands(40_000), vec![square("b1"), square("c9")], false),
            study(Effort::Tenths(3), Vec::new(), true),
        ];
        let moves = LEVELS.map(Task::Move).into_iter().chain(Strength::EACH.map(Task::MoveAt));
        for task in moves.chain([1, 4, u8::MAX].map(Task::Defend)).chain(others) {
            let rules = Rules::new(19, 9, 5).unwrap();
            let question = Question { task, rules, moves: vec![square("s7"), square("a2")] };
            assert_eq!(Question::decode(&question.encode()), Some(question));
        }
        let proven = [Value::Win(3), Value::Tie, Value::Lose(200)].map(Rating::Proven);
        let reports = proven.into_iter().chain([Rating::Estimate(-9000)]).map(|rating| {
            let analysis = Analysis { rating, best: square("r6") };
            Answer::Report(Report {
                analysis,
                shortlist: vec![analysis.best, square("a1")],
                sequel: vec![square("b2")],
            })
        });
        for answer in reports.chain([Answer::Move(square("t20"))]) {
            assert_eq!(Answer::decode(&answer.encode()), Some(answer));
        }
    }

    #[test]
    fn numbers_that_are_no_question_or_answer_are_refused() {
        let moves = game(Rules::CLASSIC, "a1 a2 b1 b2 c1").moves().to_vec();
        let finished = Question { task: Task::Analyse, rules: Rules::CLASSIC, moves }.encode();
        for numbers in [
            &[][..],
            &[9, 0, 0, 0, 3, 3, 3, 0],
            &[DEFEND, 256, 0, 0, 3, 3, 3, 0],
            &[MOVE, 0, 0, 99, 3, 3, 3, 0],
            &[MOVE, 0, 0, 0, 259, 3, 3, 0],
            &[MOVE, 0, 0, 0, 3, 3, 3, 2, 1, 1],
            &[MOVE, 0, 0, 0, 3, 3, 3, 2, 1],
            &[THOUSANDS, 1, 0, 0, 3, 3, 3, 0, 1],
            &finished,
        ] {
            assert_eq!(Question::decode(numbers), None, "{numbers:?}");
        }
        for numbers in [&[][..], &[MOVE, -1], &[WIN, 3], &[WIN, 300, 1, 0], &[9, 0, 1, 0]] {
            assert_eq!(Answer::decode(numbers), None, "{numbers:?}");
        }
    }
}

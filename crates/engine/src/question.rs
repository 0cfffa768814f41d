//! What the page asks the engine and what it gets back, and their form as numbers for the trip to a worker.

use tictac_rules::{Game, Position, Rules, Square, Variant};

use crate::{Analysis, Engine, Level, Rating, Report, Strength, Value};

/// What is wanted for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    /// The move that this level plays.
    Move(Level),
    /// The top level's move at gomoku, at this strength.
    MoveAt(Strength),
    /// A rating and the best moves, for the coach.
    Analyse,
    /// The reply in a puzzle, whose solver has just moved and has so many moves left: at least 1.
    ///
    /// If the side to move loses within so many, the rating says exactly how soon, and the move lasts that long.
    /// Otherwise the move is proven to survive them, and the rating is the best that is known. Neither depends on
    /// the budget. If the number is too large to search, the answer is as for [`Self::Analyse`].
    Defend(u8),
}

/// The tasks that carry no number. [`Task::Defend`] is encoded as its number, negated, and
/// [`Task::MoveAt`] as its number after [`STRENGTHS`].
const TASKS: [Task; 5] = [
    Task::Move(Level::Easy),
    Task::Move(Level::Medium),
    Task::Move(Level::Hard),
    Task::Move(Level::Best),
    Task::Analyse,
];

const STRENGTHS: u8 = 100;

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
    /// To [`Task::Analyse`] and [`Task::Defend`].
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
            Task::Defend(_) => 300,
        }
    }

    /// The engine's answer. `spent` is as for [`Engine::choose`].
    pub fn answer(&self, engine: &mut Engine, spent: &dyn Fn() -> f32) -> Answer {
        let position = Position::from_moves(self.rules, &self.moves);
        match self.task {
            Task::Move(level) => {
                Answer::Move(engine.choose(&position, level, spent).expect("an unfinished game"))
            }
            Task::MoveAt(strength) => Answer::Move(engine.choose_at(&position, strength, spent)),
            Task::Analyse => Answer::Report(engine.analyse(&position, spent)),
            Task::Defend(limit) => Answer::Report(engine.defend(&position, limit, spent)),
        }
    }

    /// The task, the variant, the columns, rows and line, and then the moves.
    pub fn encode(&self) -> Vec<i16> {
        let Self { task, rules, moves } = self;
        let task = match *task {
            Task::Defend(limit) => -i16::from(limit.max(1)),
            Task::MoveAt(strength) => (STRENGTHS + strength.number()).into(),
            _ => TASKS.iter().position(|listed| listed == task).expect("a listed task") as i16,
        };
        let board = [rules.variant() as u8, rules.columns(), rules.rows(), rules.line()].map(i16::from);
        [task].into_iter().chain(board).chain(moves.iter().map(encode_square)).collect()
    }

    /// Returns `None` unless the numbers are a question about a legal, unfinished game.
    pub fn decode(numbers: &[i16]) -> Option<Self> {
        let (head, moves) = numbers.split_first_chunk()?;
        let [task, variant, columns, rows, line] = head.map(|number| u8::try_from(number).ok());
        let rules =
            Rules::new(columns?, rows?, line?)?.with_variant(*Variant::ALL.get(usize::from(variant?))?)?;
        let mut game = Game::new(rules);
        for number in moves {
            game.play(decode_square(number)?).ok()?;
        }
        let task = match head[0] {
            ..0 => Task::Defend(head[0].unsigned_abs().try_into().ok()?),
            _ if task? > STRENGTHS && rules.is_gomoku() => Task::MoveAt(Strength::new(task? - STRENGTHS)?),
            _ => *TASKS.get(usize::from(task?))?,
        };
        game.position().outcome().is_none().then(|| Self { task, rules, moves: game.moves().to_vec() })
    }
}

// The first number of an answer says what follows: a square, or a rating's number and then the shortlist.
const MOVE: i16 = 0;
const WIN: i16 = 1;
const TIE: i16 = 2;
const LOSE: i16 = 3;
const ESTIMATE: i16 = 4;

impl Answer {
    /// The answer as numbers.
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
        head.into_iter().chain(report.shortlist.iter().map(encode_square)).collect()
    }

    /// Returns `None` unless the numbers are an answer.
    pub fn decode(numbers: &[i16]) -> Option<Self> {
        let (&[kind, number], squares) = numbers.split_first_chunk()?;
        let rating = match kind {
            MOVE => return decode_square(&number).map(Self::Move),
            WIN => Rating::Proven(Value::Win(number.try_into().ok()?)),
            TIE => Rating::Proven(Value::Tie),
            LOSE => Rating::Proven(Value::Lose(number.try_into().ok()?)),
            ESTIMATE => Rating::Estimate(number),
            _ => return None,
        };
        let shortlist: Vec<_> = squares.iter().map(decode_square).collect::<Option<_>>()?;
        Some(Self::Report(Report { analysis: Analysis { rating, best: *shortlist.first()? }, shortlist }))
    }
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
        for task in
            TASKS.into_iter().chain([1, 4, u8::MAX].map(Task::Defend)).chain(Strength::EACH.map(Task::MoveAt))
        {
            let rules = Rules::new(19, 9, 5).unwrap();
            let question = Question { task, rules, moves: vec![square("s7"), square("a2")] };
            assert_eq!(Question::decode(&question.encode()), Some(question));
        }
        let proven = [Value::Win(3), Value::Tie, Value::Lose(200)].map(Rating::Proven);
        let reports = proven.into_iter().chain([Rating::Estimate(-9000)]).map(|rating| {
            let analysis = Analysis { rating, best: square("r6") };
            Answer::Report(Report { analysis, shortlist: vec![analysis.best, square("a1")] })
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
            &[9, 0, 3, 3, 3],
            &[-256, 0, 3, 3, 3],
            &[0, 99, 3, 3, 3],
            &[0, 0, 259, 3, 3],
            &[0, 0, 3, 3, 3, 1, 1],
            &finished,
        ] {
            assert_eq!(Question::decode(numbers), None, "{numbers:?}");
        }
        for numbers in [&[][..], &[MOVE, -1], &[WIN, 3], &[WIN, 300, 0], &[9, 0, 0]] {
            assert_eq!(Answer::decode(numbers), None, "{numbers:?}");
        }
    }
}

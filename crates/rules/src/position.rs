//! The marks on a board at one moment.

use std::{error::Error, fmt};

use crate::{DIRECTIONS, Line, Mark, Rules, Square};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side won.
    Won(Mark),
    /// The board filled up without a line.
    Tie,
}

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The board has no such square.
    OffBoard,
    /// The square already holds a mark.
    Taken,
    /// The game has ended.
    GameOver,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OffBoard => "the square is off the board",
            Self::Taken => "the square is already taken",
            Self::GameOver => "the game is over",
        })
    }
}

impl Error for IllegalMove {}

/// A board that legal play can reach.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    rules: Rules,
    cells: Vec<Option<Mark>>,
    turn: Mark,
    free: usize,
    outcome: Option<Outcome>,
}

impl Position {
    /// An empty board.
    pub fn new(rules: Rules) -> Self {
        Self { rules, cells: vec![None; rules.area()], turn: Mark::X, free: rules.area(), outcome: None }
    }

    /// The board's size and line length.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The mark on a square: `None` if it is free or off the board.
    pub fn mark(&self, square: Square) -> Option<Mark> {
        if self.rules.contains(square) { self.cells[self.rules.index(square)] } else { None }
    }

    /// Who moves next, or would if the game were not over.
    pub fn turn(&self) -> Mark {
        self.turn
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The squares that can be played, in reading order. There are none after the end.
    pub fn legal_moves(&self) -> Vec<Square> {
        self.moves_where(|_| true)
    }

    /// Puts the next mark on `square`. An illegal move changes nothing.
    pub fn play(&mut self, square: Square) -> Result<(), IllegalMove> {
        self.check(square)?;
        let mark = self.turn();
        self.cells[self.rules.index(square)] = Some(mark);
        (self.turn, self.free) = (mark.other(), self.free - 1);
        if !self.lines_through(square, mark).is_empty() {
            self.outcome = Some(Outcome::Won(self.rules.variant().winner(mark)));
        } else if self.free == 0 {
            self.outcome = Some(Outcome::Tie);
        }
        Ok(())
    }
}

#[doc(hidden)]
impl Position {
    /// Whether the side to move may play `square`.
    pub fn check(&self, square: Square) -> Result<(), IllegalMove> {
        if self.outcome.is_some() {
            Err(IllegalMove::GameOver)
        } else if !self.rules.contains(square) {
            Err(IllegalMove::OffBoard)
        } else if self.mark(square).is_some() {
            Err(IllegalMove::Taken)
        } else {
            Ok(())
        }
    }

    /// The position after moves that the caller knows to be legal.
    pub fn from_moves(rules: Rules, moves: &[Square]) -> Self {
        let mut position = Self::new(rules);
        for &square in moves {
            position.play(square).expect("a legal move");
        }
        position
    }

    /// The position after a move that the caller knows to be legal.
    pub fn after(&self, square: Square) -> Self {
        let mut next = self.clone();
        next.play(square).expect("a legal move");
        next
    }

    /// The same board with the other side to move, for asking what that side threatens.
    pub fn passed(&self) -> Self {
        Self { turn: self.turn.other(), ..self.clone() }
    }

    /// The squares that `mark` holds, one bit each in reading order, on a board of up to 64.
    pub fn bits(&self, mark: Mark) -> u64 {
        self.cells.iter().rfold(0, |bits, &cell| bits << 1 | u64::from(cell == Some(mark)))
    }

    /// The legal moves that pass a test, in reading order.
    pub fn moves_where(&self, test: impl Fn(Square) -> bool) -> Vec<Square> {
        self.rules.squares().filter(|&square| self.check(square).is_ok() && test(square)).collect()
    }

    /// The free squares on which `mark` would complete a line.
    pub fn completing_moves(&self, mark: Mark) -> Vec<Square> {
        self.moves_where(|square| !self.lines_through(square, mark).is_empty())
    }

    /// The lines that `mark` has through `square`, or would have by playing there.
    pub fn lines_through(&self, square: Square, mark: Mark) -> Vec<Line> {
        let end = |direction| {
            let mut end = square;
            while let Some(next) =
                self.rules.step(end, direction).filter(|&next| self.mark(next) == Some(mark))
            {
                end = next;
            }
            end
        };
        let runs = DIRECTIONS
            .into_iter()
            .map(|(right, down)| Line { from: end((-right, -down)), to: end((right, down)) });
        runs.filter(|run| self.rules.variant().is_line(run.length(), self.rules.line())).collect()
    }
}

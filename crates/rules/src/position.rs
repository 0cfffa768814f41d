//! The marks on a board at one moment.

use std::{error::Error, fmt};

use crate::variant::Memory;
use crate::{Ages, Boards, DIRECTIONS, Line, Mark, Rules, SmallBoard, Square};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side won.
    Won(Mark),
    /// The moves ran out without a line.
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
    /// In the ultimate game, the square is in a small board that may not be played in now.
    WrongBoard,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::OffBoard => "the square is off the board",
            Self::Taken => "the square is already taken",
            Self::GameOver => "the game is over",
            Self::WrongBoard => "the square is in the wrong small board",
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
    moves_left: usize,
    memory: Memory,
    outcome: Option<Outcome>,
}

impl Position {
    /// An empty board.
    pub fn new(rules: Rules) -> Self {
        let (moves_left, memory) = (rules.variant().most_moves(rules), rules.variant().memory());
        Self { rules, cells: vec![None; rules.area()], turn: Mark::X, moves_left, memory, outcome: None }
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
        (self.turn, self.moves_left) = (mark.other(), self.moves_left - 1);
        match &mut self.memory {
            Memory::Nothing => {}
            Memory::Ages(ages) => {
                if let Some(oldest) = ages.add(square, mark) {
                    self.cells[self.rules.index(oldest)] = None;
                }
            }
            Memory::Boards(boards) => boards.add(square, mark),
        }
        if !self.lines_through(square, mark).is_empty() {
            self.outcome = Some(Outcome::Won(self.rules.variant().winner(mark)));
        } else if self.moves_left == 0 || self.boards().is_some_and(Boards::all_closed) {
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
        } else if self.boards().is_some_and(|boards| !boards.allows(SmallBoard::holding(square))) {
            Err(IllegalMove::WrongBoard)
        } else {
            Ok(())
        }
    }

    /// The game is a tie after so many more moves, at the latest.
    pub fn moves_left(&self) -> usize {
        self.moves_left
    }

    /// The small boards, in a game that has them.
    pub fn boards(&self) -> Option<&Boards> {
        if let Memory::Boards(boards) = &self.memory { Some(boards) } else { None }
    }

    /// The order of the marks, in a game where it matters.
    pub fn ages(&self) -> Option<&Ages> {
        if let Memory::Ages(ages) = &self.memory { Some(ages) } else { None }
    }

    /// The square that `mark` gives up with its next move, if any.
    pub fn fading(&self, mark: Mark) -> Option<Square> {
        self.ages()?.fading(mark)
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
        if let Some(boards) = self.boards() {
            return boards.lines_through(square, mark);
        }
        let given_up = self.fading(mark).filter(|_| self.mark(square) != Some(mark));
        let is_held = |square: &Square| self.mark(*square) == Some(mark) && Some(*square) != given_up;
        let end = |direction| {
            let mut end = square;
            while let Some(next) = self.rules.step(end, direction).filter(is_held) {
                end = next;
            }
            end
        };
        let runs = DIRECTIONS
            .into_iter()
            .map(|(right, down)| Line { from: end((-right, -down)), to: end((right, down)) });
        runs.filter(|run| self.rules.is_line(run.length())).collect()
    }
}

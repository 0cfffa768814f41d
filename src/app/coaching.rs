//! What the player has asked of the coach, and the advice that comes of it.

use tictac_engine::{Rating, Report};
use tictac_rules::{Game, Outcome, Rules, Square};

use crate::coach::{self, Analyses, Grade, Hint};
use crate::session::Round;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    /// Gives the idea, then the square, and then puts the hint away.
    Hint,
    /// Opens or closes the review.
    Review,
    /// Goes to the move with this index, if there is one.
    GoTo(usize),
    /// Shows this side of the move, or goes back to its cause.
    Show(Aspect),
    /// Cancels the engine's work.
    Stop,
}

/// What the player is doing. It goes back to playing whenever the board changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mode {
    Playing,
    Hinting(Reveal),
    /// A review that follows the decisive move, as the engine finds it.
    FindingMistake,
    /// A review at the move with this index.
    Reviewing(usize, Aspect),
}

/// How much of a hint is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reveal {
    Idea,
    Square,
}

/// What a review shows of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    Cause,
    /// The best play from there, replayed to the end.
    Punishment,
    Answer,
}

/// What the coach has to show, with the answers that there are so far.
pub enum Advice {
    None,
    Hint(Hint, Reveal),
    Review(Review),
}

pub struct Review {
    pub grades: Vec<Option<Grade>>,
    /// The index of the move being looked at.
    pub at: usize,
    pub aspect: Aspect,
    /// A copy to show, so that the real game is never touched.
    pub board: Game,
}

impl Review {
    pub fn grade(&self) -> Option<&Grade> {
        self.grades[self.at].as_ref()
    }
}

pub struct Coaching {
    pub advice: Advice,
    pub values: Vec<(Square, Rating)>,
    mode: Mode,
    analyses: Analyses,
    stopped: bool,
}

impl Coaching {
    pub(super) fn new(rules: Rules) -> Self {
        let (mode, analyses) = (Mode::Playing, Analyses::new(rules));
        Self { advice: Advice::None, values: Vec::new(), mode, analyses, stopped: false }
    }

    pub fn review(&self) -> Option<&Review> {
        match &self.advice {
            Advice::Review(review) => Some(review),
            Advice::None | Advice::Hint(..) => None,
        }
    }

    /// The position that the engine should analyse next.
    pub fn wanted(&self) -> Option<&[Square]> {
        self.analyses.wanted().filter(|_| !self.stopped)
    }

    /// While the engine is at work, the number of answers so far and the number needed.
    pub fn progress(&self) -> Option<(usize, usize)> {
        self.wanted().map(|_| self.analyses.progress())
    }

    pub(super) fn learn(&mut self, moves: &[Square], report: Report) {
        self.analyses.insert(moves, report);
    }

    /// The player has asked for values, which is new work.
    pub(super) fn allow_values(&mut self) {
        self.stopped = false;
    }

    pub(super) fn request(&mut self, request: Request, round: &Round) {
        use Mode::*;
        let over = round.is_over();
        let (mode, stopped) = match (request, self.mode, &self.advice) {
            (Request::Hint, Playing, _) if round.may_be_helped() => (Hinting(Reveal::Idea), false),
            (Request::Hint, Hinting(Reveal::Idea), _) => (Hinting(Reveal::Square), false),
            (Request::Hint, Hinting(Reveal::Square), _) => (Playing, false),
            (Request::Review, Playing, _) if over => (FindingMistake, false),
            (Request::Review, FindingMistake | Reviewing(..), _) => (Playing, false),
            (Request::GoTo(index), _, Advice::Review(review)) if index < review.grades.len() => {
                (Reviewing(index, Aspect::Cause), self.stopped)
            }
            (Request::Show(aspect), mode, Advice::Review(review)) => {
                let again = mode == Reviewing(review.at, aspect);
                let next = Reviewing(review.at, if again { Aspect::Cause } else { aspect });
                (next, self.stopped && aspect != Aspect::Punishment)
            }
            (Request::Stop, Hinting(_), Advice::None) => (Playing, true),
            (Request::Stop, mode, _) => (mode, true),
            (Request::Hint | Request::Review | Request::GoTo(_) | Request::Show(_), ..) => return,
        };
        (self.mode, self.stopped) = (mode, stopped);
    }

    /// Works out the advice again, from the answers that there are.
    pub(super) fn advise(&mut self, round: &Round, show_values: bool) {
        let (analyses, game) = (&mut self.analyses, &round.game);
        analyses.begin_questions();
        self.advice = match self.mode {
            Mode::Playing => Advice::None,
            Mode::Hinting(reveal) => {
                coach::hint(analyses, game.moves()).map_or(Advice::None, |hint| Advice::Hint(hint, reveal))
            }
            Mode::FindingMistake => Advice::Review(review(analyses, game, None, Aspect::Cause)),
            Mode::Reviewing(at, aspect) => Advice::Review(review(analyses, game, Some(at), aspect)),
        };
        let show_values = show_values && round.may_be_helped();
        self.values = if show_values { coach::values(analyses, game.moves()) } else { Vec::new() };
    }
}

fn review(analyses: &mut Analyses, game: &Game, at: Option<usize>, aspect: Aspect) -> Review {
    let moves = game.moves();
    // Asked first, so that the player does not wait for the rest of the game to be graded.
    let punished = at.filter(|_| aspect == Aspect::Punishment);
    let line = punished.and_then(|at| coach::punishment(analyses, &moves[..=at]));

    let grades = coach::grades(analyses, moves);
    let loser = match game.position().outcome() {
        Some(Outcome::Won(winner)) => Some(winner.other()),
        Some(Outcome::Tie) | None => None,
    };
    let at = at.or_else(|| coach::decisive(&grades, loser)).unwrap_or(moves.len() - 1);
    let (aspect, shown) = match (aspect, &line) {
        (Aspect::Punishment, Some(line)) => (aspect, line.as_slice()),
        (Aspect::Punishment, None) | (Aspect::Cause, _) => (Aspect::Cause, &moves[..=at]),
        (Aspect::Answer, _) => (aspect, &moves[..at]),
    };
    Review { grades, at, aspect, board: Game::from_moves(game.rules(), shown) }
}

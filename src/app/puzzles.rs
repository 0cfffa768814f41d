//! Puzzles take the board for a while. The player's own game waits, untouched.

use tictac_engine::{Answer, Question, Rating, Value, classic, is_solved};
use tictac_rules::{Game, Position};

use super::{Action, App, Choice, Coaching, Dialog, Effect, GamesRequest, News, Notice, Request};
use crate::format::link::PuzzleLink;
use crate::puzzle::{Attempt, Goal, Pack, Phase, Puzzle, daily};
use crate::session::{Name, Progress};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzleRequest {
    /// Goes on to the first puzzle that is not solved.
    Continue,
    /// Goes to this one, by way of its chapter's opening if that is new to the player.
    Go(u32),
    Link(PuzzleLink),
    Chapters,
    Leave,
    /// The text of the pack, unless it could not be fetched.
    Arrived(Option<String>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Numbered(u32),
    /// It counts for the day on which it was opened, even if it is solved after midnight.
    Daily {
        day: u32,
    },
    Review,
}

impl Source {
    pub fn number(self) -> Option<u32> {
        match self {
            Self::Numbered(number) => Some(number),
            Self::Daily { day } => Some(daily::number(day)),
            Self::Review => None,
        }
    }

    pub fn link(self) -> Option<PuzzleLink> {
        match self {
            Self::Numbered(number) => Some(PuzzleLink::Number(number)),
            Self::Daily { .. } => Some(PuzzleLink::Daily),
            Self::Review => None,
        }
    }
}

/// A puzzle on the board.
pub struct Solving {
    pub source: Source,
    pub attempt: Attempt,
    /// Whatever the coach was doing with the player's own game.
    pub(super) set_aside: Coaching,
}

#[derive(Default)]
pub struct Puzzles {
    /// It is fetched when it is first wanted.
    pub pack: Option<Pack>,
    wanted: Option<PuzzleRequest>,
    pub progress: Progress,
    pub today: u32,
}

impl App {
    pub(super) fn manage_puzzles(&mut self, request: PuzzleRequest) -> Option<Effect> {
        self.read_progress();
        let Puzzles { pack, progress, today, .. } = &self.puzzles;
        match (request, pack) {
            (PuzzleRequest::Leave, _) => self.leave_puzzle(),
            (PuzzleRequest::Arrived(text), _) => {
                self.puzzles.pack = text.as_deref().and_then(Pack::read);
                let wanted = self.puzzles.wanted.take()?;
                if self.puzzles.pack.is_some() {
                    return self.manage_puzzles(wanted);
                }
                self.notices.add(Notice::NotLoaded);
            }
            (request, None) => {
                self.puzzles.wanted = Some(request);
                return Some(Effect::LoadPuzzles);
            }
            (PuzzleRequest::Continue, Some(pack)) => {
                let unsolved = (1..=pack.count()).find(|number| !progress.solved.contains(number));
                return self.manage_puzzles(unsolved.map_or(PuzzleRequest::Chapters, PuzzleRequest::Go));
            }
            (PuzzleRequest::Go(number), Some(pack)) => {
                let is_new = pack.place(number).is_some_and(|place| {
                    place.within == 1
                        && !place.chapter.numbers.clone().any(|number| progress.solved.contains(&number))
                });
                self.open_puzzle(Source::Numbered(number));
                self.dialog = is_new.then_some(Dialog::ChapterOpening);
            }
            (PuzzleRequest::Link(link), Some(pack)) => {
                match link {
                    PuzzleLink::Number(number @ 1..) if number <= pack.count() => {
                        self.open_puzzle(Source::Numbered(number))
                    }
                    PuzzleLink::Daily => self.open_puzzle(Source::Daily { day: *today }),
                    PuzzleLink::Number(number) => {
                        self.notices.add(Notice::NoPuzzle(number.to_string(), pack.count()))
                    }
                    PuzzleLink::Other(text) => self.notices.add(Notice::NoPuzzle(text, pack.count())),
                }
                return Some(Effect::ForgetLink);
            }
            (PuzzleRequest::Chapters, Some(_)) => self.open_dialog(Dialog::Chapters),
        }
        None
    }

    pub(super) fn read_progress(&mut self) {
        (self.puzzles.progress, self.puzzles.today) = (self.library.progress(), self.library.today());
    }

    fn open_puzzle(&mut self, source: Source) {
        if let Some(puzzle) = source.number().and_then(|number| self.puzzles.pack.as_ref()?.get(number)) {
            let attempt = Attempt::new(Name::random(&mut self.rng), puzzle, Vec::new());
            self.solve(source, attempt);
        }
    }

    /// Makes a puzzle of the position before the move that the review is at.
    pub(super) fn try_again(&mut self) {
        let Some(review) = self.coaching.review().filter(|_| self.can_retry()) else { return };
        let (Some(at), Some(grade), rules) = (review.at(), review.grade(), self.game().rules()) else {
            return;
        };
        let goal = match grade.before.rating {
            Rating::Proven(Value::Win(count)) if is_solved(rules) => Goal::Win(count),
            rating => Goal::Keep(rating),
        };
        let better = grade.mistake.as_ref().map(|_| (grade.before.best, grade.before.rating));
        let known = better.into_iter().chain(grade.failed.iter().copied()).collect();
        let puzzle = Puzzle { game: Game::from_moves(rules, &self.game().moves()[..at]), goal };
        let attempt = Attempt::new(Name::random(&mut self.rng), puzzle, known);
        self.solve(Source::Review, attempt);
    }

    fn solve(&mut self, source: Source, attempt: Attempt) {
        self.leave_puzzle();
        let set_aside = std::mem::replace(&mut self.coaching, Coaching::new(attempt.round.game.rules()));
        (self.solving, self.dialog) = (Some(Solving { source, attempt, set_aside }), None);
        self.board_changed(News::Opened);
    }

    pub(super) fn leave_puzzle(&mut self) {
        if let Some(solving) = self.solving.take() {
            self.coaching = solving.set_aside;
            self.board_changed(News::Opened);
        }
    }

    /// Gives a puzzle that is on the board the actions that are meant for it. Returns whether this was one. An
    /// action that is about games puts the puzzle away first.
    pub(super) fn apply_to_puzzle(&mut self, action: &Action) -> bool {
        let playable = |square| self.can_play(square);
        let played = match *action {
            Action::Play(square) if playable(square) => Some(square),
            Action::Aim(square) if playable(square) && self.aimed == Some(square) => Some(square),
            _ => None,
        };
        let Some(Solving { attempt, .. }) = &mut self.solving else { return false };
        let news = match (played, action) {
            (Some(square), _) => {
                attempt.play(square);
                News::Moved
            }
            (_, Action::Undo | Action::UndoMove) if self.aimed.is_some() => return false,
            (_, Action::Undo) if !attempt.has_moved() => {
                self.leave_puzzle();
                return true;
            }
            (_, Action::Undo | Action::UndoMove | Action::Restart) => {
                attempt.again();
                News::Opened
            }
            (_, Action::Coach(Request::Hint)) => {
                attempt.ask_for_hint();
                return true;
            }
            (_, Action::Redo | Action::Coach(_) | Action::TryAgain) => return true,
            (
                _,
                Action::Quit
                | Action::SetCustomBoard(..)
                | Action::Choose(
                    Choice::Opponent(_) | Choice::Rules(_) | Choice::Strength(_) | Choice::Side(_),
                )
                | Action::Games(GamesRequest::Choose(_)),
            ) => {
                self.leave_puzzle();
                return false;
            }
            _ => return false,
        };
        self.board_changed(news);
        true
    }

    /// Hands a puzzle the engine's answer, or on 3×3, works the answers out here. A puzzle that is solved is saved.
    pub(super) fn judge_puzzle(&mut self, answered: Option<(&Question, Answer)>) {
        let Some(Solving { attempt, source, .. }) = &mut self.solving else { return };
        if let Some((question, Answer::Report(report))) = answered
            && attempt.question().as_ref() == Some(question)
        {
            attempt.learn(report);
        }
        while let Some(Question { rules, moves, .. }) =
            attempt.question().filter(|question| classic::plays(question.rules))
        {
            attempt.learn(classic::analyse(&Position::from_moves(rules, &moves)).into());
        }
        if let Phase::Solved { .. } = attempt.phase {
            let days = if let Source::Daily { day } = *source { vec![day] } else { Vec::new() };
            self.library.add_progress(&Progress { solved: source.number().into_iter().collect(), days });
        }
        self.read_progress();
    }
}

//! The engine's answers so far. The coach never waits: when it needs an answer that is not here, it goes on without, and
//! the question is noted for the engine. So results appear as they come, and nothing has to be cancelled.

use tictac_engine::{Analysis, Limit, Question, Rating, Report, Study, Task, Value, classic};
use tictac_rules::{Game, Ply, Position, Rules, SetUp, Square, Symmetry};

/// The thousands of positions in a first look.
pub(crate) const GLANCE: u16 = 20;

pub struct Analyses {
    pub rules: Rules,
    /// With no moves. Every list of moves here is played from its start.
    start: Game,
    known: Vec<(Question, Report)>,
    /// The unanswered questions that can wait, and those that cannot.
    wanted: Vec<Question>,
    urgent: Vec<Question>,
    /// The work that has been asked for, and the part of it that is done.
    asked: usize,
    answered: usize,
}

/// Questions that can wait are put to the engine after all the others.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Need {
    Now,
    CanWait,
}

impl Analyses {
    /// For any game that starts as this one does.
    pub fn new(game: &Game) -> Self {
        let start = game.line(0);
        Self {
            rules: start.rules(),
            start,
            known: Vec::new(),
            wanted: Vec::new(),
            urgent: Vec::new(),
            asked: 0,
            answered: 0,
        }
    }

    pub fn suits(&self, game: &Game) -> bool {
        self.start.start() == game.start()
    }

    /// Carries what is known over to the same game on a board that is mirrored or turned.
    pub fn turn(&mut self, symmetry: Symmetry) {
        self.start = self.start.image(symmetry);
        let (rules, set_up) = (self.rules, SetUp::of(self.start.start()));
        let to = |square| symmetry.apply(rules, square);
        for (question, report) in &mut self.known {
            question.set_up = set_up.clone();
            question.moves.iter_mut().for_each(|ply| *ply = ply.moved(to));
            let except =
                if let Task::Study(study) = &mut question.task { &mut study.except[..] } else { &mut [] };
            let Report { analysis, shortlist, sequel, .. } = report;
            let squares = except.iter_mut().chain(shortlist).chain(sequel).chain([&mut analysis.best]);
            squares.for_each(|square| *square = to(*square));
        }
    }

    /// Starts a new set of questions.
    pub fn begin_questions(&mut self) {
        (self.wanted, self.urgent, self.asked, self.answered) = Default::default();
    }

    pub fn wanted(&self) -> Option<&Question> {
        self.foreseen().next()
    }

    /// The question that is wanted, and then those that will follow unless its answer changes things.
    pub fn foreseen(&self) -> impl Iterator<Item = &Question> {
        self.urgent.iter().chain(&self.wanted)
    }

    /// How much of the work is done, and how much there is.
    pub fn progress(&self) -> (usize, usize) {
        (self.answered, self.asked)
    }

    /// An answer names its position, so it is of use even if it comes late.
    pub fn learn(&mut self, question: &Question, report: Report) {
        let is_ours = (question.rules, &question.set_up) == (self.rules, &SetUp::of(self.start.start()));
        if is_ours && self.known.iter().all(|(known, _)| known != question) {
            self.known.push((question.clone(), report));
        }
    }

    /// For when the engine has come to know better.
    pub fn forget_guesses(&mut self) {
        self.known.retain(|(_, report)| report.analysis.rating.is_proven());
    }

    pub(crate) fn position(&self, moves: &[Ply]) -> Position {
        self.start.start().after_all(moves)
    }

    /// The answer about an unfinished position, if it is here.
    pub(crate) fn ask(&mut self, moves: &[Ply], task: Task, need: Need) -> Option<&Report> {
        let work = match task {
            Task::Study(Study { limit: Limit::Thousands(thousands), .. }) => thousands.into(),
            _ => 100,
        };
        let question = Question { moves: moves.to_vec(), ..Question::about(&self.start, task) };
        if classic::plays(self.rules) && self.known.iter().all(|(known, _)| *known != question) {
            self.known.push((question.clone(), classic::analyse(&self.position(moves)).into()));
        }
        self.asked += work;
        let Some((_, report)) = self.known.iter().find(|(known, _)| *known == question) else {
            if need == Need::Now { &mut self.urgent } else { &mut self.wanted }.push(question);
            return None;
        };
        self.answered += work;
        Some(report)
    }

    pub(crate) fn glance(&mut self, moves: &[Ply], except: &[Square]) -> Option<Analysis> {
        self.study(moves, GLANCE, except, Need::Now)
    }

    /// The best move that is not in `except`, by a search of this `size` in thousands of positions, or by a known proof.
    pub(crate) fn study(
        &mut self,
        moves: &[Ply],
        size: u16,
        except: &[Square],
        need: Need,
    ) -> Option<Analysis> {
        if let Some(proof) = self.proof(moves).filter(|_| except.is_empty()).map(|report| report.analysis) {
            self.asked += usize::from(size);
            self.answered += usize::from(size);
            return Some(proof);
        }
        let (limit, with_sequel) = (Limit::Thousands(size), size > GLANCE);
        let study = Study { limit, except: except.to_vec(), with_sequel };
        let analysis = self.ask(moves, Task::Study(study), need)?.analysis;
        // An implied loss holds for any move. An implied win would not say which move keeps it.
        let lost = self.implied(moves).filter(|implied| implied.side() < 0 && !analysis.rating.is_proven());
        Some(Analysis { rating: lost.unwrap_or(analysis.rating), ..analysis })
    }

    /// The reports on a position, each with the moves that it left out.
    fn reports(&self, moves: &[Ply]) -> impl Iterator<Item = (&[Square], &Report)> {
        self.known.iter().filter(move |(question, _)| question.moves == moves).map(|(question, report)| {
            match &question.task {
                Task::Study(study) => (study.except.as_slice(), report),
                _ => (&[][..], report),
            }
        })
    }

    /// The verdict of the longest look at the whole of a position.
    pub(crate) fn hardest(&self, moves: &[Ply]) -> Option<Analysis> {
        let is_whole =
            |question: &Question| matches!(&question.task, Task::Study(study) if study.except.is_empty());
        let looks = self.known.iter().filter(|(question, _)| question.moves == moves && is_whole(question));
        Some(looks.max_by_key(|(question, _)| question.millis())?.1.analysis)
    }

    /// The best proof of a position. A report that left moves out can prove only a win.
    pub(crate) fn proof(&self, moves: &[Ply]) -> Option<&Report> {
        let settles = |(except, report): &(&[Square], &Report)| match report.analysis.rating {
            Rating::Proven(Value::Win(_)) => true,
            rating => rating.is_proven() && except.is_empty(),
        };
        Some(self.reports(moves).filter(settles).max_by_key(|(_, report)| report.analysis.rating.merit())?.1)
    }

    /// The move to the quickest loss that has been proven for the other side. The position itself may have no proof.
    pub(crate) fn winning_step(&self, moves: &[Ply]) -> Option<Ply> {
        let steps = self.known.iter().filter_map(|(question, _)| {
            let (&step, _) = question.moves.split_last().filter(|(_, before)| *before == moves)?;
            Some((self.proof(&question.moves)?.analysis.rating, step))
        });
        Some(steps.filter(|(rating, _)| rating.side() < 0).min_by_key(|(rating, _)| rating.merit())?.1)
    }

    /// What a proof about the position before says of this one.
    pub(crate) fn implied(&self, moves: &[Ply]) -> Option<Rating> {
        let (last, before) = moves.split_last()?;
        self.reports(before).find_map(|(except, report)| match report.analysis.rating {
            Rating::Proven(Value::Win(count)) if *last == report.analysis.best => {
                Some(Rating::Proven(Value::Lose(count - 1)))
            }
            Rating::Proven(Value::Lose(count)) if except.iter().all(|&square| *last != square) => {
                Some(Rating::Proven(Value::Win(count)))
            }
            Rating::Proven(_) | Rating::Estimate(_) => None,
        })
    }

    /// The rating of the position after these moves, if the game is over there.
    pub(crate) fn ending(&self, moves: &[Ply]) -> Option<Rating> {
        let position = self.position(moves);
        Some(Rating::at_end(position.outcome()?, position.turn()))
    }
}

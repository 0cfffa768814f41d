//! The actions that change the board.

use tictac_engine::{Answer, Level, Question};
use tictac_rules::{Game, IllegalMove, Rules, Square};

use super::{App, Coaching, Effect, News, Notice, PuzzleRequest, Shared};
use crate::format::link::{self, Link};
use crate::library::Arrival;
use crate::session::{Column, Name, Opponent, Round, Score, Setup};
use crate::supervisor::Health;

impl App {
    pub(super) fn play(&mut self, square: Square) {
        if self.can_play(square) && self.seat.round.play(square).is_ok() {
            self.seat.forget_successor();
            self.changed(News::Moved);
        } else if let Err(cause @ (IllegalMove::Taken | IllegalMove::WrongBoard)) =
            self.game().position().check(square)
        {
            (self.news, self.aimed) = (Some(News::Refused(square, cause)), None);
        }
    }

    pub(super) fn accept(&mut self, question: &Question, answer: Answer) {
        if self.solving.is_some() {
            return self.judge_puzzle(Some((question, answer)));
        }
        match answer {
            Answer::Report(report) => self.coaching.learn(question, report),
            Answer::Move(square) if self.question().as_ref() == Some(question) => self.reply(square),
            Answer::Move(_) => {}
        }
    }

    pub(super) fn reply(&mut self, square: Square) {
        self.seat.round.play(square).expect("a legal move from the engine");
        (self.news, self.shared) = (Some(News::Moved), None);
    }

    pub(super) fn set_engine_health(&mut self, health: Health) {
        self.engine = health;
        self.notices.remove(&Notice::EngineOnPage);
        self.notices.remove(&Notice::EngineFailed);
        match health {
            Health::Well => {}
            Health::OnPage => self.notices.add(Notice::EngineOnPage),
            Health::Failed => self.notices.add(Notice::EngineFailed),
        }
    }

    /// A square that is only selected is dropped first.
    pub(super) fn undo(&mut self, may_leave: bool) {
        if self.aimed.take().is_some() {
        } else if let Some(count) = self.round().undo_target() {
            self.seat.round.game.seek(count);
            self.changed(News::Undone);
        } else if may_leave && self.seat.can_go_back() && self.seat.go_back(&self.library) {
            self.changed(News::BroughtBack);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(round) = self.seat.successor(&self.library) {
            self.open(round, News::Redone);
        } else if let Some(count) = self.round().redo_target() {
            self.seat.round.game.seek(count);
            self.changed(News::Redone);
        }
    }

    /// Three wins running earn one suggestion of the next level.
    pub(super) fn suggest_next_level(&mut self) {
        let round = &self.seat.round;
        let next = Opponent::Computer(match round.setup.opponent {
            Opponent::Computer(Level::Easy) => Level::Medium,
            Opponent::Computer(Level::Medium) => Level::Hard,
            Opponent::Computer(Level::Hard) => Level::Best,
            _ => return,
        });
        let just_won =
            self.solving.is_none() && self.news == Some(News::Moved) && round.result() == Some(Column::Won);
        if just_won
            && self.library.score(round.table()).ends_run(&round.name, 3)
            && self.library.suggest(next)
        {
            self.suggestion = Some(next);
        }
    }

    pub(super) fn restart(&mut self) {
        self.begin(self.game().rules(), self.round().setup.next(self.round().is_over(), &self.options));
    }

    /// Ends the match: its score and this game are cleared for good.
    pub(super) fn quit(&mut self) {
        self.library.change_score(self.seat.round.table(), &|score| *score = Score::default());
        self.library.remove_game(&self.seat.round.name);
        self.dialog = None;
        self.start_afresh();
    }

    /// Begins a game like the present one, which has been removed.
    pub(super) fn start_afresh(&mut self) {
        let setup = self.own_round().setup;
        self.begin(self.own_round().game.rules(), setup.against(setup.opponent, &self.options));
        self.seat.forget_neighbour();
    }

    pub(super) fn recover(&mut self) {
        self.begin(Rules::CLASSIC, Setup::default());
        self.seat.forget_neighbour();
        self.notices.add(Notice::AfterCrash);
    }

    pub(super) fn open_link(&mut self, fragment: &str) -> Option<Effect> {
        if let Some(link) = link::read_puzzle(fragment) {
            return self.manage_puzzles(PuzzleRequest::Link(link));
        }
        match link::read(fragment).transpose()? {
            Ok(link) => self.take_link(link),
            Err(error) => self.notices.add(Notice::BadLink(error)),
        }
        self.dialog = None;
        Some(Effect::ForgetLink)
    }

    fn take_link(&mut self, Link { game, setup, name }: Link) {
        self.leave_puzzle();
        let round = Round::new(name.unwrap_or_else(|| Name::random(&mut self.rng)), game, setup);
        if setup.opponent != Opponent::Link {
            let is_open = (&round.game, setup) == (self.game(), self.round().setup);
            return if is_open { self.changed(News::NewGame) } else { self.open(round, News::NewGame) };
        }
        let (round, arrival) = self.library.receive(round);
        self.open(round, News::Opened);
        match arrival {
            Arrival::Onward => {}
            Arrival::Old => self.notices.add(Notice::OldLink),
            Arrival::Beside => self.notices.add(Notice::LinkBeside),
        }
    }

    pub(super) fn share(&mut self) -> Effect {
        // Even with no move in it yet, the game must be known when the answer comes.
        if self.round().setup.opponent == Opponent::Link {
            self.seat.store(&mut self.library, &mut self.rng);
        }
        self.shared = Some(Shared::Shown);
        Effect::Share(self.link())
    }

    pub(super) fn begin(&mut self, rules: Rules, setup: Setup) {
        let round = Round::new(Name::random(&mut self.rng), Game::new(rules), setup);
        self.open(round, News::NewGame);
    }

    pub(super) fn open(&mut self, round: Round, news: News) {
        self.seat.open(round, &self.library);
        self.changed(news);
    }

    /// The player's own game has changed.
    pub(super) fn changed(&mut self, news: News) {
        let coaching = Coaching::new(self.own_round().game.rules());
        match &mut self.solving {
            Some(solving) => solving.set_aside = coaching,
            None => {
                self.coaching = coaching;
                self.board_changed(news);
            }
        }
    }

    pub(super) fn board_changed(&mut self, news: News) {
        (self.news, self.aimed, self.shared, self.suggestion) = (Some(news), None, None, None);
        self.notices.board_changed();
    }
}

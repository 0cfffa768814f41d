//! The actions that change the board.

use tictac_engine::{Answer, Question};
use tictac_rules::{Game, IllegalMove, Rules, Square};

use super::{App, Coaching, Effect, News, Notice};
use crate::format::link::{self, Link};
use crate::session::{Round, Setup};
use crate::supervisor::Health;

impl App {
    pub(super) fn play(&mut self, square: Square) {
        if self.can_play(square) && self.session.history.play(square).is_ok() {
            self.changed(News::Moved);
        } else if self.game().position().check(square) == Err(IllegalMove::Taken) {
            self.news = Some(News::Taken(square));
        }
    }

    pub(super) fn accept(&mut self, question: &Question, answer: Answer) {
        if self.question().as_ref() != Some(question) {
            return;
        }
        match answer {
            Answer::Report(report) => self.coaching.learn(&question.moves, report),
            Answer::Move(square) => {
                self.session.history.play(square).expect("a legal move from the engine");
                (self.news, self.shared) = (Some(News::Moved), None);
            }
        }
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

    pub(super) fn undo(&mut self) {
        if self.session.history.can_undo() {
            self.session.history.undo();
            self.changed(News::Undone);
        }
    }

    pub(super) fn redo(&mut self) {
        if self.session.history.can_redo() {
            self.session.history.redo();
            self.changed(News::Redone);
        }
    }

    pub(super) fn quit(&mut self) {
        self.session.quit();
        self.dialog = None;
        self.changed(News::NewGame);
    }

    pub(super) fn open_link(&mut self, fragment: &str) -> Option<Effect> {
        match link::read(fragment).transpose()? {
            Ok(Link { game, opponent, you }) => {
                self.begin(Round::resume(game, Setup { opponent, you, ..self.round().setup }))
            }
            Err(error) => self.notices.add(Notice::BadLink(error)),
        }
        Some(Effect::ForgetLink)
    }

    pub(super) fn set_custom_board(&mut self, [columns, rows, line]: &[String; 3]) {
        match link::read_board(&format!("{columns}x{rows}"), Some(line)) {
            Ok(rules) => {
                self.dialog = None;
                self.change(rules, self.round().setup);
            }
            Err(error) => self.custom_error = Some(error),
        }
    }

    pub(super) fn change(&mut self, rules: Rules, setup: Setup) {
        if (rules, setup) != (self.game().rules(), self.round().setup) {
            self.begin(Round::new(rules, setup));
        }
    }

    pub(super) fn begin(&mut self, round: Round) {
        self.session.history.begin(round);
        self.changed(News::NewGame);
    }

    pub(super) fn try_again(&mut self) {
        let Some(review) = self.coaching.review().filter(|_| self.can_retry()) else { return };
        let game = Game::from_moves(self.game().rules(), &self.game().moves()[..review.at]);
        self.begin(Round { retry: true, ..Round::resume(game, self.round().setup) });
        self.news = Some(News::Undone);
        self.coaching = Coaching::second_try(self.game().rules());
    }

    fn changed(&mut self, news: News) {
        (self.news, self.aimed, self.shared) = (Some(news), None, None);
        self.notices.board_changed();
        self.coaching = Coaching::new(self.game().rules());
    }
}

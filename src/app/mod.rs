//! Actions in; new state and effects out. Nothing here knows about the browser.

mod action;
mod choices;
mod coaching;
mod games;
mod notices;
mod play;
mod puzzles;
mod saving;
mod seat;
mod state;
#[cfg(test)]
mod tests;

pub use action::{Action, Effect};
pub use choices::{Choice, CustomField};
pub use coaching::{Advice, Aspect, Coaching, Request, Reveal, Review};
pub use games::{Done, GameList, GamesRequest};
pub use notices::{Notice, Notices};
pub use puzzles::{PuzzleRequest, Puzzles, Solving, Source};
pub use state::{App, Dialog, News, Shared};

use tictac_engine::move_at_once;

use crate::later::NotYet;

impl App {
    /// Returns what the browser must do, starting with what to save.
    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        self.follow_other_tabs();
        let load_failed = matches!(action, Action::Loaded(None));
        let mut effects = Vec::new();
        if let Err(NotYet) = self.apply(action.clone(), &mut effects) {
            self.waiting.push(action);
            effects.push(Effect::LoadLater);
        }
        if let Some(level) = self.seat.round.computer_to_move()
            && let Some(square) = move_at_once(self.seat.round.game.position(), level, &mut self.rng)
        {
            self.reply(square);
        }
        match self.later {
            Some(later) if self.solving.is_some() => later.run(|| self.judge_puzzle(None)),
            Some(later) => later.run(|| self.coaching.advise(&self.seat.round, self.options.values)),
            None if !(self.needs_engine() || self.options.values || self.options.sound) => {}
            None if load_failed => self.notices.add(Notice::NotLoaded),
            None => effects.push(Effect::LoadLater),
        }
        self.changes().into_iter().chain(effects).collect()
    }

    fn apply(&mut self, action: Action, effects: &mut Vec<Effect>) -> Result<(), NotYet> {
        let later = self.later.ok_or(NotYet);
        if self.later.is_some_and(|later| later.run(|| self.apply_to_puzzle(&action))) {
            return Ok(());
        }
        match action {
            Action::Aim(square) if self.aimed != Some(square) && self.can_play(square) => {
                self.aimed = Some(square)
            }
            Action::Play(square) | Action::Aim(square) => self.play(square),
            Action::DropAim => self.aimed = None,
            Action::Restart => self.restart(),
            Action::Undo => self.undo(true),
            Action::UndoMove => self.undo(false),
            Action::Redo => self.redo(),
            Action::Quit => later?.run(|| self.quit()),
            Action::Open(fragment) => effects.extend(later?.run(|| self.open_link(&fragment))),
            Action::Share => effects.push(later?.run(|| self.share())),

            Action::Choose(choice) => effects.extend(self.choose_option(choice)),
            Action::SetCustomBoard(fields, variant) => later?.run(|| self.set_custom_board(&fields, variant)),
            Action::Coach(request) => later?.run(|| self.coaching.request(request, &self.seat.round)),
            Action::TryAgain => later?.run(|| self.try_again()),
            Action::Games(request) => effects.extend(later?.run(|| self.manage_games(request))),
            Action::Puzzles(request) => effects.extend(later?.run(|| self.manage_puzzles(request))),

            Action::OpenDialog(dialog) => later?.run(|| self.open_dialog(dialog)),
            Action::CloseDialog(dialog) => self.close_dialog(dialog),
            Action::DismissNotice => self.notices = Notices::default(),
            Action::Perform(effect) => effects.push(effect),

            Action::Answer(question, answer) => later?.run(|| self.accept(&question, answer)),
            Action::EngineIs(health) => later?.run(|| self.set_engine_health(health)),
            Action::LinkCopied => self.shared = self.shared.map(|_| Shared::Copied),
            Action::ForcedColours(forced) => self.forced_colours = forced,
            Action::Loaded(later) => {
                self.later = later;
                for action in std::mem::take(&mut self.waiting) {
                    if self.apply(action, effects).is_err() {
                        self.notices.add(Notice::NotLoaded);
                    }
                }
            }
            Action::Notify(notice) => self.notices.add(notice),
            Action::Recover => self.recover(),
            Action::Resume => effects.extend(self.resume()),
        }
        Ok(())
    }
}

//! Actions in; new state and effects out. Nothing here knows about the browser.

mod action;
mod choices;
mod coaching;
mod games;
mod notices;
mod play;
mod puzzles;
mod records;
mod review;
mod saving;
mod seat;
mod state;
#[cfg(test)]
mod tests;

pub use action::{Action, Effect};
pub use choices::{Choice, CustomField};
pub use coaching::{Advice, Coaching, Request, Reveal};
pub use games::{Done, GameList, GamesRequest};
pub use notices::{Notice, Notices};
pub use puzzles::{PuzzleRequest, Puzzles, Solving, Source};
pub use records::RecordRequest;
pub use review::{Aspect, Review, Step};
pub use state::{App, Dialog, News, Shared};

use tictac_engine::move_at_once;

impl App {
    /// Returns what the browser must do, starting with what to save.
    pub fn update(&mut self, action: Action) -> Vec<Effect> {
        self.follow_other_tabs();
        let load_failed = matches!(action, Action::Loaded(None));
        let mut effects = Vec::new();
        if let Err(action) = self.apply(action, &mut effects) {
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

    /// An action that needs the second part of the module is handed back until that has arrived.
    fn apply(&mut self, action: Action, effects: &mut Vec<Effect>) -> Result<(), Action> {
        if self
            .later
            .is_some_and(|later| later.run(|| self.apply_to_puzzle(&action) || self.apply_to_review(&action)))
        {
            return Ok(());
        }
        match (action, self.later) {
            (Action::Aim(square), _) if self.aimed != Some(square) && self.can_play(square) => {
                self.aimed = Some(square)
            }
            (Action::Play(square) | Action::Aim(square), _) => self.play(square),
            (Action::DropAim, _) => self.aimed = None,
            (Action::Restart, _) => self.restart(),
            (Action::Undo, _) => self.undo(true),
            (Action::UndoMove, _) => self.undo(false),
            (Action::Redo, _) => self.redo(),
            (Action::Choose(choice), _) => effects.extend(self.choose_option(choice)),
            (Action::CloseDialog(dialog), _) => self.close_dialog(dialog),
            (Action::DismissNotice, _) => self.notices = Notices::default(),
            (Action::Perform(effect), _) => effects.push(effect),
            (Action::LinkCopied, _) => self.shared = self.shared.map(|_| Shared::Copied),
            (Action::ForcedColours(forced), _) => self.forced_colours = forced,
            (Action::Notify(notice), _) => self.notices.add(notice),
            (Action::Recover, _) => self.recover(),
            (Action::Resume, _) => effects.extend(self.resume()),
            (Action::Loaded(later), _) => {
                self.later = later;
                for action in std::mem::take(&mut self.waiting) {
                    if self.apply(action, effects).is_err() {
                        self.notices.add(Notice::NotLoaded);
                    }
                }
            }

            (action, None) => return Err(action),
            (Action::Quit, Some(later)) => later.run(|| self.quit()),
            (Action::Open(fragment), Some(later)) => effects.extend(later.run(|| self.open_link(&fragment))),
            (Action::Share, Some(later)) => effects.push(later.run(|| self.share())),
            (Action::SetCustomBoard(fields, variant), Some(later)) => {
                later.run(|| self.set_custom_board(&fields, variant))
            }
            (Action::Coach(request), Some(later)) => later.run(|| self.ask_coach(request)),
            (Action::TryAgain, Some(later)) => later.run(|| self.try_again()),
            (Action::Games(request), Some(later)) => effects.extend(later.run(|| self.manage_games(request))),
            (Action::Record(request), Some(later)) => {
                effects.extend(later.run(|| self.manage_record(request)))
            }
            (Action::Puzzles(request), Some(later)) => {
                effects.extend(later.run(|| self.manage_puzzles(request)))
            }
            (Action::OpenDialog(dialog), Some(later)) => later.run(|| self.open_dialog(dialog)),
            (Action::Answer(question, answer), Some(later)) => later.run(|| self.accept(&question, answer)),
            (Action::EngineIs(health), Some(later)) => later.run(|| self.set_engine_health(health)),
        }
        Ok(())
    }
}

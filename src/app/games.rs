//! The list of games: choosing one, deleting one, and the file that they are saved to.

use super::{App, Dialog, Effect, News, RecordRequest, Request};
use crate::format::file::{self, FileError};
use crate::format::notation;
use crate::library::Restored;
use crate::session::{Name, Round};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GamesRequest {
    Open,
    Choose(Name),
    Delete(Name),
    /// Brings back the game that was deleted last.
    Undelete,
    SaveFile,
    /// The bytes of a file, unless it could not be read.
    Restore(Option<Vec<u8>>),
    /// Removes the games that the list has no room for. This reads them all, so it is never part of a move.
    Tidy,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameList {
    /// Newest first, each with the time at which it last changed.
    pub games: Vec<(u64, Round)>,
    pub damaged: usize,
    /// What has just been done.
    pub done: Option<Done>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Done {
    Deleted(u64, Round),
    Restored(Restored),
    Refused(FileError),
}

impl App {
    pub(super) fn manage_games(&mut self, request: GamesRequest) -> Option<Effect> {
        match request {
            GamesRequest::Open => {
                self.library.make_room(&self.seat.round.name);
                self.open_dialog(Dialog::Games);
            }
            GamesRequest::Choose(name) => self.choose(&name),
            GamesRequest::Delete(name) => self.delete(&name),
            GamesRequest::Undelete => {
                if let Some(Done::Deleted(changed, round)) = self.list.done.take() {
                    self.library.merge(changed, &round);
                }
            }
            GamesRequest::SaveFile => {
                return Some(Effect::Download(file::write(&self.library.export()), "txt"));
            }
            // A record is welcome here too.
            GamesRequest::Restore(Some(bytes))
                if file::read(&bytes) == Err(FileError::NotOurs) && notation::read(&bytes).is_ok() =>
            {
                return self.manage_record(RecordRequest::Open(Some(bytes)));
            }
            GamesRequest::Restore(bytes) => {
                let file = bytes.ok_or(FileError::Unreadable).and_then(|bytes| file::read(&bytes));
                let restored = file.map(|file| self.library.restore(&file, &self.seat.round.name));
                self.list.done = Some(restored.map_or_else(Done::Refused, Done::Restored));
                self.catch_up_game();
            }
            GamesRequest::Tidy => self.library.make_room(&self.seat.round.name),
        }
        self.read_list();
        None
    }

    pub(super) fn read_list(&mut self) {
        if self.dialog == Some(Dialog::Games) {
            (self.list.games, self.list.damaged) = self.library.list();
        }
    }

    /// Resumes a game, or reviews it if it is over.
    fn choose(&mut self, name: &Name) {
        let Some(round) = self.library.game(name) else { return };
        self.dialog = None;
        self.open(round, News::Opened);
        if self.seat.round.is_over() {
            self.ask_coach(Request::Review);
        }
    }

    /// The score keeps its result.
    fn delete(&mut self, name: &Name) {
        let Some((changed, round)) = self.list.games.iter().find(|(_, round)| round.name == *name).cloned()
        else {
            return;
        };
        self.list.done = Some(Done::Deleted(changed, round));
        self.library.remove_game(name);
        if self.seat.round.name == *name {
            self.start_afresh();
        }
    }

    /// Shows the game on the board, and its score, as the library now has them.
    fn catch_up_game(&mut self) {
        if let Some(round) =
            self.library.game(&self.seat.round.name).filter(|round| *round != self.seat.round)
        {
            self.open(round, News::Opened);
        }
        self.seat.score = self.library.score(self.seat.round.table()).total();
    }
}

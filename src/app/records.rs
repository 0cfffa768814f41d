//! Games that come from other programs, and go to them.

use tictac_rules::Mark;

use super::{App, Dialog, Effect, News, Notice, Request};
use crate::format::notation::{self, Record, RecordError};
use crate::session::{Name, Opponent, Round, Setup};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordRequest {
    /// What was pasted, or the bytes of a file, unless it could not be read.
    Open(Option<Vec<u8>>),
    CopyMoves,
    SaveSgf,
}

impl App {
    pub(super) fn manage_record(&mut self, request: RecordRequest) -> Option<Effect> {
        let game = &self.own_round().game;
        let bytes = match request {
            RecordRequest::CopyMoves => return Some(Effect::CopyMoves(notation::write_list(game))),
            RecordRequest::SaveSgf => return Some(Effect::Download(notation::write_sgf(game), "sgf")),
            RecordRequest::Open(bytes) => bytes,
        };
        // One of our own links counts its rows from the top, so it must not be taken for a list of moves.
        if let Some(fragment) = bytes.as_deref().and_then(notation::own_link) {
            return self.open_link(fragment);
        }
        match bytes.ok_or(RecordError::Unreadable).and_then(|bytes| notation::read(&bytes)) {
            Ok(record) => self.open_record(record),
            Err(error) => {
                self.notices.add(Notice::BadRecord(error));
                self.dialog = self.dialog.filter(|&dialog| dialog == Dialog::Record);
            }
        }
        None
    }

    /// It becomes a game between two players, which counts for nobody, and opens in review.
    fn open_record(&mut self, Record { game, is_first_of_several, is_rule_inferred }: Record) {
        self.leave_puzzle();
        let setup = Setup::new(Opponent::Friend, Mark::X);
        if (&game, setup) == (self.game(), self.round().setup) {
            self.changed(News::Opened);
        } else {
            let round = Round::new(Name::random(&mut self.rng), game, setup);
            self.open(round, News::Opened);
        }
        self.dialog = None;
        self.ask_coach(Request::Review);
        if is_first_of_several {
            self.notices.add(Notice::FirstOfSeveral);
        }
        if is_rule_inferred {
            self.notices.add(Notice::TakenForExact);
        }
    }
}

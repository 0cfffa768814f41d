//! Problems in words.

use super::narration::append;
use crate::app::{Notices, StorageTrouble};
use crate::format::link::{Key, LinkError};
use crate::format::save::SaveError;
use crate::keyword::Keyword;
use crate::rules::IllegalMove;
use crate::words::{Language, Text};

pub fn notice(notices: &Notices, words: Language) -> String {
    let mut said = notices
        .link
        .as_ref()
        .map_or(String::new(), |error| words.fill(Text::BadLink, &[&cause(error, words)]));
    for trouble in &notices.storage {
        let text = match trouble {
            StorageTrouble::CannotSave => Text::CannotSave,
            StorageTrouble::SetAside(SaveError::Damaged) => Text::SaveDamaged,
            StorageTrouble::SetAside(SaveError::Newer) => Text::SaveNewer,
        };
        append(&mut said, words.get(text));
    }
    said
}

pub fn cause(error: &LinkError, words: Language) -> String {
    match error {
        LinkError::TooLong => words.fill(Text::LinkTooLong, &[]),
        LinkError::Repeated(key) => words.fill(Text::LinkRepeats, &[&key.keyword()]),
        LinkError::BadValue(key, value) => {
            let text = match key {
                Key::Board => Text::LinkBadBoard,
                Key::Line => Text::LinkBadLine,
                Key::Vs => Text::LinkBadOpponent,
                Key::You | Key::Moves => Text::LinkBadSide,
            };
            words.fill(text, &[value])
        }
        LinkError::NotASquare(number, name) => words.fill(Text::LinkNotASquare, &[number, name]),
        LinkError::Illegal(number, name, cause) => {
            let text = match cause {
                IllegalMove::OffBoard => Text::LinkOffBoard,
                IllegalMove::Taken => Text::LinkTaken,
                IllegalMove::GameOver => Text::LinkAfterEnd,
            };
            words.fill(text, &[number, name])
        }
    }
}

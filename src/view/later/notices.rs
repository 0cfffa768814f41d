//! The notices about links, records, puzzles and the engine.

use tictac_rules::{IllegalMove, Rules};

use crate::app::Notice;
use crate::format::link::{Key, LinkError};
use crate::format::notation::RecordError;
use crate::format::write_size;
use crate::keyword::Keyword;
use crate::words::{Text, Words};

/// Returns `None` for a notice that a first screen can have.
pub fn notice(notice: &Notice, words: &Words) -> Option<String> {
    Some(match notice {
        Notice::BadLink(error) => words.fill(Text::BadLink, &[("cause", &link_fault(error, words))]),
        Notice::BadRecord(error) => words.fill(Text::BadRecord, &[("cause", &record_fault(error, words))]),
        Notice::NoPuzzle(value, count) => words.fill(Text::NoPuzzle, &[("value", value), ("count", count)]),
        Notice::CopyByHand(moves) => words.fill(Text::CopyByHand, &[("value", moves)]),
        Notice::OldLink => words.get(Text::OldLink).into(),
        Notice::LinkBeside => words.get(Text::LinkBeside).into(),
        Notice::FirstOfSeveral => words.get(Text::FirstOfSeveral).into(),
        Notice::TakenForExact => words.get(Text::TakenForExact).into(),
        Notice::MovesCopied => words.get(Text::MovesCopied).into(),
        Notice::EngineOnPage => words.get(Text::EngineOnPage).into(),
        Notice::EngineFailed => words.get(Text::EngineFailed).into(),
        Notice::CannotSave
        | Notice::SetAside(_)
        | Notice::NewBuild
        | Notice::NotLoaded
        | Notice::AfterCrash => return None,
    })
}

fn link_fault(error: &LinkError, words: &Words) -> String {
    match error {
        LinkError::TooLong => words.get(Text::LinkTooLong).into(),
        LinkError::Repeated(key) => words.fill(Text::LinkRepeats, &[("key", &key.keyword())]),
        LinkError::BadValue(key, value) => {
            let text = match key {
                Key::Board => Text::LinkBadBoard,
                Key::Line => Text::LinkBadLine,
                Key::Rules => Text::LinkBadRules,
                Key::Vs => Text::LinkBadOpponent,
                Key::Strength => Text::LinkBadStrength,
                Key::Game => Text::LinkBadName,
                Key::You | Key::Moves => Text::LinkBadSide,
            };
            words.fill(text, &[("value", value)])
        }
        LinkError::Unsuited(variant) => {
            let usual = Rules::of(*variant);
            words.fill(
                Text::LinkUnsuited,
                &[("value", &variant.keyword()), ("board", &write_size(usual)), ("line", &usual.line())],
            )
        }
        LinkError::NotASquare(number, name) => {
            words.fill(Text::LinkNotASquare, &[("number", number), ("value", name)])
        }
        LinkError::Illegal(number, name, cause) => {
            words.fill(illegal(*cause), &[("number", number), ("value", name)])
        }
    }
}

fn record_fault(error: &RecordError, words: &Words) -> String {
    let (text, number, value) = match error {
        RecordError::Unreadable => (Text::FileUnreadable, 0, ""),
        RecordError::TooLarge => (Text::RecordTooLarge, 0, ""),
        RecordError::NotARecord => (Text::NotARecord, 0, ""),
        RecordError::CutShort => (Text::FileCutShort, 0, ""),
        RecordError::NoMoves => (Text::RecordEmpty, 0, ""),
        RecordError::Go => (Text::RecordOfGo, 0, ""),
        RecordError::OtherGame(game) => (Text::RecordOfOtherGame, 0, game.as_str()),
        RecordError::Renju => (Text::RecordOfRenju, 0, ""),
        RecordError::OtherRule(rule) => (Text::RecordBadRule, 0, rule.as_str()),
        RecordError::BadSize(size) => (Text::RecordBadSize, 0, size.as_str()),
        RecordError::SetUp => (Text::RecordSetUp, 0, ""),
        RecordError::Pass(number) => (Text::RecordPass, *number, ""),
        RecordError::OutOfTurn(number) => (Text::RecordOutOfTurn, *number, ""),
        RecordError::NotASquare(number, name) => (Text::LinkNotASquare, *number, name.as_str()),
        RecordError::Illegal(number, name, cause) => (illegal(*cause), *number, name.as_str()),
    };
    words.fill(text, &[("number", &number), ("value", &value)])
}

fn illegal(cause: IllegalMove) -> Text {
    match cause {
        IllegalMove::Taken => Text::LinkTaken,
        IllegalMove::WrongBoard => Text::LinkWrongBoard,
        IllegalMove::GameOver => Text::LinkAfterEnd,
        _ => Text::LinkOffBoard,
    }
}

//! Notices in words.

use tictac_rules::{IllegalMove, Rules};

use crate::app::{Action, App, Effect, Notice};
use crate::format::link::{Key, LinkError};
use crate::format::v1::SaveError;
use crate::format::write_size;
use crate::keyword::Keyword;
use crate::words::{Text, Words};

/// The notices that concern the present board.
pub fn current(app: &App) -> impl Iterator<Item = &Notice> {
    let about_engine = |notice: &Notice| matches!(notice, Notice::EngineOnPage | Notice::EngineFailed);
    app.notices.all().iter().filter(move |notice| app.needs_engine() || !about_engine(notice))
}

/// The notices as one paragraph, and whether any of them tells of trouble.
pub fn notice(app: &App, words: &Words) -> (String, bool) {
    let mut said = String::new();
    for notice in current(app) {
        words.append(&mut said, &sentence(app, notice, words));
    }
    (said, current(app).any(|notice| !matches!(notice, Notice::NewBuild | Notice::OldLink)))
}

fn sentence(app: &App, notice: &Notice, words: &Words) -> String {
    let text = match notice {
        Notice::BadLink(error) => {
            return app.when_loaded(|| words.fill(Text::BadLink, &[("cause", &cause(error, words))]));
        }
        Notice::NoPuzzle(value, count) => {
            return words.fill(Text::NoPuzzle, &[("value", value), ("count", count)]);
        }
        Notice::OldLink => Text::OldLink,
        Notice::LinkBeside => Text::LinkBeside,
        Notice::CannotSave => Text::CannotSave,
        Notice::SetAside(SaveError::Damaged) => Text::SaveDamaged,
        Notice::SetAside(SaveError::Newer) => Text::SaveNewer,
        Notice::EngineOnPage => Text::EngineOnPage,
        Notice::EngineFailed => Text::EngineFailed,
        Notice::NewBuild => Text::NewBuild,
        Notice::NotLoaded => Text::NotLoaded,
        Notice::AfterCrash => Text::AfterCrash,
    };
    words.get(text).into()
}

/// What the player can do about the latest notice that has an answer.
pub fn remedy(app: &App) -> Option<(Text, Action)> {
    let remedies = current(app).filter_map(|notice| match notice {
        Notice::NewBuild => Some((Text::Reload, Effect::Reload)),
        Notice::EngineOnPage | Notice::EngineFailed => Some((Text::TryAgain, Effect::RestartEngine)),
        _ => None,
    });
    remedies.last().map(|(text, effect)| (text, Action::Perform(effect)))
}

fn cause(error: &LinkError, words: &Words) -> String {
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
            let text = match cause {
                IllegalMove::Taken => Text::LinkTaken,
                IllegalMove::WrongBoard => Text::LinkWrongBoard,
                IllegalMove::GameOver => Text::LinkAfterEnd,
                _ => Text::LinkOffBoard,
            };
            words.fill(text, &[("number", number), ("value", name)])
        }
    }
}

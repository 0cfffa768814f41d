//! Notices in words.

use super::later;
use crate::app::{Action, App, Effect, Notice};
use crate::format::v1::SaveError;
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
    (said, current(app).any(is_trouble))
}

fn is_trouble(notice: &Notice) -> bool {
    use Notice::*;
    !matches!(notice, NewBuild | OldLink | FirstOfSeveral | TakenForExact | MovesCopied | CopyByHand(_))
}

fn sentence(app: &App, notice: &Notice, words: &Words) -> String {
    let text = match notice {
        Notice::CannotSave => Text::CannotSave,
        Notice::SetAside(SaveError::Damaged) => Text::SaveDamaged,
        Notice::SetAside(SaveError::Newer) => Text::SaveNewer,
        Notice::NewBuild => Text::NewBuild,
        Notice::NotLoaded => Text::NotLoaded,
        Notice::AfterCrash => Text::AfterCrash,
        other => return app.when_loaded(|| later::notice(other, words).unwrap_or_default()),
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

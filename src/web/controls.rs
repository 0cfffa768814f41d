//! Brings the text and controls around the board up to date.

use super::dom;
use crate::app::App;
use crate::keyword::Keyword;
use crate::rules::Mark;
use crate::session::Opponent;
use crate::view::words::Words;
use crate::view::{labels, narration};

/// Writes the words that change only with the language.
pub fn label(words: Words) {
    for &(selector, text) in labels::TEXTS {
        dom::text(selector, words.get(text));
    }
    for &(selector, text) in labels::NAMES {
        dom::set(selector, "aria-label", Some(words.get(text)));
    }
}

pub fn render(app: &App, words: Words) {
    dom::set("#board", "data-state", Some(narration::state(app)));
    dom::text("#spoken", &narration::announcement(app, words));
    dom::text("#status", &narration::status(app, words));

    dom::text("#name-x", narration::player(app, Mark::X, words));
    dom::text("#name-o", narration::player(app, Mark::O, words));
    for (selector, count) in ["#score-x", "#score-tie", "#score-o"].iter().zip(narration::score(app)) {
        dom::text(selector, &count.to_string());
    }
    dom::text("#final-score", &narration::final_score(app, words));

    let (session, setup) = (app.session(), app.round().setup);
    dom::enable("#undo", session.history.can_undo());
    dom::show("#redo", session.history.can_redo());
    dom::set_value("#opponent", setup.opponent.keyword());
    dom::set_value("#side", setup.side().keyword());
    dom::show("#side-field", setup.opponent != Opponent::Friend);
    dom::set_value("#marks", session.options.marks.keyword());
}

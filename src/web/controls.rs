//! Brings the text and controls around the board up to date.

use super::dom;
use crate::app::App;
use crate::engine::is_unbeatable;
use crate::format::{self, link};
use crate::keyword::Keyword;
use crate::rules::{Mark, Rules};
use crate::session::Opponent;
use crate::view::{self, labels, narration, notice};
use crate::words::{Language, Text};

/// Offers every language, each by its own name for itself.
pub fn list_languages() {
    for language in Language::all() {
        let option = dom::append(&dom::find("#language"), "option");
        dom::set_attribute(&option, "value", Some(language.tag()));
        dom::set_attribute(&option, "lang", Some(language.tag()));
        dom::set_text(&option, language.get(Text::LanguageName));
    }
}

/// Writes the words that change only with the language.
pub fn label(words: Language) {
    dom::set(":root", "lang", Some(words.tag()));
    dom::set_value("#language", words.tag());
    for &(selector, text) in labels::TEXTS {
        dom::text(selector, words.get(text));
    }
    for &(selector, text) in labels::NAMES {
        dom::set(selector, "aria-label", Some(words.get(text)));
    }
}

pub fn render(app: &App, words: Language) {
    dom::set("#board", "data-state", Some(narration::state(app)));
    dom::text("#spoken", &narration::announcement(app, words));
    dom::text("#status", &narration::status(app, words));
    dom::text("#notice", &notice::notice(app.notices(), words));
    dom::show("#dismiss", app.notices().link.is_some() || !app.notices().storage.is_empty());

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
    board(app.game().rules(), words);
    // The coach names squares, so it brings coordinates to the small boards too.
    let (large, coaching) = (!view::is_small(app.game().rules()), app.coaching());
    dom::flag("#stage", "data-large", large);
    dom::flag("#stage", "data-coordinates", large || coaching.review.is_some() || coaching.shows_square());
    dom::set_value("#side", setup.side().keyword());
    dom::show("#side-field", setup.opponent != Opponent::Friend);
    dom::set_value("#marks", session.options.marks.keyword());
}

fn board(rules: Rules, words: Language) {
    dom::text(
        "[value=best]",
        words.get(if is_unbeatable(rules) { Text::Unbeatable } else { Text::Strongest }),
    );
    dom::text("#rule", &words.fill(Text::Rule, &[&usize::from(rules.line())]));
    dom::show("#rule", rules != Rules::CLASSIC);

    // Each preset has the usual line length for its size. Any other board is shown in a spare option.
    let size = format::write_size(rules);
    dom::set_value("#size", &size);
    let is_preset = dom::field("#size").value() == size && link::read_board(&size, None) == Ok(rules);
    dom::text("[value=other]", &format!("{} × {}", usize::from(rules.columns()), usize::from(rules.rows())));
    dom::show("[value=other]", !is_preset);
    if !is_preset {
        dom::set_value("#size", "other");
    }
}

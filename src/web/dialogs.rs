//! The dialogs, and the form for a custom board.

use web_sys::HtmlDialogElement;

use super::{Page, dom};
use crate::app::Action;
use crate::format::link::{self, LinkError};
use crate::rules::Rules;
use crate::view::notice;

const FIELDS: [&str; 3] = ["#columns", "#rows", "#line"];

pub fn open(dialog: &str) {
    _ = dom::find::<HtmlDialogElement>(dialog).show_modal();
}

pub fn close(dialog: &str) {
    dom::find::<HtmlDialogElement>(dialog).close();
}

pub fn open_custom(rules: Rules) {
    for (field, number) in FIELDS.iter().zip([rules.columns(), rules.rows(), rules.line()]) {
        dom::set_value(field, &usize::from(number).to_string());
    }
    dom::text("#custom-error", "");
    open("#custom");
}

pub fn submit_custom(page: &mut Page) {
    let value = |index: usize| dom::field(FIELDS[index]).value();
    let rules: Result<_, LinkError> =
        link::read_board(&format!("{}x{}", value(0), value(1)), Some(&value(2)));
    match rules {
        Ok(rules) => {
            close("#custom");
            page.act(Action::SetRules(rules));
        }
        Err(error) => dom::text("#custom-error", &notice::cause(&error, page.language())),
    }
}

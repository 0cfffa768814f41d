//! The dialogs, and the form for a custom board.

use web_sys::{Event, HtmlDialogElement};

use super::{Page, address, dom};
use crate::app::Action;
use crate::format::link;
use crate::rules::Rules;
use crate::view::notice;

const FIELDS: [&str; 3] = ["#columns", "#rows", "#line"];

/// Handles the buttons that open and close dialogs, and the ones inside them.
pub fn click(page: &mut Page, id: &str) {
    match id {
        "open-options" => {
            address::forget_shared();
            open("#options");
        }
        "close-options" => close("#options"),
        "share" => address::share(page),
        "cancel-custom" => close("#custom"),
        "quit" => {
            close("#options");
            open("#quit-dialog");
        }
        "cancel-quit" => close("#quit-dialog"),
        "confirm-quit" => {
            close("#quit-dialog");
            page.act(Action::Quit);
        }
        _ => {}
    }
}

fn open(dialog: &str) {
    _ = dom::find::<HtmlDialogElement>(dialog).show_modal();
}

fn close(dialog: &str) {
    dom::find::<HtmlDialogElement>(dialog).close();
}

pub fn open_custom(rules: Rules) {
    for (field, number) in FIELDS.iter().zip([rules.columns(), rules.rows(), rules.line()]) {
        dom::set_value(field, &usize::from(number).to_string());
    }
    dom::text("#custom-error", "");
    open("#custom");
}

pub fn submit_custom(page: &mut Page, event: &Event) {
    event.prevent_default();
    let value = |index: usize| dom::field(FIELDS[index]).value();
    match link::read_board(&format!("{}x{}", value(0), value(1)), Some(&value(2))) {
        Ok(rules) => {
            close("#custom");
            page.act(Action::SetRules(rules));
        }
        Err(error) => dom::text("#custom-error", &notice::cause(&error, page.language())),
    }
}

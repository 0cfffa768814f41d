//! The parts of `index.html` that change. Each is found once, so a missing one fails at start-up.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlDialogElement, HtmlInputElement, HtmlSelectElement};

use super::dom::{self, find};
use crate::app::Dialog;
use crate::keyword::Keyword;
use crate::view::Screen;

pub struct Elements {
    pub board: Element,
    pub stage: Element,
    pub status: Element,
    pub spoken: Element,
    pub rule: Element,
    pub notice: Element,
    pub players: [Element; 2],
    pub score: [Element; 3],
    pub final_score: Element,

    /// These two lists are in the order of the screen's.
    pub buttons: Vec<Element>,
    pub fields: Vec<FieldElement>,
    pub top_level: Element,
    pub other_board: Element,
    pub custom_board: Element,
    pub dialogs: [(Dialog, HtmlDialogElement); 3],
    pub custom_fields: [HtmlInputElement; 3],
    pub custom_error: Element,
    pub link: HtmlInputElement,
    pub share_note: Element,

    pub advice: Element,
    pub working: Element,
    pub progress: Element,
    pub reviewing: Element,
    pub move_list: Element,
    /// The list item and the button of each move in the review.
    pub moves: Vec<(Element, Element)>,
}

impl Elements {
    pub fn find(screen: &Screen) -> Self {
        Self {
            board: find("board"),
            stage: find("stage"),
            status: find("status"),
            spoken: find("spoken"),
            rule: find("rule"),
            notice: find("notice"),
            players: ["name-x", "name-o"].map(find),
            score: ["score-x", "score-tie", "score-o"].map(find),
            final_score: find("final-score"),

            buttons: screen.buttons.iter().map(|button| find(button.id)).collect(),
            fields: screen.fields.iter().map(|field| FieldElement::find(field.id)).collect(),
            top_level: find("top-level"),
            other_board: find("other-board"),
            custom_board: find("custom-board"),
            dialogs: [
                (Dialog::Options, find("options")),
                (Dialog::CustomBoard, find("custom")),
                (Dialog::Quit, find("quit-dialog")),
            ],
            custom_fields: ["columns", "rows", "line"].map(find),
            custom_error: find("custom-error"),
            link: find("link"),
            share_note: find("share-note"),

            advice: find("advice"),
            working: find("working"),
            progress: find("progress"),
            reviewing: find("reviewing"),
            move_list: find("moves"),
            moves: Vec::new(),
        }
    }
}

pub enum FieldElement {
    Select(HtmlSelectElement),
    Checkbox(HtmlInputElement),
}

impl FieldElement {
    fn find(id: &str) -> Self {
        find::<Element>(id).dyn_into().map_or_else(|_| Self::Checkbox(find(id)), Self::Select)
    }

    pub fn element(&self) -> &Element {
        match self {
            Self::Select(select) => select,
            Self::Checkbox(checkbox) => checkbox,
        }
    }

    pub fn value(&self) -> String {
        match self {
            Self::Select(select) => select.value(),
            Self::Checkbox(checkbox) => checkbox.checked().keyword().into(),
        }
    }

    pub fn set_value(&self, value: &str) {
        match self {
            _ if self.value() == value => {}
            Self::Select(select) => select.set_value(value),
            Self::Checkbox(checkbox) => checkbox.set_checked(value == true.keyword()),
        }
    }

    /// Shows or hides it together with its label.
    pub fn show(&self, shown: bool) {
        dom::show(dom::closest(self.element(), ".field").as_ref().unwrap_or(self.element()), shown);
    }
}

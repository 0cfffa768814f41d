//! Selects and checkboxes.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlInputElement, HtmlSelectElement, KeyboardEvent};

use super::dom::{self, find};
use super::{Page, events};
use crate::app::Action;
use crate::keyword::Keyword;
use crate::view::{Field, Screen};

/// In the order of the screen's.
pub struct Fields {
    elements: Vec<FieldElement>,
    /// Whether a key is being handled. On a closed select, an arrow or a letter fires `change`.
    keyed: bool,
    /// The select that keys are stepping through. It would start a new game, so it waits for Enter, or for the
    /// focus to leave.
    browsed: Option<usize>,
}

enum FieldElement {
    Select(HtmlSelectElement),
    Checkbox(HtmlInputElement),
}

impl Fields {
    pub fn find(screen: &Screen) -> Self {
        let find = |field: &Field| {
            find::<Element>(field.id)
                .dyn_into()
                .map_or_else(|_| FieldElement::Checkbox(find(field.id)), FieldElement::Select)
        };
        Self { elements: screen.fields.iter().map(find).collect(), keyed: false, browsed: None }
    }

    pub fn show(&self, screen: &Screen) {
        for (index, (element, field)) in self.elements.iter().zip(&screen.fields).enumerate() {
            if self.browsed != Some(index) {
                element.set_value(&field.value);
            }
            let element = element.element();
            dom::show(dom::closest(element, ".field").as_ref().unwrap_or(element), field.shown);
        }
    }

    /// Puts the select that was being stepped through back as it was.
    pub fn stop_browsing(&mut self, screen: &Screen) {
        if self.browsed.take().is_some() {
            self.show(screen);
        }
    }

    fn index(&self, element: &Element) -> Option<usize> {
        self.elements.iter().position(|field| field.element() == element)
    }
}

pub fn changed(page: &mut Page, element: &Element) {
    let Some(index) = page.fields.index(element) else { return };
    page.fields.browsed = Some(index);
    if !(page.fields.keyed && page.screen.fields[index].starts_game) {
        choose(page);
    }
}

/// Acts on the value that the field being browsed now has.
pub fn choose(page: &mut Page) {
    if let Some(index) = page.fields.browsed.take() {
        let action = (page.screen.fields[index].action)(&page.fields.elements[index].value());
        page.act(action.unwrap_or(Action::Resume));
    }
}

pub fn key_down(page: &mut Page, element: &Element, event: &KeyboardEvent) {
    if page.fields.index(element).is_none() {
        return;
    }
    match event.key().as_str() {
        "Enter" if page.fields.browsed.is_some() => choose(page),
        "Escape" if page.fields.browsed.is_some() => page.fields.stop_browsing(&page.screen),
        "Enter" | "Escape" | "Tab" | " " => return,
        _ => {
            page.fields.keyed = true;
            dom::after(0, &events::callback(|page, _| page.fields.keyed = false));
            return;
        }
    }
    event.prevent_default();
}

impl FieldElement {
    fn element(&self) -> &Element {
        match self {
            Self::Select(select) => select,
            Self::Checkbox(checkbox) => checkbox,
        }
    }

    fn value(&self) -> String {
        match self {
            Self::Select(select) => select.value(),
            Self::Checkbox(checkbox) => checkbox.checked().keyword().into(),
        }
    }

    fn set_value(&self, value: &str) {
        match self {
            _ if self.value() == value => {}
            Self::Select(select) => select.set_value(value),
            Self::Checkbox(checkbox) => checkbox.set_checked(value == true.keyword()),
        }
    }
}

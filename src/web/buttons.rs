//! The elements of a list of buttons.

use web_sys::Element;

use super::dom::{find, set, set_text, show};
use crate::view::Button;

/// In the order of the list that they were found by.
pub struct Buttons(Vec<Element>);

impl Buttons {
    pub fn find(buttons: &[Button]) -> Self {
        Self(buttons.iter().map(|button| find(button.id)).collect())
    }

    pub fn show(&self, buttons: &[Button]) {
        self.0.iter().zip(buttons).for_each(|(element, button)| show_button(element, button));
    }

    /// The index of the button that holds `element`.
    pub fn holding(&self, element: &Element) -> Option<usize> {
        self.0.iter().position(|button| button.contains(Some(element)))
    }
}

fn show_button(element: &Element, button: &Button) {
    show(element, button.shown);
    // Unlike `disabled`, this lets a button keep the focus.
    set(element, "aria-disabled", button.action.is_none().then_some("true"));
    set(element, "aria-pressed", button.pressed.map(|pressed| if pressed { "true" } else { "false" }));
    _ = element.class_list().toggle_with_force("primary", button.primary);
    if let Some(label) = &button.label {
        set_text(element, label);
    }
}

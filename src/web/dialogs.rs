//! Opening and closing dialogs, and what is shown in them.

use wasm_bindgen::prelude::*;
use web_sys::{Element, MouseEvent};

use super::dom::{self, set, set_text, show};
use super::elements::Elements;
use super::events::on;
use super::input::target;
use super::{Page, address};
use crate::app::{Action, Dialog};
use crate::view::Screen;

pub fn listen(elements: &Elements) {
    for (_, dialog) in &elements.dialogs {
        // `cancel` comes at once, but not for every way of closing.
        on(dialog, "cancel", |page, event| close(page, &target(&event)));
        on(dialog, "close", |page, event| {
            if !target(&event).has_attribute("open") {
                close(page, &target(&event));
            }
        });
        on(dialog, "mousedown", |page, event| page.pressed_outside = is_outside(event.unchecked_ref()));
        on(dialog, "click", |page, event| {
            if std::mem::take(&mut page.pressed_outside) && is_outside(event.unchecked_ref()) {
                close(page, &target(&event));
            }
        });
    }
}

/// The backdrop counts as part of its dialog, but lies outside the dialog's box.
fn is_outside(event: &MouseEvent) -> bool {
    let dialog = target(event);
    let inside = |offset, length| (0..length).contains(&offset);
    let (width, height) =
        (dialog.unchecked_ref::<web_sys::HtmlElement>().offset_width(), dialog.scroll_height());
    dialog.tag_name() == "DIALOG" && !(inside(event.offset_x(), width) && inside(event.offset_y(), height))
}

fn close(page: &mut Page, element: &Element) {
    if let Some(&(dialog, _)) =
        page.elements.dialogs.iter().find(|(_, dialog)| dialog.is_same_node(Some(element)))
    {
        page.act(Action::CloseDialog(dialog));
    }
}

impl Elements {
    pub fn show_dialogs(&self, before: &Screen, screen: &Screen) {
        set_text(&self.final_score, &screen.final_score);
        set_text(&self.games_note, &screen.games_note);
        if screen.dialog != before.dialog {
            if screen.dialog == Some(Dialog::CustomBoard) {
                let rules = screen.scene.rules;
                for (field, number) in
                    self.custom_fields.iter().zip([rules.columns(), rules.rows(), rules.line()])
                {
                    field.set_value(&number.to_string());
                }
            }
            let element = |wanted| self.dialogs.iter().find(|(dialog, _)| Some(*dialog) == wanted);
            element(before.dialog).inspect(|(_, element)| element.close());
            element(screen.dialog).inspect(|(_, element)| _ = element.show_modal());
        }
        self.show_custom_error(before, screen);
        self.show_link(before, screen);
    }

    fn show_custom_error(&self, before: &Screen, screen: &Screen) {
        let wrong = screen.custom_error.as_ref().map(|(field, _)| *field as usize);
        set_text(&self.custom_error, screen.custom_error.as_ref().map_or("", |(_, message)| message));
        for (index, field) in self.custom_fields.iter().enumerate() {
            set(field, "aria-invalid", (wrong == Some(index)).then_some("true"));
        }
        if let Some(index) = wrong.filter(|_| screen.custom_error != before.custom_error) {
            _ = self.custom_fields[index].focus();
        }
    }

    /// The link shows under whichever button asked for it: Share in the menu, or Send on the page.
    fn show_link(&self, before: &Screen, screen: &Screen) {
        show(&self.link, screen.shared.is_some());
        set_text(&self.share_note, screen.shared.as_ref().map_or("", |(_, note)| note));
        match (&before.shared, &screen.shared) {
            (None, Some((fragment, _))) => {
                let place = &self.link_places[usize::from(screen.dialog.is_none())];
                if !place.contains(Some(&self.link)) {
                    _ = place.append_with_node_2(&self.link, &self.share_note);
                }
                self.link.set_value(&address::link(fragment));
                dom::focus_in_place(&self.link);
                self.link.select();
                dom::scroll_to(&self.share_note);
            }
            (Some(_), None) => self.link.set_value(""),
            (None, None) | (Some(_), Some(_)) => {}
        }
    }
}

//! Opening and closing dialogs, and what is shown in them.

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlDialogElement, HtmlInputElement, MouseEvent};

use super::dom::{self, find, set, set_text, show};
use super::events::on;
use super::input::target;
use super::{Page, address};
use crate::app::{Action, CustomField, Dialog, RecordRequest};
use crate::view::Screen;
use tictac_rules::Variant;

const DIALOGS: [(Dialog, &str); 7] = [
    (Dialog::Menu, "menu"),
    (Dialog::Games, "games"),
    (Dialog::Chapters, "chapters"),
    (Dialog::ChapterOpening, "opening"),
    (Dialog::CustomBoard, "custom"),
    (Dialog::Record, "record"),
    (Dialog::Quit, "quit-dialog"),
];

pub struct Dialogs {
    dialogs: [(Dialog, HtmlDialogElement); DIALOGS.len()],
    pub file: HtmlInputElement,
    pub record_file: HtmlInputElement,
    record_text: HtmlInputElement,
    record_error: Element,
    sides: [Element; 3],
    games_note: Element,
    final_score: Element,
    custom_fields: [HtmlInputElement; 4],
    custom_error: Element,
    link: HtmlInputElement,
    share_note: Element,
    /// In the menu, and on the page.
    link_places: [Element; 2],
}

fn listen(dialogs: &Dialogs) {
    on(&dialogs.file, "change", |page, event| page.host.restore_file(target(&event).unchecked_ref()));
    for (_, dialog) in &dialogs.dialogs {
        on(dialog, "submit", |page, event| submit(page, event.unchecked_ref()));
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
    if let Some(&(dialog, _)) = DIALOGS.iter().find(|(_, id)| element.id() == *id) {
        page.act(Action::CloseDialog(dialog));
    }
}

fn submit(page: &mut Page, event: &Event) {
    event.prevent_default();
    let Some(panels) = &page.panels else { return };
    let action = if page.screen.dialog == Some(Dialog::Record) {
        Action::Record(RecordRequest::Open(Some(panels.dialogs.record_text.value().into_bytes())))
    } else {
        let [numbers @ .., exact] = &panels.dialogs.custom_fields;
        let variant = if exact.checked() { Variant::Exact } else { Variant::Classic };
        Action::SetCustomBoard(numbers.each_ref().map(HtmlInputElement::value), variant)
    };
    page.act(action);
}

impl Dialogs {
    pub fn find() -> Self {
        let dialogs = Self {
            dialogs: DIALOGS.map(|(dialog, id)| (dialog, find(id))),
            file: find("games-file"),
            record_file: find("record-file"),
            record_text: find("record-text"),
            record_error: find("record-error"),
            sides: ["side-x", "side-o", "side-alternate"].map(find),
            games_note: find("games-note"),
            final_score: find("final-score"),
            custom_fields: ["columns", "rows", "line", "exact"].map(find),
            custom_error: find("custom-error"),
            link: find("link"),
            share_note: find("share-note"),
            link_places: ["sharing", "sending"].map(find),
        };
        listen(&dialogs);
        dialogs
    }

    pub fn show(&self, before: &Screen, screen: &Screen) {
        self.sides.iter().zip(&screen.panels.sides).for_each(|(element, name)| set_text(element, name));
        set_text(&self.final_score, &screen.panels.final_score);
        set_text(&self.games_note, &screen.panels.games_note);
        set_text(&self.record_error, &screen.panels.record_error);
        if screen.dialog != before.dialog {
            self.record_text.set_value("");
            if screen.dialog == Some(Dialog::CustomBoard) {
                let rules = screen.scene.rules;
                self.custom_fields[CustomField::Exact as usize]
                    .set_checked(rules.variant() == Variant::Exact);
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
        let wrong = screen.panels.custom_error.as_ref().map(|(field, _)| *field as usize);
        set_text(&self.custom_error, screen.panels.custom_error.as_ref().map_or("", |(_, message)| message));
        for (index, field) in self.custom_fields.iter().enumerate() {
            set(field, "aria-invalid", (wrong == Some(index)).then_some("true"));
        }
        if let Some(index) = wrong.filter(|_| screen.panels.custom_error != before.panels.custom_error) {
            _ = self.custom_fields[index].focus();
        }
    }

    /// The link shows under whichever button asked for it: Share in the menu, or Send on the page.
    fn show_link(&self, before: &Screen, screen: &Screen) {
        show(&self.link, screen.panels.shared.is_some());
        set_text(&self.share_note, screen.panels.shared.as_ref().map_or("", |(_, note)| note));
        match (&before.panels.shared, &screen.panels.shared) {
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

//! Turns pointer, key and form events into actions.

use tictac_rules::Square;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlInputElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::elements::Elements;
use super::events::on;
use super::{Page, address, dom};
use crate::app::{Action, Effect};
use crate::view::keys::{Key, Press};

#[derive(Default)]
pub struct Pointer {
    /// Whether the latest press on the board was by a finger. Not every browser says so on the click itself.
    touch: bool,
}

pub fn listen(elements: &Elements) {
    let (window, document, board) = (dom::window(), dom::document(), &elements.board);
    on(board, "click", |page, event| click_board(page, event.unchecked_ref()));
    on(board, "pointerdown", |page, event| {
        page.pointer.touch = event.unchecked_ref::<PointerEvent>().pointer_type() == "touch";
    });
    on(board, "pointermove", |page, event| page.canvas.hover(square_under(page, event.unchecked_ref())));
    on(board, "pointerleave", |page, _| page.canvas.hover(None));
    on(&document, "click", |page, event| click(page, &target(&event)));
    on(&document, "change", |page, event| change(page, &target(&event)));
    on(&document, "submit", |page, event| submit(page, event.unchecked_ref()));
    on(&document, "keydown", |page, event| key_down(page, event.unchecked_ref()));
    for (_, dialog) in &elements.dialogs {
        // `cancel` comes at once, but not for every way of closing.
        on(dialog, "cancel", |page, event| dialog_closed(page, &target(&event)));
        on(dialog, "close", |page, event| {
            if !target(&event).has_attribute("open") {
                dialog_closed(page, &target(&event));
            }
        });
    }
    on(&window, "hashchange", |page, _| {
        if let Some(action) = address::arrived(page.storage.is_none()) {
            page.act(action);
        }
    });
    on(&window, "storage", |page, _| page.act(Action::Resume));
    on(&window, "online", |page, _| page.act(Action::Perform(Effect::RestartEngine)));
}

fn target(event: &JsValue) -> Element {
    event.unchecked_ref::<Event>().target().expect("a target").unchecked_into()
}

fn square_under(page: &Page, event: &MouseEvent) -> Option<Square> {
    page.canvas.geometry().square_at((event.offset_x() as f32, event.offset_y() as f32))
}

fn square_of(cell: &Element) -> Option<Square> {
    cell.get_attribute("data-square")?.parse().ok()
}

fn click_board(page: &mut Page, event: &MouseEvent) {
    if let Some(square) = square_under(page, event) {
        page.grid.set_stop(square);
        let unsure = page.pointer.touch && page.canvas.geometry().is_fine();
        page.act(if unsure { Action::Aim(square) } else { Action::Play(square) });
    }
}

fn click(page: &mut Page, element: &Element) {
    let (elements, screen) = (&page.elements, &page.screen);
    let action = if let Some(square) = square_of(element) {
        // Assistive tools click the square's element, where a pointer would click the canvas.
        page.grid.set_stop(square);
        Some(Action::Play(square))
    } else if let Some(index) = elements.buttons.iter().position(|button| button.contains(Some(element))) {
        screen.buttons[index].action.clone()
    } else {
        let index = elements.moves.iter().position(|(item, _)| item.contains(Some(element)));
        index.map(|index| screen.moves[index].action.clone())
    };
    if let Some(action) = action {
        page.act(action);
    }
}

fn change(page: &mut Page, element: &Element) {
    let Some(index) = page.elements.fields.iter().position(|field| field.element() == element) else {
        return;
    };
    if let Some(action) = (page.screen.fields[index].action)(&page.elements.fields[index].value()) {
        page.act(action);
    }
}

fn submit(page: &mut Page, event: &Event) {
    event.prevent_default();
    page.act(Action::SetCustomBoard(page.elements.custom_fields.each_ref().map(HtmlInputElement::value)));
}

fn dialog_closed(page: &mut Page, element: &Element) {
    if let Some(&(dialog, _)) =
        page.elements.dialogs.iter().find(|(_, dialog)| dialog.is_same_node(Some(element)))
    {
        page.act(Action::CloseDialog(dialog));
    }
}

fn key_down(page: &mut Page, event: &KeyboardEvent) {
    if page.screen.dialog.is_some() {
        return;
    }
    let press = Press {
        name: &event.key(),
        control: event.ctrl_key(),
        command: event.meta_key(),
        shift: event.shift_key(),
        alt: event.alt_key(),
    };
    let Some(key) = press.meaning(page.screen.scene.rules, square_of(&target(event))) else { return };
    event.prevent_default();
    match key {
        Key::Act(action) => page.act(action),
        Key::Focus(square) => {
            page.grid.set_stop(square);
            page.grid.focus();
        }
    }
}

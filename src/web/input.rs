//! Turns pointer, key and form events into actions.

use tictac_rules::Square;
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

use super::elements::Elements;
use super::events::{on, on_first};
use super::{Page, address, dom, fields};
use crate::app::{Action, Effect};
use crate::view::keys::{Key, Press};

pub fn listen(elements: &Elements) {
    let (window, document, board) = (dom::window(), dom::document(), &elements.board);
    on_first(&window, "pointerdown", |page, event| {
        page.taps.touch = event.unchecked_ref::<PointerEvent>().pointer_type() == "touch";
        dom::flag(&page.elements.game, "data-pointing", true);
    });
    for event in ["mousedown", "click"] {
        on_first(&window, event, |page, event| page.taps.filter(event.unchecked_ref()));
    }
    on(board, "pointerdown", |page, event| press_board(page, event.unchecked_ref()));
    on(board, "click", |page, event| click_board(page, event.unchecked_ref()));
    on(board, "pointermove", |page, event| {
        let event: &PointerEvent = event.unchecked_ref();
        page.canvas.hover(square_under(page, event).filter(|_| event.pointer_type() != "touch"));
    });
    on(board, "pointerleave", |page, _| page.canvas.hover(None));
    on(&document, "click", |page, event| click(page, &target(&event)));
    on(&document, "change", |page, event| fields::changed(page, &target(&event)));
    on(&document, "focusin", |page, event| {
        let element = target(&event);
        page.canvas.focus(square_of(&element).filter(|_| dom::is_inside(&element, ":focus-visible")));
    });
    on(&document, "focusout", |page, _| fields::choose(page));
    on(&document, "keydown", |page, event| key_down(page, event.unchecked_ref()));
    on(&window, "hashchange", |page, _| {
        page.act(address::arrived(page.storage.is_none(), false).unwrap_or(Action::Resume))
    });
    on(&window, "online", |page, _| page.act(Action::Perform(Effect::RestartEngine)));
    for event in ["storage", "pageshow"] {
        on(&window, event, |page, _| page.act(Action::Resume));
    }
}

pub fn target(event: &JsValue) -> Element {
    event.unchecked_ref::<Event>().target().expect("a target").unchecked_into()
}

fn square_under(page: &Page, event: &MouseEvent) -> Option<Square> {
    page.canvas.geometry().square_at((event.offset_x() as f32, event.offset_y() as f32))
}

fn square_of(cell: &Element) -> Option<Square> {
    cell.get_attribute("data-square")?.parse().ok()
}

fn press_board(page: &mut Page, event: &MouseEvent) {
    page.fields.stop_browsing(&page.screen);
    page.pressed = square_under(page, event);
}

fn click_board(page: &mut Page, event: &MouseEvent) {
    // A mouse that slides off the square it pressed has changed its mind. A finger that slides makes no click.
    let pressed = page.pressed.take();
    let meant = |square: &Square| page.taps.touch || !event.is_trusted() || pressed == Some(*square);
    if let Some(square) = square_under(page, event).filter(meant) {
        // In a review the arrows go on stepping, which on a square they would not.
        if page.screen.panels.moves.is_empty() {
            page.grid.focus_on(square);
        }
        let unsure = page.taps.touch && page.canvas.geometry().is_fine();
        page.act(if unsure { Action::Aim(square) } else { Action::Play(square) });
    }
}

fn click(page: &mut Page, element: &Element) {
    // Assistive tools click the square's element, where a pointer would click the canvas.
    if let Some(square) = square_of(element) {
        page.grid.set_stop(square);
        page.act(Action::Play(square));
    } else if let Some(action) = take_action(page, element) {
        page.act(action);
    } else if page.screen.scene.aimed.is_some() && *element != page.elements.board {
        page.act(Action::DropAim);
    }
}

/// What the button that holds `element` does, if there is one and it is enabled. Acting makes a new screen, so the old
/// one can give it up.
fn take_action(page: &mut Page, element: &Element) -> Option<Action> {
    match page.elements.buttons.holding(element) {
        Some(index) => page.screen.buttons[index].action.take(),
        None => action_in_panels(page, element),
    }
}

fn action_in_panels(page: &Page, element: &Element) -> Option<Action> {
    page.app.when_loaded(|| page.panels.as_ref()?.action(&page.screen, element))
}

fn key_down(page: &mut Page, event: &KeyboardEvent) {
    let element = target(event);
    dom::flag(&page.elements.game, "data-pointing", false);
    fields::key_down(page, &element, event);
    let press = Press {
        name: &event.key(),
        code: &event.code(),
        control: event.ctrl_key(),
        command: event.meta_key(),
        shift: event.shift_key(),
        alt: event.alt_key(),
        held: event.repeat(),
        in_field: dom::is_inside(&element, "select, input"),
    };
    let in_panels = action_in_panels(page, &element);
    let button = page
        .elements
        .buttons
        .holding(&element)
        .map_or(&in_panels, |index| &page.screen.buttons[index].action);
    let Some(key) = press.meaning(&page.screen, (square_of(&element), button.as_ref())) else { return };
    event.prevent_default();
    match key {
        Key::Act(action) => page.act(action),
        Key::Focus(square) => {
            page.grid.set_stop(square);
            page.grid.focus();
        }
        Key::Ignore => {}
    }
}

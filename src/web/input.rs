//! Turns pointer, key and form events into actions.

use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, EventTarget, KeyboardEvent, MouseEvent, PointerEvent};

use super::{Page, address, callback, dialogs, dom};
use crate::app::{Action, Aspect, Request};
use crate::format::link;
use crate::keyword::Keyword;
use crate::rules::Square;
use crate::view::keys::{Key, Press};
use crate::words::Language;

pub fn listen() {
    let (window, document, canvas): (_, _, Element) = (dom::window(), dom::document(), dom::find("#board"));
    let on = |target: &EventTarget, event, handler| dom::on(target, event, &callback(handler));
    on(&canvas, "click", |page, event| click_board(page, event.unchecked_ref()));
    on(&canvas, "pointerdown", |page, event| press(page, event.unchecked_ref()));
    on(&canvas, "pointermove", |page, event| hover(page, square_under(page, event.unchecked_ref())));
    on(&canvas, "pointerleave", |page, _| hover(page, None));
    on(&document, "click", |page, event| click(page, &target(&event)));
    on(&document, "change", |page, event| change(page, &target(&event)));
    on(&document, "submit", |page, event| dialogs::submit_custom(page, event.unchecked_ref()));
    on(&document, "keydown", |page, event| key_down(page, event.unchecked_ref()));
    on(&window, "hashchange", |page, _| address::open_link(page));
    on(&window, "storage", |page, _| page.act(Action::Resume));
}

fn target(event: &JsValue) -> Element {
    event.unchecked_ref::<Event>().target().expect("no target").unchecked_into()
}

fn square_under(page: &Page, event: &MouseEvent) -> Option<Square> {
    let geometry = page.canvas.geometry(page.app.game().rules());
    geometry.square_at((event.offset_x() as f32, event.offset_y() as f32))
}

fn square_of(cell: &Element) -> Option<Square> {
    cell.get_attribute("data-square")?.parse().ok()
}

/// Not every browser says on the click itself what kind of pointer made it.
fn press(page: &mut Page, event: &PointerEvent) {
    page.touched = event.pointer_type() == "touch";
}

fn click_board(page: &mut Page, event: &MouseEvent) {
    if let Some(square) = square_under(page, event) {
        page.grid.set_stop(square);
        let unsure = page.touched && page.canvas.geometry(page.app.game().rules()).is_fine();
        page.act(if unsure { Action::Aim(square) } else { Action::Play(square) });
    }
}

fn hover(page: &mut Page, square: Option<Square>) {
    if page.canvas.hovered != square {
        page.canvas.hovered = square;
        page.canvas.paint(&page.app);
    }
}

fn click(page: &mut Page, element: &Element) {
    let at = page.app.coaching().review.as_ref().map_or(0, |review| review.at);
    let action = match element.id().as_str() {
        "undo" => Action::Undo,
        "redo" => Action::Redo,
        "restart" => Action::Restart,
        "dismiss" => Action::DismissNotice,
        "hint" => Action::Coach(Request::Hint),
        "review" => Action::Coach(Request::Review),
        "stop" => Action::Coach(Request::Stop),
        "retry" => Action::TryAgain,
        "previous" | "next" | "watch" | "answer" if dom::is_inside(element, "[aria-disabled]") => return,
        "previous" => Action::Coach(Request::GoTo(at.wrapping_sub(1))),
        "next" => Action::Coach(Request::GoTo(at + 1)),
        "watch" => Action::Coach(Request::Show(Aspect::Punishment)),
        "answer" => Action::Coach(Request::Show(Aspect::Answer)),
        "" => match (square_of(element), page.panel.move_of(element)) {
            // Assistive tools click the square's element, where a pointer would click the canvas.
            (Some(square), _) => {
                page.grid.set_stop(square);
                Action::Play(square)
            }
            (_, Some(index)) => Action::Coach(Request::GoTo(index)),
            _ => return,
        },
        other => return dialogs::click(page, other),
    };
    page.act(action);
}

fn change(page: &mut Page, element: &Element) {
    let value = element.unchecked_ref::<web_sys::HtmlInputElement>().value();
    let action = match element.id().as_str() {
        "opponent" => Keyword::from_keyword(&value).map(Action::SetOpponent),
        "size" if value == "custom" => {
            dialogs::open_custom(page.app.game().rules());
            // This puts the menu back on the present board.
            Some(Action::Resume)
        }
        "size" => link::read_board(&value, None).ok().map(Action::SetRules),
        "side" => Keyword::from_keyword(&value).map(Action::SetSide),
        "marks" => Keyword::from_keyword(&value).map(Action::SetMarks),
        "values" => Some(Action::ShowValues(dom::field("#values").checked())),
        "language" => Language::from_tag(&value).map(Action::SetLanguage),
        _ => None,
    };
    if let Some(action) = action {
        address::forget_shared();
        page.act(action);
    }
}

fn key_down(page: &mut Page, event: &KeyboardEvent) {
    let element = target(event);
    if dom::is_inside(&element, "dialog") {
        return;
    }
    let press = Press {
        name: &event.key(),
        control: event.ctrl_key(),
        command: event.meta_key(),
        shift: event.shift_key(),
        alt: event.alt_key(),
    };
    let Some(key) = press.meaning(page.app.game().rules(), square_of(&element)) else { return };
    event.prevent_default();
    match key {
        Key::Act(action) => page.act(action),
        Key::Focus(square) => {
            page.grid.set_stop(square);
            page.grid.focus();
        }
    }
}

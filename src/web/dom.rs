//! Small helpers over the DOM. They write only what differs, so that screen readers hear no repeats, and
//! they write text only as text.

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, EventTarget, HtmlElement, HtmlInputElement, MediaQueryList, Window};

pub fn window() -> Window {
    WINDOW.with(Window::clone)
}

pub fn document() -> Document {
    window().document().expect("no document")
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = window)]
    static WINDOW: Window;

    /// Milliseconds from some fixed moment. This binding works in the worker too, which has no window.
    #[wasm_bindgen(js_namespace = performance)]
    pub fn now() -> f64;
}

pub fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok().flatten()
}

pub fn matches(query: &str) -> bool {
    media(query).is_some_and(|list| list.matches())
}

pub fn is_inside(element: &Element, selector: &str) -> bool {
    matches!(element.closest(selector), Ok(Some(_)))
}

/// An element that `index.html` is known to have.
pub fn find<T: JsCast>(selector: &str) -> T {
    element(selector).unchecked_into()
}

fn element(selector: &str) -> Element {
    document().query_selector(selector).ok().flatten().expect(selector)
}

/// Adds an empty element at the end of `parent`.
pub fn append(parent: &Element, tag: &str) -> Element {
    let child = document().create_element(tag).expect_throw(tag);
    _ = parent.append_child(&child);
    child
}

pub fn set_text(element: &Element, text: &str) {
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

/// Sets an attribute, or removes it if there is no value.
pub fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    if element.get_attribute(name).as_deref() != value {
        _ = match value {
            Some(value) => element.set_attribute(name, value),
            None => element.remove_attribute(name),
        };
    }
}

pub fn text(selector: &str, text: &str) {
    set_text(&element(selector), text);
}

pub fn set(selector: &str, name: &str, value: Option<&str>) {
    set_attribute(&element(selector), name, value);
}

/// Sets or removes an attribute that has no value.
pub fn flag(selector: &str, name: &str, on: bool) {
    set(selector, name, on.then_some(""));
}

pub fn show(selector: &str, shown: bool) {
    flag(selector, "hidden", !shown);
}

/// Unlike `disabled`, this lets a button keep the focus.
pub fn enable(selector: &str, enabled: bool) {
    set(selector, "aria-disabled", (!enabled).then_some("true"));
}

/// An `<input>` or a `<select>`. They have the same `value` property, so one binding serves both.
pub fn field(selector: &str) -> HtmlInputElement {
    find(selector)
}

pub fn set_value(selector: &str, value: &str) {
    let field = field(selector);
    if field.value() != value {
        field.set_value(value);
    }
}

pub fn focus(selector: &str) {
    _ = find::<HtmlElement>(selector).focus();
}

pub fn on(target: &EventTarget, event: &str, listener: &Function) {
    _ = target.add_event_listener_with_callback(event, listener);
}

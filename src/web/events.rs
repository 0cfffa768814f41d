//! Gives handlers the page, one at a time.

use std::cell::RefCell;
use std::collections::VecDeque;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::EventTarget;

use super::Page;
use crate::app::Action;

type Task = Box<dyn FnOnce(&mut Page)>;

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
    static WAITING: RefCell<VecDeque<Task>> = const { RefCell::new(VecDeque::new()) };
}

/// Hands over the page. Tasks that came before it wait for the next.
pub fn install(page: Page) {
    PAGE.set(Some(page));
}

/// Runs a task now, or after the one that is running. Closing a dialog or moving the focus can fire an event
/// at once, inside the handler that did it.
pub fn run(task: Task) {
    WAITING.with_borrow_mut(|waiting| waiting.push_back(task));
    PAGE.with(|page| {
        if let Ok(Some(page)) = page.try_borrow_mut().as_deref_mut() {
            while let Some(task) = WAITING.with_borrow_mut(VecDeque::pop_front) {
                task(page);
            }
        }
    });
}

pub fn send(action: Action) {
    run(Box::new(|page| page.act(action)));
}

/// Wraps a handler as a JavaScript function that lives as long as JavaScript holds it.
pub fn callback(handler: fn(&mut Page, JsValue)) -> Function {
    let closure = move |argument| run(Box::new(move |page| handler(page, argument)));
    Closure::<dyn Fn(JsValue)>::new(closure).into_js_value().unchecked_into()
}

pub fn on(target: &EventTarget, event: &str, handler: fn(&mut Page, JsValue)) {
    _ = target.add_event_listener_with_callback(event, &callback(handler));
}

/// Listens on the way down, before any other handler.
pub fn on_first(target: &EventTarget, event: &str, handler: fn(&mut Page, JsValue)) {
    _ = target.add_event_listener_with_callback_and_bool(event, &callback(handler), true);
}

/// Calls one handler or the other when a promise settles.
pub fn when(promise: &Promise, done: fn(&mut Page, JsValue), failed: fn(&mut Page, JsValue)) {
    promise.then(&callback(done), &callback(failed));
}

#[wasm_bindgen]
extern "C" {
    /// The `then` of `js_sys::Promise` takes closures that Rust must keep alive. This one takes functions.
    pub type Promise;

    #[wasm_bindgen(method)]
    fn then(this: &Promise, done: &Function, failed: &Function);
}

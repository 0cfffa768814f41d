//! Every call to the browser. Events become actions, and the app's state becomes pixels and DOM.

mod address;
mod canvas;
mod controls;
mod dialogs;
mod dom;
mod grid;
mod input;
mod panel;
mod storage;
mod thinker;
mod worker;

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use crate::app::{Action, App, Shelf};
use crate::keyword::Keyword;
use crate::rules::Square;
use crate::session::Opponent;
use crate::words::Language;
use canvas::Canvas;
use grid::Grid;
use panel::Panel;
use storage::LocalStorage;
use thinker::Thinker;

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// The running game.
struct Page {
    app: App,
    canvas: Canvas,
    grid: Grid,
    panel: Panel,
    shelf: Shelf<LocalStorage>,
    thinker: Thinker,
    /// Whether the latest press on the board was by a finger.
    touched: bool,
    browser_language: Language,
    /// The language that the fixed labels are in.
    labelled: Option<Language>,
}

thread_local! {
    static PAGE: RefCell<Option<Page>> = const { RefCell::new(None) };
}

/// Starts the game on the page. `www/main.js` calls this once.
#[wasm_bindgen]
pub fn start(worker_url: String) {
    log_panics();
    let mut app = App::new(seed());
    let shelf = Shelf::open(LocalStorage, address::folder(), &mut app);
    let languages = dom::window().navigator().languages().join(",").as_string();
    let browser_language = Language::preferred(&languages.unwrap_or_default());
    let mut page = Page {
        app,
        canvas: Canvas::new(),
        grid: Grid::default(),
        panel: Panel::default(),
        shelf,
        thinker: Thinker::new(worker_url),
        touched: false,
        browser_language,
        labelled: None,
    };
    controls::list_languages();
    page.rehearse();

    // The game shows only once it has its words and its board, so that nothing shifts.
    dom::show("#boot", false);
    dom::show("#game", true);
    address::open_link(&mut page);
    page.render();
    page.canvas.refresh(&page.app);
    PAGE.set(Some(page));
    input::listen();
}

fn log_panics() {
    std::panic::set_hook(Box::new(console_error_panic_hook::hook));
}

fn seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| dom::now().to_bits())
}

/// Wraps a handler as a JavaScript function that lives as long as JavaScript holds it.
fn callback(handler: fn(&mut Page, JsValue)) -> js_sys::Function {
    let closure = move |argument| {
        PAGE.with_borrow_mut(|page| {
            if let Some(page) = page {
                handler(page, argument);
            }
        });
    };
    Closure::<dyn Fn(JsValue)>::new(closure).into_js_value().unchecked_into()
}

impl Page {
    fn language(&self) -> Language {
        self.app.session().options.language.unwrap_or(self.browser_language)
    }

    fn act(&mut self, action: Action) {
        self.shelf.update(&mut self.app, action);
        self.render();
    }

    /// Browsers compile wasm function by function, on first use. A few throwaway moves, made while the game is
    /// still hidden, keep that work out of the player's first move.
    fn rehearse(&mut self) {
        let real = std::mem::replace(&mut self.app, App::new(0));
        for &(opponent, _) in Opponent::ALL {
            self.app.update(Action::SetOpponent(opponent));
            self.app.update(Action::Play(Square::at(0, 0)));
        }
        self.canvas.refresh(&self.app);
        self.render();
        self.app = real;
    }

    fn render(&mut self) {
        let words = self.language();
        if self.labelled.replace(words) != Some(words) {
            controls::label(words);
        }
        let focused = dom::document().active_element();
        controls::render(&self.app, words);
        self.grid.render(&self.app, words);
        self.panel.render(&self.app, words);
        self.canvas.paint(&self.app);
        self.thinker.attend(&self.app);
        // A control that goes away must not take the keyboard's place with it.
        if focused
            .is_some_and(|element| dom::is_inside(&element, "[hidden]") || !dom::is_inside(&element, "body"))
        {
            self.grid.focus();
        }
    }
}

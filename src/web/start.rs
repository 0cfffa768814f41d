//! What `www/main.js` calls.

use tictac_rules::Square;
use wasm_bindgen::prelude::*;

use super::host::{Host, Locale};
use super::storage::LocalStorage;
use super::{Page, address, canvas, dom, elements, engine, events, grid, input};
use crate::app::{Action, App, Effect, Notice};
use crate::keyword::Keyword;
use crate::later::Later;
use crate::session::Opponent;
use crate::storage::Blank;
use crate::view::Screen;

/// An allocator that is about 2 KB smaller, gzipped, than the default one.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// The saved game, opened but not yet on show. It cannot show until its language has arrived.
#[wasm_bindgen]
pub struct Launch {
    app: App,
    storage: Option<LocalStorage>,
}

#[wasm_bindgen]
impl Launch {
    /// An embedded game neither reads nor writes the save.
    #[wasm_bindgen(constructor)]
    pub fn new(embedded: bool) -> Self {
        console_error_panic_hook::set_once();
        let seed = getrandom::u64().unwrap_or_else(|_| dom::now().to_bits());
        let storage = (!embedded).then(|| LocalStorage::new(&address::folder()));
        let app = match storage.clone() {
            Some(storage) => App::new(seed, Box::new(storage)),
            None => App::new(seed, Box::new(Blank)),
        };
        Self { app, storage }
    }

    /// The tag of the language that the player has chosen, if any.
    pub fn language(&self) -> Option<String> {
        self.app.session.options.language.clone()
    }

    /// Whether the very first screen needs the second part of the module, for a link or for values.
    #[wasm_bindgen(js_name = needsLater)]
    pub fn needs_later(&self) -> bool {
        self.app.session.options.values || address::arrived(self.storage.is_none()).is_some()
    }

    /// Shows the game. After a crash, it leaves the game that caused it and begins a plain one.
    pub fn show(self, host: Host, locale: &Locale, has_later: bool, crashed: bool) {
        let Self { mut app, storage } = self;
        app.later = has_later.then(Later::arrived);
        if crashed {
            app.update(Action::Recover);
        }
        let words = locale.words();
        let screen = Screen::new(&app, &words);
        let elements = elements::Elements::find(&screen);
        input::listen(&elements);
        events::install(Page {
            canvas: canvas::Canvas::new(&screen.scene),
            grid: grid::Grid::new(),
            pointer: input::Pointer::default(),
            engine: engine::EngineClient::new(host.engine()),
            app,
            words,
            screen,
            elements,
            storage,
            host,
        });
        events::run(Box::new(|page| {
            let link = address::arrived(page.storage.is_none());
            page.act(link.unwrap_or(Action::Resume));
            page.canvas.refresh();
        }));
    }
}

/// Tells the player that a newer build has been stored.
#[wasm_bindgen(js_name = offerNewBuild)]
pub fn offer_new_build() {
    events::send(Action::Notify(Notice::NewBuild));
}

/// Fetches the second part of the module before anything has asked for it.
#[wasm_bindgen(js_name = loadLater)]
pub fn load_later() {
    events::send(Action::Perform(Effect::LoadLater));
}

/// Browsers compile wasm function by function, on first use. A few moves in a game that nobody sees keep that
/// work, and solving 3×3, out of the player's first move.
#[wasm_bindgen(js_name = warmUp)]
pub fn warm_up() {
    events::run(Box::new(|page| {
        let mut app = App::new(0, Box::new(Blank));
        for &(opponent, _) in Opponent::ALL {
            app.update(Action::SetOpponent(opponent));
            app.update(Action::Play(Square::at(0, 0)));
        }
        Screen::new(&app, &page.words).scene.frame(page.canvas.geometry(), None, 0.0);
    }));
}

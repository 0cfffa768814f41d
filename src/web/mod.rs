//! Every call to the browser. Events become actions, and the view's screen becomes pixels and DOM.

mod address;
mod canvas;
mod display;
mod dom;
mod elements;
mod engine;
mod events;
mod grid;
mod host;
mod input;
mod render;
mod start;
mod storage;

use crate::app::{Action, App, Effect};
use crate::view::Screen;
use crate::words::Words;

/// The running game.
struct Page {
    app: App,
    words: Words,
    /// What is on show.
    screen: Screen,
    elements: elements::Elements,
    canvas: canvas::Canvas,
    grid: grid::Grid,
    pointer: input::Pointer,
    engine: engine::EngineClient,
    /// An embedded game has none.
    storage: Option<storage::LocalStorage>,
    host: host::Host,
}

impl Page {
    /// The one way in which anything changes.
    fn act(&mut self, action: Action) {
        for effect in self.app.update(action) {
            self.perform(effect);
        }
        self.show();
        self.engine.attend(self.app.needs_engine(), self.app.question());
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Save(writes) => {
                self.app.saved(self.storage.as_ref().is_none_or(|storage| storage.write(&writes)));
            }
            Effect::Share(fragment) => address::share(&fragment),
            // An embedded game has no save to go back to, so it keeps its link.
            Effect::ForgetLink if self.storage.is_none() => {}
            Effect::ForgetLink => address::forget_link(),
            Effect::LoadLater => self.host.load_later(),
            Effect::LoadWords(tag) => self.host.change_language(&tag),
            Effect::RestartEngine => self.engine.restart(),
            Effect::Reload => _ = dom::window().location().reload(),
        }
    }

    fn show(&mut self) {
        let before = std::mem::replace(&mut self.screen, Screen::new(&self.app, &self.words));
        let focused = dom::document().active_element();
        self.grid.show(&self.screen);
        self.elements.show(&before, &self.screen);
        self.canvas.show(&self.screen.scene);
        // A control that goes away must not take the keyboard's place with it.
        if focused.is_some_and(|element| dom::is_inside(&element, "[hidden]") || !element.is_connected()) {
            self.grid.focus();
        }
    }
}

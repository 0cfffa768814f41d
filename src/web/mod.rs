//! Every call to the browser. Events become actions, and the view's screen becomes pixels and DOM.

mod address;
mod canvas;
mod dialogs;
mod display;
mod dom;
mod elements;
mod engine;
mod events;
mod fields;
mod games;
mod grid;
mod host;
mod input;
mod render;
mod start;
mod storage;
mod surface;
mod taps;

use tictac_rules::Square;

use crate::app::{Action, App, Effect};
use crate::view::{Screen, sound};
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
    fields: fields::Fields,
    games: games::GameList,
    taps: taps::Taps,
    /// The square on which a pointer went down, and whether one went down outside a dialog.
    pressed: Option<Square>,
    pressed_outside: bool,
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
        self.app.when_loaded(|| self.engine.attend(self.app.needs_engine(), self.app.question()));
    }

    fn perform(&mut self, effect: Effect) {
        match effect {
            Effect::Save(writes) => match &self.storage {
                Some(storage) => self.app.saved(storage.write(writes)),
                None => self.app.saved(Vec::new()),
            },
            Effect::Download(text) => self.host.download(&text),
            Effect::PickFile => self.games.file.click(),
            Effect::Share(fragment) => self.app.when_loaded(|| address::share(&fragment)),
            // An embedded game has no save to go back to, so it keeps its link.
            Effect::ForgetLink if self.storage.is_none() => {}
            Effect::ForgetLink => address::forget_link(),
            Effect::LoadLater => self.host.load_later(),
            Effect::LoadWords(tag) => self.host.change_language(&tag),
            Effect::RestartEngine => self.engine.restart(),
            Effect::Reload => _ = dom::window().location().reload(),
        }
    }

    /// The display has changed.
    fn refresh(&mut self) {
        self.canvas.refresh();
        self.act(Action::ForcedColours(dom::matches(display::FORCED_COLOURS)));
    }

    /// The first `heard` marks have had their notes.
    fn play_notes(&self, heard: usize) {
        let age = self.canvas.age();
        for note in sound::notes(&self.canvas.motion, heard) {
            self.host.play_note((note.start - age).max(0.0), note.hertz, note.length);
        }
    }

    fn show(&mut self) {
        let before = std::mem::replace(&mut self.screen, Screen::new(&self.app, &self.words));
        let focused = dom::document().active_element();
        self.grid.show(&self.screen);
        self.elements.show(&before, &self.screen);
        self.fields.show(&self.screen);
        self.app.when_loaded(|| {
            self.elements.show_coach(&before, &self.screen);
            self.games.show(&self.screen.games, &self.canvas);
            self.elements.show_dialogs(&before, &self.screen);
        });
        self.canvas.show(&self.screen.scene);
        if self.screen.sound && self.screen.scene.marks != before.scene.marks {
            self.app.when_loaded(|| {
                self.play_notes(if self.screen.scene.marks.starts_with(&before.scene.marks) {
                    before.scene.marks.len()
                } else {
                    0
                })
            });
        }
        // A control that goes away must not take the keyboard's place with it.
        if self.screen.dialog.is_none()
            && focused.is_some_and(|element| dom::is_inside(&element, "[hidden]") || !element.is_connected())
        {
            self.grid.focus();
        }
    }
}

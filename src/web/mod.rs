//! Every call to the browser. Events become actions, and the view's screen becomes pixels and DOM.

mod address;
mod buttons;
mod canvas;
mod coach;
mod dialogs;
mod display;
mod dom;
mod elements;
mod engine;
mod events;
mod fields;
mod grid;
mod host;
mod input;
mod list;
mod panels;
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
    /// These are found once the second part of the module has arrived.
    panels: Option<panels::Panels>,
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
            Effect::CopyMoves(moves) => self.app.when_loaded(|| address::copy_moves(&moves)),
            Effect::Download(text, extension) => {
                self.app.when_loaded(|| self.host.download(&text, extension))
            }
            Effect::PickRecord => self.panels.iter().for_each(|panels| panels.dialogs.record_file.click()),
            Effect::PickFile => self.panels.iter().for_each(|panels| panels.dialogs.file.click()),
            Effect::Share(fragment) => self.app.when_loaded(|| address::share(&fragment)),
            // An embedded game has no save to go back to, so it keeps its link.
            Effect::ForgetLink if self.storage.is_none() => {}
            Effect::ForgetLink => address::forget_link(),
            Effect::LoadLater => self.host.load_later(),
            Effect::LoadPuzzles => self.app.when_loaded(|| self.host.load_puzzles()),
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

    /// What only the second part of the module can show, and play.
    fn show_more(&mut self, before: &Screen) {
        let screen = &self.screen;
        self.panels.get_or_insert_with(|| panels::Panels::find(screen)).show(before, screen, &self.canvas);
        if screen.sound && screen.scene.marks != before.scene.marks {
            let heard = if screen.scene.marks.starts_with(&before.scene.marks) {
                before.scene.marks.len()
            } else {
                0
            };
            for note in sound::notes(&self.canvas.motion, heard) {
                self.host.play_note((note.start - self.canvas.age()).max(0.0), note.hertz, note.length);
            }
        }
        let fresh = |screen: &Screen| {
            screen.dialog.is_none() && screen.panels.puzzle.as_ref().is_some_and(|puzzle| puzzle.fresh)
        };
        if fresh(screen) && (!fresh(before) || before.title != screen.title) {
            self.grid.focus_on(screen.first_square);
        }
    }

    fn show(&mut self) {
        let before = std::mem::replace(&mut self.screen, Screen::new(&self.app, &self.words));
        let focused = dom::document().active_element();
        self.grid.show(&self.screen);
        self.elements.show(&before, &self.screen);
        self.fields.show(&self.screen);
        self.canvas.show(&self.screen.scene);
        if let Some(later) = self.app.later {
            later.run(|| self.show_more(&before));
        }
        // A control that goes away must not take the keyboard's place with it.
        if self.screen.dialog.is_none()
            && focused.is_some_and(|element| dom::is_inside(&element, "[hidden]") || !element.is_connected())
        {
            self.grid.focus();
        }
    }
}

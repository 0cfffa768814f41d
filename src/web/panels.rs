//! The parts of the page that only the second part of the module fills: the coach, the dialogs and the puzzles.

use wasm_bindgen::JsValue;
use web_sys::Element;

use super::buttons::Buttons;
use super::canvas::Canvas;
use super::coach::Coach;
use super::dialogs::Dialogs;
use super::dom::{self, find, set, set_text, show};
use super::list::List;
use super::surface::Surface;
use crate::app::Action;
use crate::view::Screen;

/// The side of a chapter's example, in CSS pixels.
const EXAMPLE: f32 = 220.0;

pub struct Panels {
    buttons: Buttons,
    coach: Coach,
    pub dialogs: Dialogs,
    games: List,
    chapters: List,
    board: Element,
    chapter: Element,
    chapter_name: Element,
    chapter_progress: Element,
    opening_title: Element,
    opening_text: Element,
    example: Surface,
}

impl Panels {
    pub fn find(screen: &Screen) -> Self {
        Self {
            buttons: Buttons::find(&screen.panels.buttons),
            coach: Coach::find(),
            dialogs: Dialogs::find(),
            games: List::new("game-list"),
            chapters: List::new("chapter-list"),
            board: find("board"),
            chapter: find("chapter"),
            chapter_name: find("chapter-name"),
            chapter_progress: find("chapter-progress"),
            opening_title: find("opening-title"),
            opening_text: find("opening-text"),
            example: Surface::new(find("example")),
        }
    }

    pub fn action(&self, screen: &Screen, clicked: &Element) -> Option<Action> {
        let button = self
            .buttons
            .holding(clicked)
            .and_then(|index| screen.panels.buttons[index].action.clone())
            .or_else(|| self.coach.action(&screen.panels, clicked));
        button.or_else(|| self.games.action(clicked)).or_else(|| self.chapters.action(clicked))
    }

    pub fn show(&mut self, before: &Screen, screen: &Screen, canvas: &Canvas) {
        self.buttons.show(&screen.panels.buttons);
        self.games.show(&screen.panels.games, canvas);
        self.chapters.show(&screen.panels.chapters, canvas);
        self.show_puzzle(screen, canvas);
        // A dialog gives the focus back as it closes, and only then can a review that has just opened take it.
        self.dialogs.show(before, screen);
        self.coach.show(&before.panels, &screen.panels);
    }

    fn show_puzzle(&self, screen: &Screen, canvas: &Canvas) {
        let puzzle = screen.panels.puzzle.as_ref();
        set(&self.board, "data-puzzle", puzzle.map(|puzzle| puzzle.state));
        set(&self.board, "data-goal", puzzle.and_then(|puzzle| puzzle.goal.as_deref()));
        show(&self.chapter, puzzle.is_some());
        set_text(&self.chapter_name, puzzle.map_or("", |puzzle| &puzzle.chapter));
        let progress = puzzle.and_then(|puzzle| puzzle.progress);
        show(&self.chapter_progress, progress.is_some());
        if let Some((solved, count)) = progress {
            set(&self.chapter_progress, "value", Some(&solved.to_string()));
            set(&self.chapter_progress, "max", Some(&count.to_string()));
        }
        if let Some((name, about, scene)) = puzzle.and_then(|puzzle| puzzle.opening.as_ref()) {
            set_text(&self.opening_title, name);
            set_text(&self.opening_text, about);
            canvas.paint_picture(&self.example, scene, EXAMPLE);
        }

        // The history's state outlasts a reload, and unlike the address, is never shared by mistake.
        let link = puzzle.and_then(|puzzle| puzzle.link.clone());
        if let Ok(history) = dom::window().history()
            && history.state().is_ok_and(|state| state.as_string() != link)
        {
            _ = history.replace_state(&link.map_or(JsValue::NULL, JsValue::from), "");
        }
    }
}

//! The coach's words, its progress and the moves of a review.

use web_sys::Element;

use super::dom::{self, find, set, set_text, show};
use crate::app::Action;
use crate::view::Panels;

pub struct Coach {
    advice: Element,
    working: Element,
    progress: Element,
    reviewing: Element,
    move_list: Element,
    /// The list item and the button of each move in the review.
    moves: Vec<(Element, Element)>,
}

impl Coach {
    pub fn find() -> Self {
        let [advice, working, progress, reviewing, move_list] =
            ["advice", "working", "progress", "reviewing", "moves"].map(find);
        Self { advice, working, progress, reviewing, move_list, moves: Vec::new() }
    }

    pub fn action(&self, panels: &Panels, clicked: &Element) -> Option<Action> {
        Some(
            panels.moves[self.moves.iter().position(|(item, _)| item.contains(Some(clicked)))?]
                .action
                .clone(),
        )
    }

    pub fn show(&mut self, before: &Panels, panels: &Panels) {
        show(&self.working, panels.progress.is_some());
        if let Some((done, needed)) = panels.progress {
            // Starting above nothing shows that work has begun.
            set(&self.progress, "value", Some(&(done + 1).to_string()));
            set(&self.progress, "max", Some(&(needed + 1).to_string()));
        }

        show(&self.reviewing, !panels.moves.is_empty());
        if self.moves.len() != panels.moves.len() {
            set_text(&self.move_list, "");
            let items = panels.moves.iter().map(|_| dom::append(&self.move_list, "li"));
            self.moves = items.map(|item| (item.clone(), dom::append(&item, "button"))).collect();
        }
        let current = |panels: &Panels| panels.moves.iter().position(|reviewed| reviewed.current);
        for ((item, button), reviewed) in self.moves.iter().zip(&panels.moves) {
            set_text(button, &reviewed.label);
            set(item, "data-mistake", reviewed.mistake);
            set(button, "aria-current", reviewed.current.then_some("step"));
            set(button, "tabindex", (!reviewed.current).then_some("-1"));
        }

        set_text(&self.advice, &panels.advice);
        set(&self.advice, "tabindex", current(panels).map(|_| "0"));
        match current(panels) {
            // A label that grows pushes the moves after it along, so any change is a reason to look again.
            Some(index) if panels.moves != before.moves => {
                dom::centre_in(&self.move_list, &self.moves[index].0)
            }
            None if panels.advice != before.advice && !panels.advice.is_empty() => {
                dom::scroll_to(&self.advice)
            }
            Some(_) | None => {}
        }
    }
}

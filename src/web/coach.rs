//! The coach's words and its progress, and the moves and graph of a review.

use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};

use super::dom::{self, find, flag, set, set_text, show};
use super::{Page, events, input};
use crate::app::{Action, Request, Step};
use crate::view::Panels;

pub struct Coach {
    game: Element,
    advice: Element,
    working: Element,
    progress: Element,
    reviewing: Element,
    move_list: Element,
    list_width: i32,
    /// The list item and the button of each move in the review.
    moves: Vec<(Element, Element)>,
    graph: Element,
    drawing: Element,
    paths: [Element; 4],
    /// Review, and the buttons that it stands before: under the board, and in the menu.
    opener: Element,
    neighbours: [Element; 2],
}

impl Coach {
    pub fn find() -> Self {
        let [game, advice, working, progress, reviewing, move_list, graph, drawing, opener] =
            ["game", "advice", "working", "progress", "reviewing", "moves", "graph", "drawing", "review"]
                .map(find::<Element>);
        for event in ["click", "pointermove"] {
            events::on(&graph, event, |page, event| point_at_graph(page, event.unchecked_ref()));
        }
        let paths = ["graph-area", "graph-unknown", "graph-mistakes", "graph-cursor"].map(find);
        let neighbours = ["send", "open-record"].map(find);
        Self {
            game,
            advice,
            working,
            progress,
            reviewing,
            move_list,
            list_width: 0,
            moves: Vec::new(),
            graph,
            drawing,
            paths,
            opener,
            neighbours,
        }
    }

    pub fn action(&self, panels: &Panels, clicked: &Element) -> Option<Action> {
        let index = self.moves.iter().position(|(item, _)| item.contains(Some(clicked)))?;
        Some(panels.moves[index].action.clone())
    }

    pub fn show(&mut self, before: &Panels, panels: &Panels) {
        show(&self.working, panels.progress.is_some());
        if let Some((done, needed)) = panels.progress {
            // Starting above nothing shows that work has begun.
            set(&self.progress, "value", Some(&(done + needed / 20).to_string()));
            set(&self.progress, "max", Some(&(needed + needed / 20).to_string()));
        }
        if panels.is_review_in_menu != before.is_review_in_menu {
            _ = self.neighbours[usize::from(panels.is_review_in_menu)].before_with_node_1(&self.opener);
        }
        show(&self.reviewing, !panels.moves.is_empty());
        self.show_words(before, panels);
        self.show_graph(panels);
        self.show_moves(before, panels);
    }

    fn show_words(&self, before: &Panels, panels: &Panels) {
        set(&self.advice, "tabindex", panels.moves.first().map(|_| "0"));
        if (&panels.headline, &panels.advice) == (&before.headline, &before.advice) {
            return;
        }
        set_text(&self.advice, "");
        for (tag, text) in [("b", &panels.headline), ("span", &panels.advice)] {
            if !text.is_empty() {
                set_text(&dom::append(&self.advice, tag), text);
            }
        }
        if panels.moves.is_empty() && !panels.advice.is_empty() {
            dom::scroll_to(&self.advice);
        }
    }

    fn show_graph(&self, panels: &Panels) {
        flag(&self.game, "data-study", panels.graph.is_some());
        show(&self.graph, panels.graph.is_some());
        let Some(graph) = &panels.graph else { return };
        set(&self.graph, "aria-label", Some(&graph.name));
        set(&self.drawing, "viewBox", Some(&format!("0 0 {} 100", panels.moves.len())));
        for (element, path) in
            self.paths.iter().zip([&graph.area, &graph.unknown, &graph.mistakes, &graph.cursor])
        {
            set(element, "d", Some(path));
        }
    }

    fn show_moves(&mut self, before: &Panels, panels: &Panels) {
        set(
            &self.move_list,
            "aria-busy",
            Some(if panels.progress.is_some() && !panels.moves.is_empty() { "true" } else { "false" }),
        );
        // Turning a phone round changes the width.
        let width = if panels.moves.is_empty() { 0 } else { self.move_list.client_width() };
        if std::mem::replace(&mut self.list_width, width) == width && panels.moves == before.moves {
            return;
        } else if self.moves.len() != panels.moves.len() {
            set_text(&self.move_list, "");
            let items = panels.moves.iter().map(|_| dom::append(&self.move_list, "li"));
            self.moves = items.map(|item| (item.clone(), dom::append(&item, "button"))).collect();
        }
        // Before the first move, Tab stops on that one.
        let stop = panels.moves.iter().position(|reviewed| reviewed.current).unwrap_or(0);
        for (index, ((item, button), reviewed)) in self.moves.iter().zip(&panels.moves).enumerate() {
            set_text(button, &reviewed.label);
            set(item, "data-mistake", reviewed.mistake);
            set(button, "aria-label", reviewed.name.as_deref());
            set(button, "aria-current", reviewed.current.then_some("step"));
            set(button, "tabindex", (index != stop).then_some("-1"));
        }
        // A label that grows pushes the moves after it along, so any change is a reason to look again.
        let Some((item, button)) = self.moves.get(stop) else { return };
        dom::centre_in(&self.move_list, item);
        if self.move_list.contains(dom::document().active_element().as_deref()) {
            dom::focus_in_place(button);
        } else if before.moves.is_empty() && dom::document().active_element().as_ref() != Some(&self.opener) {
            dom::focus_in_place(&self.advice);
        }
    }
}

/// A click or a drag goes to the nearest move.
fn point_at_graph(page: &mut Page, event: &MouseEvent) {
    if event.type_() == "click" || event.buttons() == 1 {
        let share = event.offset_x() as f32 / input::target(event).client_width() as f32;
        let count = (share * page.screen.panels.moves.len() as f32).round() as usize;
        page.act(Action::Coach(Request::Step(Step::GoTo(count))));
    }
}

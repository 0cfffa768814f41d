//! Brings the text and controls around the board up to date with a screen.

use web_sys::Element;

use super::dom::{self, flag, set, set_text, show};
use super::elements::Elements;
use crate::format::write_size;
use crate::keyword::Keyword;
use crate::view::{Button, Screen};

impl Elements {
    pub fn show(&self, before: &Screen, screen: &Screen) {
        self.show_game(screen);
        self.show_controls(screen);
        if screen.notice != before.notice && !screen.notice.is_empty() {
            dom::scroll_to(&self.notice);
        }
    }

    fn show_game(&self, screen: &Screen) {
        let rules = screen.scene.rules;
        set(&self.board, "data-state", Some(screen.state));
        set(&self.board, "data-board", Some(&write_size(rules)));
        set(&self.board, "data-line", Some(&rules.line().to_string()));
        set(&self.board, "data-rules", Some(rules.variant().keyword()));
        set(&self.game, "data-ending", screen.ending);
        flag(&self.stage, "data-large", screen.large);
        flag(&self.stage, "data-coordinates", screen.coordinates);
        flag(&self.stage, "data-hinted", screen.hinted);

        set_text(&self.spoken, &screen.spoken);
        set_text(&self.status, &screen.status);
        set_text(&self.rule, &screen.rule);
        set_text(&self.notice, &screen.notice);
        flag(&self.notice, "data-trouble", screen.trouble);
        for (element, name) in self.players.iter().zip(&screen.players) {
            set_text(element, name);
        }
        for (element, count) in self.score.iter().zip(screen.score) {
            set_text(element, &count.to_string());
        }
    }

    fn show_controls(&self, screen: &Screen) {
        for (element, button) in self.buttons.iter().zip(&screen.buttons) {
            show_button(element, button);
        }
        for (element, name) in self.levels.iter().zip(&screen.levels) {
            set_text(element, name);
        }
        // WebKit lists an option even if it is hidden, so this one leaves the page when it is not needed.
        match &screen.other_board {
            Some(name) if self.other_board.is_connected() => set_text(&self.other_board, name),
            Some(name) => {
                set_text(&self.other_board, name);
                _ = self.custom_board.before_with_node_1(&self.other_board);
            }
            None => self.other_board.remove(),
        }
    }

    pub fn show_coach(&mut self, before: &Screen, screen: &Screen) {
        show(&self.working, screen.progress.is_some());
        if let Some((done, needed)) = screen.progress {
            // Starting above nothing shows that work has begun.
            set(&self.progress, "value", Some(&(done + 1).to_string()));
            set(&self.progress, "max", Some(&(needed + 1).to_string()));
        }

        show(&self.reviewing, !screen.moves.is_empty());
        if self.moves.len() != screen.moves.len() {
            set_text(&self.move_list, "");
            let items = screen.moves.iter().map(|_| dom::append(&self.move_list, "li"));
            self.moves = items.map(|item| (item.clone(), dom::append(&item, "button"))).collect();
        }
        let current = |screen: &Screen| screen.moves.iter().position(|reviewed| reviewed.current);
        for ((item, button), reviewed) in self.moves.iter().zip(&screen.moves) {
            set_text(button, &reviewed.label);
            set(item, "data-mistake", reviewed.mistake);
            set(button, "aria-current", reviewed.current.then_some("step"));
            set(button, "tabindex", (!reviewed.current).then_some("-1"));
        }

        set_text(&self.advice, &screen.advice);
        set(&self.advice, "tabindex", current(screen).map(|_| "0"));
        match current(screen) {
            // A label that grows pushes the moves after it along, so any change is a reason to look again.
            Some(index) if screen.moves != before.moves => {
                dom::centre_in(&self.move_list, &self.moves[index].0)
            }
            None if screen.advice != before.advice && !screen.advice.is_empty() => {
                dom::scroll_to(&self.advice)
            }
            Some(_) | None => {}
        }
    }
}

fn show_button(element: &Element, button: &Button) {
    show(element, button.shown);
    // Unlike `disabled`, this lets a button keep the focus.
    set(element, "aria-disabled", button.action.is_none().then_some("true"));
    set(element, "aria-pressed", button.pressed.map(|pressed| if pressed { "true" } else { "false" }));
    _ = element.class_list().toggle_with_force("primary", button.primary);
    if let Some(label) = &button.label {
        set_text(element, label);
    }
}

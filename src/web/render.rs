//! Brings the text and controls around the board up to date with a screen.

use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::address;
use super::dom::{self, flag, set, set_text, show};
use super::elements::Elements;
use crate::app::Dialog;
use crate::format::write_size;
use crate::keyword::Keyword;
use crate::view::{Button, Screen};

impl Elements {
    pub fn show(&mut self, before: &Screen, screen: &Screen) {
        self.show_game(screen);
        self.show_controls(screen);
        self.show_coach(before, screen);
        self.show_dialogs(before, screen);
    }

    fn show_game(&self, screen: &Screen) {
        let rules = screen.scene.rules;
        set(&self.board, "data-state", Some(screen.state));
        set(&self.board, "data-board", Some(&write_size(rules)));
        set(&self.board, "data-line", Some(&rules.line().to_string()));
        set(&self.board, "data-rules", Some(rules.variant().keyword()));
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
        set_text(&self.top_level, &screen.top_level);
        // WebKit lists an option even if it is hidden, so this one leaves the page when it is not needed.
        match &screen.other_board {
            Some(name) if self.other_board.is_connected() => set_text(&self.other_board, name),
            Some(name) => {
                set_text(&self.other_board, name);
                _ = self.custom_board.before_with_node_1(&self.other_board);
            }
            None => self.other_board.remove(),
        }
        for (element, field) in self.fields.iter().zip(&screen.fields) {
            element.set_value(&field.value);
            element.show(field.shown);
        }
    }

    fn show_coach(&mut self, before: &Screen, screen: &Screen) {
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
        let mut subject = &self.advice;
        for ((item, button), reviewed) in self.moves.iter().zip(&screen.moves) {
            set_text(button, &reviewed.label);
            set(item, "data-mistake", reviewed.mistake);
            set(button, "aria-current", reviewed.current.then_some("step"));
            set(button, "tabindex", (!reviewed.current).then_some("-1"));
            subject = if reviewed.current { item } else { subject };
        }

        set_text(&self.advice, &screen.advice);
        if screen.advice != before.advice && !screen.advice.is_empty() {
            let options = ScrollIntoViewOptions::new();
            options.set_block(ScrollLogicalPosition::Nearest);
            subject.scroll_into_view_with_scroll_into_view_options(&options);
        }
    }

    fn show_dialogs(&self, before: &Screen, screen: &Screen) {
        set_text(&self.final_score, &screen.final_score);
        set_text(&self.custom_error, &screen.custom_error);
        if screen.dialog != before.dialog {
            if screen.dialog == Some(Dialog::CustomBoard) {
                let rules = screen.scene.rules;
                for (field, number) in
                    self.custom_fields.iter().zip([rules.columns(), rules.rows(), rules.line()])
                {
                    field.set_value(&number.to_string());
                }
            }
            let element = |wanted| self.dialogs.iter().find(|(dialog, _)| Some(*dialog) == wanted);
            element(before.dialog).inspect(|(_, element)| element.close());
            element(screen.dialog).inspect(|(_, element)| _ = element.show_modal());
        }

        show(&self.link, screen.shared.is_some());
        set_text(&self.share_note, screen.shared.as_ref().map_or("", |(_, note)| note));
        if let (None, Some((fragment, _))) = (&before.shared, &screen.shared) {
            self.link.set_value(&address::link(fragment));
            _ = self.link.focus();
            self.link.select();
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

//! Brings the text and controls around the board up to date with a screen.

use super::dom::{self, flag, set, set_text};
use super::elements::Elements;
use crate::format::write_size;
use crate::keyword::Keyword;
use crate::view::Screen;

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

        set_text(&self.title, &screen.title);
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
        self.buttons.show(&screen.buttons);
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
}

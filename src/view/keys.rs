//! What each key means.

use crate::app::Action;
use tictac_rules::{Rules, Square};

#[derive(Clone, Copy, Default)]
pub struct Press<'a> {
    /// As in `KeyboardEvent.key`.
    pub name: &'a str,
    pub control: bool,
    pub command: bool,
    pub shift: bool,
    pub alt: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Key {
    Act(Action),
    Focus(Square),
}

impl Press<'_> {
    /// `None` leaves the key to the browser.
    pub fn meaning(self, rules: Rules, focused: Option<Square>) -> Option<Key> {
        let Self { name, control, command, shift, alt } = self;
        match name {
            _ if alt => return None,
            "z" | "Z" if control || command => {
                return Some(Key::Act(if shift { Action::Redo } else { Action::Undo }));
            }
            // Command-Y is the browser's history.
            "y" | "Y" if control && !shift => return Some(Key::Act(Action::Redo)),
            _ if command || shift => return None,
            _ => {}
        }

        let from = focused?;
        let step = |direction| rules.step(from, direction).unwrap_or(from);
        Some(Key::Focus(match name {
            "Home" => Square::at(0, if control { 0 } else { from.row() }),
            "End" => Square::at(rules.columns() - 1, if control { rules.rows() - 1 } else { from.row() }),
            _ if control => return None,
            "ArrowLeft" => step((-1, 0)),
            "ArrowRight" => step((1, 0)),
            "ArrowUp" => step((0, -1)),
            "ArrowDown" => step((0, 1)),
            "Enter" | " " => return Some(Key::Act(Action::Play(from))),
            _ => return None,
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use tictac_engine::testing::square;

    /// Presses a chord such as `Ctrl+Shift+z` on `b1` of a 4×3 board.
    fn press(chord: &str) -> Option<Key> {
        let press = Press {
            name: chord.rsplit('+').next().unwrap(),
            control: chord.contains("Ctrl+"),
            command: chord.contains("Cmd+"),
            shift: chord.contains("Shift+"),
            alt: chord.contains("Alt+"),
        };
        press.meaning(Rules::new(4, 3, 3).unwrap(), Some(square("b1")))
    }

    #[test]
    fn the_focus_moves_and_stops_at_the_edge() {
        for (chord, name) in
            [("ArrowUp", "b1"), ("ArrowDown", "b2"), ("Home", "a1"), ("End", "d1"), ("Ctrl+End", "d3")]
        {
            assert_eq!(press(chord), Some(Key::Focus(square(name))), "{chord}");
        }
    }

    #[test]
    fn the_usual_keys_undo_and_redo() {
        for chord in ["Ctrl+z", "Cmd+z", "Ctrl+Z"] {
            assert_eq!(press(chord), Some(Key::Act(Action::Undo)), "{chord}");
        }
        for chord in ["Ctrl+y", "Ctrl+Shift+Z", "Cmd+Shift+z"] {
            assert_eq!(press(chord), Some(Key::Act(Action::Redo)), "{chord}");
        }
    }

    #[test]
    fn browser_shortcuts_are_left_alone() {
        for chord in
            ["Alt+ArrowLeft", "Cmd+ArrowLeft", "Alt+Home", "Ctrl+r", "Cmd+y", "Tab", "F5", "z", "Ctrl+Enter"]
        {
            assert_eq!(press(chord), None, "{chord}");
        }
    }
}

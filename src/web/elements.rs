//! The parts of `index.html` that change. Each is found once, so a missing one fails at start-up.

use web_sys::{Element, HtmlDialogElement, HtmlInputElement};

use super::dom::find;
use crate::app::{Action, Dialog};
use crate::view::Screen;

pub struct Elements {
    pub board: Element,
    pub game: Element,
    pub stage: Element,
    pub status: Element,
    pub spoken: Element,
    pub rule: Element,
    pub notice: Element,
    pub players: [Element; 2],
    pub score: [Element; 3],
    pub final_score: Element,

    /// In the order of the screen's.
    pub buttons: Vec<Element>,
    pub levels: [Element; 4],
    pub other_board: Element,
    pub custom_board: Element,
    pub dialogs: [(Dialog, HtmlDialogElement); 4],
    pub custom_fields: [HtmlInputElement; 3],
    pub custom_error: Element,
    pub link: HtmlInputElement,
    pub share_note: Element,
    /// In the menu, and on the page.
    pub link_places: [Element; 2],
    pub games_note: Element,

    pub advice: Element,
    pub working: Element,
    pub progress: Element,
    pub reviewing: Element,
    pub move_list: Element,
    /// The list item and the button of each move in the review.
    pub moves: Vec<(Element, Element)>,
}

impl Elements {
    pub fn find(screen: &Screen) -> Self {
        Self {
            board: find("board"),
            game: find("game"),
            stage: find("stage"),
            status: find("status"),
            spoken: find("spoken"),
            rule: find("rule"),
            notice: find("notice"),
            players: ["name-x", "name-o"].map(find),
            score: ["score-x", "score-tie", "score-o"].map(find),
            final_score: find("final-score"),

            buttons: screen.buttons.iter().map(|button| find(button.id)).collect(),
            levels: ["level-easy", "level-medium", "level-hard", "level-best"].map(find),
            other_board: find("other-board"),
            custom_board: find("custom-board"),
            dialogs: [
                (Dialog::Menu, find("menu")),
                (Dialog::Games, find("games")),
                (Dialog::CustomBoard, find("custom")),
                (Dialog::Quit, find("quit-dialog")),
            ],
            custom_fields: ["columns", "rows", "line"].map(find),
            custom_error: find("custom-error"),
            link: find("link"),
            share_note: find("share-note"),
            link_places: ["sharing", "sending"].map(find),
            games_note: find("games-note"),

            advice: find("advice"),
            working: find("working"),
            progress: find("progress"),
            reviewing: find("reviewing"),
            move_list: find("moves"),
            moves: Vec::new(),
        }
    }

    /// What the button that holds `element` does, if there is one and it is enabled.
    pub fn action(&self, screen: &Screen, element: &Element) -> Option<Action> {
        if let Some(index) = self.buttons.iter().position(|button| button.contains(Some(element))) {
            return screen.buttons[index].action.clone();
        }
        let index = self.moves.iter().position(|(item, _)| item.contains(Some(element)))?;
        Some(screen.moves[index].action.clone())
    }
}

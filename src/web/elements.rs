//! The parts of a first screen that change. Each is found once, so a missing one fails at start-up.

use web_sys::Element;

use super::buttons::Buttons;
use super::dom::find;
use crate::view::Screen;

pub struct Elements {
    pub board: Element,
    pub title: Element,
    pub game: Element,
    pub stage: Element,
    pub status: Element,
    pub spoken: Element,
    pub rule: Element,
    pub notice: Element,
    pub players: [Element; 2],
    pub score: [Element; 3],

    pub buttons: Buttons,
    pub levels: [Element; 4],
    pub stones: Element,
    pub colours: Element,
    pub other_board: Element,
    pub custom_board: Element,
}

impl Elements {
    pub fn find(screen: &Screen) -> Self {
        Self {
            board: find("board"),
            title: find("title"),
            game: find("game"),
            stage: find("stage"),
            status: find("status"),
            spoken: find("spoken"),
            rule: find("rule"),
            notice: find("notice"),
            players: ["name-x", "name-o"].map(find),
            score: ["score-x", "score-tie", "score-o"].map(find),

            buttons: Buttons::find(&screen.buttons),
            levels: ["level-easy", "level-medium", "level-hard", "level-best"].map(find),
            stones: find("marks-stones"),
            colours: find("marks-both"),
            other_board: find("other-board"),
            custom_board: find("custom-board"),
        }
    }
}

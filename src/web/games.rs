//! The list of games in the page, and the files that they are saved to and restored from.

use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};

use super::canvas::Canvas;
use super::dom::{self, append, set, set_text};
use super::host::Host;
use super::surface::Surface;
use super::{Page, events};
use crate::app::{Action, GamesRequest};
use crate::format::file::MAX_BYTES;
use crate::view::ListedGame;

pub struct GameList {
    element: Element,
    pub file: HtmlInputElement,
    rows: Vec<Row>,
}

struct Row {
    item: Element,
    choose: HtmlElement,
    delete: Element,
    game: ListedGame,
}

impl GameList {
    pub fn new() -> Self {
        Self { element: dom::find("game-list"), file: dom::find("games-file"), rows: Vec::new() }
    }

    /// Rows that have not changed are left alone, and so keep the focus.
    pub fn show(&mut self, games: &[ListedGame], canvas: &Canvas) {
        let focused = dom::document().active_element();
        let focused_row = self.rows.iter().position(|row| row.item.contains(focused.as_deref()));
        for gone in self.rows.extract_if(.., |row| !games.contains(&row.game)) {
            gone.item.remove();
        }
        for (index, game) in games.iter().enumerate() {
            if self.rows.get(index).is_none_or(|row| row.game != *game) {
                let row = Row::new(&self.element, game, canvas);
                _ = self
                    .element
                    .insert_before(&row.item, self.rows.get(index).map(|next| next.item.as_ref()));
                self.rows.insert(index, row);
            }
        }
        self.rows.drain(games.len()..).for_each(|moved| moved.item.remove());
        if let Some(index) = focused_row.filter(|_| focused.is_some_and(|element| !element.is_connected())) {
            self.rows.get(index).or(self.rows.last()).inspect(|row| _ = row.choose.focus());
        }
    }

    pub fn action(&self, clicked: &Element) -> Option<Action> {
        let row = self.rows.iter().find(|row| row.item.contains(Some(clicked)))?;
        Some(if row.delete.contains(Some(clicked)) { &row.game.delete } else { &row.game.choose }.clone())
    }

    /// Reads the file that has been chosen.
    pub fn restore(&self, host: &Host) {
        fn restore(page: &mut Page, bytes: Option<Vec<u8>>) {
            page.act(Action::Games(GamesRequest::Restore(bytes)));
        }
        // One byte over the limit is enough to refuse it by.
        events::when(
            &host.read_file(&self.file, MAX_BYTES + 1),
            |page, bytes| restore(page, Some(bytes.unchecked_ref::<Uint8Array>().to_vec())),
            |page, _| restore(page, None),
        );
    }
}

impl Row {
    fn new(list: &Element, game: &ListedGame, canvas: &Canvas) -> Self {
        let item = append(list, "li");
        let choose = append(&item, "button");
        set(&choose, "data-game", Some(&game.name));
        set(&choose, "data-moves", Some(&game.moves));
        dom::flag(&choose, "data-waiting", game.waiting);
        canvas.paint_picture(
            &Surface::new(append(&choose, "canvas").unchecked_into()),
            &game.thumbnail,
            56.0,
        );
        for (tag, text) in [("b", &game.opponent), ("small", &game.detail), ("span", &game.standing)] {
            set_text(&append(&choose, tag), text);
        }
        let delete = append(&item, "button");
        set(&delete, "aria-label", Some(&game.delete_name));
        set_text(&delete, "×");
        Self { item, choose: choose.unchecked_into(), delete, game: game.clone() }
    }
}

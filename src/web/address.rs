//! The page's address: links that arrive in it. Also links to share, and moves to copy.

use wasm_bindgen::prelude::*;

use super::events::{self, Promise};
use super::{Page, dom};
use crate::app::{Action, Notice};
use crate::format::notation;

// Either function may be missing. These bindings report that as an error, where web-sys's would throw.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn copy(text: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn share_sheet(data: &web_sys::ShareData) -> Result<Promise, JsValue>;
}

fn path() -> String {
    dom::window().location().pathname().unwrap_or_default()
}

/// The path of the folder that the site is in, such as `/tic-tac-toe/`.
pub fn folder() -> String {
    path().trim_end_matches(|character| character != '/').into()
}

/// The link with this fragment. It has the page's own path, since a host may serve only the folder or only
/// `index.html`.
pub fn link(fragment: &str) -> String {
    format!("{}{}#{fragment}", dom::window().location().origin().unwrap_or_default(), path())
}

/// The part of the address that may be a link. In an embedded game, the link's keys can also be in the query.
/// At the start, the puzzle that a reload has interrupted counts as well.
pub fn arrived(embedded: bool, starting: bool) -> Option<Action> {
    let location = dom::window().location();
    let query = location.search().unwrap_or_default().get(1..).filter(|_| embedded).map(String::from);
    let state =
        dom::window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_string());
    [location.hash().ok(), query, state.filter(|_| starting)]
        .into_iter()
        .flatten()
        .find(|part| part.contains(['=', '%']))
        .map(Action::Open)
}

pub fn forget_link() {
    let address = path() + &dom::window().location().search().unwrap_or_default();
    // Safari refuses this after many calls. The game is open all the same.
    _ = dom::window()
        .history()
        .and_then(|history| history.replace_state_with_url(&history.state()?, "", Some(&address)));
}

/// Opens the share sheet on a phone, and otherwise copies the link. The page shows it too, in case neither works.
pub fn share(fragment: &str) {
    let (url, data) = (link(fragment), web_sys::ShareData::new());
    data.set_url(&url);
    if let Some(Ok(sheet)) = dom::matches("(pointer: coarse)").then(|| share_sheet(&data)) {
        events::when(&sheet, |_, _| {}, |_, _| {});
    } else if let Ok(copying) = copy(&url) {
        events::when(&copying, |page, _| page.act(Action::LinkCopied), |_, _| {});
    }
}

/// If the clipboard refuses them, the page shows them.
pub fn copy_moves(moves: &str) {
    let refused = |page: &mut Page, _| {
        page.act(Action::Notify(Notice::CopyByHand(notation::write_list(page.app.game()))))
    };
    match copy(moves) {
        Ok(copying) => {
            events::when(&copying, |page, _| page.act(Action::Notify(Notice::MovesCopied)), refused)
        }
        Err(error) => events::run(Box::new(move |page| refused(page, error))),
    }
}

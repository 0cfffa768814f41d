//! The page's address: links that arrive in it, and links to share.

use wasm_bindgen::prelude::*;

use super::{Page, callback, dom};
use crate::app::Action;
use crate::format::link;
use crate::words::Text;

// Either function may be missing. These bindings report that as an error, where web-sys's would throw.
#[wasm_bindgen]
extern "C" {
    type Promise;

    #[wasm_bindgen(method)]
    fn then(this: &Promise, done: &JsValue, failed: &JsValue);

    #[wasm_bindgen(catch, js_namespace = ["navigator", "clipboard"], js_name = writeText)]
    fn copy(text: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = navigator, js_name = share)]
    fn share_sheet(data: &web_sys::ShareData) -> Result<Promise, JsValue>;
}

/// The path of the folder that the site is in, such as `/tic-tac-toe/`.
pub fn folder() -> String {
    let mut path = dom::window().location().pathname().unwrap_or_default();
    while !path.is_empty() && !path.ends_with('/') {
        path.pop();
    }
    path
}

/// Opens the link in the address, if there is one. It is then removed, so that a reload resumes play.
pub fn open_link(page: &mut Page) {
    let (window, location) = (dom::window(), dom::window().location());
    let Some(link) = link::read(&location.hash().unwrap_or_default()).transpose() else { return };
    page.act(Action::Open(link));
    let address = location.pathname().unwrap_or_default() + &location.search().unwrap_or_default();
    // Safari refuses this after many calls. The game is open all the same.
    _ = window
        .history()
        .and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(&address)));
}

/// Opens the share sheet on a phone, and otherwise copies the link. It is shown too, in case neither works.
pub fn share(page: &Page) {
    let origin = dom::window().location().origin().unwrap_or_default();
    let url = format!("{origin}{}#{}", folder(), link::write(page.app.round()));
    dom::show("#link", true);
    dom::text("#share-note", page.language().get(Text::CopyLink));
    dom::set_value("#link", &url);
    dom::focus("#link");
    dom::field("#link").select();

    let data = web_sys::ShareData::new();
    data.set_url(&url);
    let ignore = callback(|_, _| {});
    if let Some(Ok(sheet)) = dom::matches("(pointer: coarse)").then(|| share_sheet(&data)) {
        sheet.then(&ignore, &ignore);
    } else if let Ok(copying) = copy(&url) {
        let copied = callback(|page, _| dom::text("#share-note", page.language().get(Text::LinkCopied)));
        copying.then(&copied, &ignore);
    }
}

/// Hides the link, which the next move would outdate.
pub fn forget_shared() {
    dom::show("#link", false);
    dom::text("#share-note", "");
}

//! Makes a variant of `Text` for each key of the English file. So a key that is misspelt does not compile, and no
//! key has to ship: the built site lists each language's texts in the order of their keys.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

const ENGLISH: &str = "www/locales/en.json";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ENGLISH}");
    let texts: BTreeMap<String, String> =
        serde_json::from_str(fs::read_to_string(ENGLISH)?.trim_start_matches('\u{feff}'))?;
    let variants: String =
        texts.iter().map(|(key, text)| format!("#[doc = {:?}] {key},\n", format!("`{text}`"))).collect();
    let source = format!(
        "/// A thing to say.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(dead_code, reason = \"only `index.html` names the labels that never change\")]
        pub enum Text {{ {variants} }}"
    );
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("text.rs"), source)?)
}

//! Turning `index.html` into the page that ships, which paints with no other file.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use sha2::{Digest, Sha256};

/// The texts that the page may need before any language has loaded.
const START_TEXTS: [&str; 7] = ["Title", "Loading", "Slow", "Failed", "Crashed", "FromFile", "Reload"];

pub struct Locale {
    pub tag: String,
    pub texts: BTreeMap<String, String>,
}

/// A part of the page and of the source, for finding the texts that it names.
#[derive(Default)]
pub struct Uses {
    pub page: String,
    pub source: String,
}

impl Uses {
    fn has_label(&self, key: &str) -> bool {
        ["text", "label"].iter().any(|kind| self.page.contains(&format!("data-{kind}=\"{key}\"")))
    }

    fn words(&self) -> BTreeSet<&str> {
        self.source.split(|next: char| !next.is_alphanumeric()).collect()
    }
}

impl Locale {
    /// The two files that ship: for a first screen, and for later. Each has labels of the page by key, and the game's
    /// texts in the order of the English keys, with the other file's left empty. A text that is missing is the English one.
    pub fn packed(&self, english: &Self, first: &Uses, later: &Uses) -> [String; 2] {
        let texts = english
            .texts
            .iter()
            .map(|(key, text)| (key.as_str(), self.texts.get(key).unwrap_or(text).as_str()));
        [(first, &Uses::default()), (later, first)].map(|(own, earlier)| {
            let labels: BTreeMap<_, _> =
                texts.clone().filter(|(key, _)| own.has_label(key) && !earlier.has_label(key)).collect();
            let keys = &own.words() - &earlier.words();
            let texts: Vec<_> =
                texts.clone().map(|(key, text)| if keys.contains(key) { text } else { "" }).collect();
            json!({ "labels": labels, "texts": texts }).to_string()
        })
    }
}

/// Every language in `folder`, with English first.
pub fn locales(folder: &Path) -> Result<Vec<Locale>> {
    let mut locales = Vec::new();
    for file in fs::read_dir(folder)? {
        let path = file?.path();
        let Some(tag) = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".json")) else {
            continue;
        };
        let texts = serde_json::from_str(fs::read_to_string(&path)?.trim_start_matches('\u{feff}'));
        locales.push(Locale {
            tag: tag.into(),
            texts: texts.with_context(|| format!("reading {}", path.display()))?,
        });
    }
    locales.sort_by_key(|locale| (locale.tag != "en", locale.tag.clone()));
    Ok(locales)
}

/// `read` gives the text of a style sheet or script. Addresses that start with `www/` are left for the caller.
pub fn build(source: &str, locales: &[Locale], read: impl Fn(&Path) -> Result<String>) -> Result<String> {
    let (mut page, mut styles, mut script_hashes) = (String::new(), String::new(), String::new());
    for line in source.lines().map(str::trim) {
        let quoted = |before, after| line.strip_prefix(before)?.strip_suffix(after).map(Path::new);
        if let Some(file) = quoted("<link rel=\"stylesheet\" href=\"", "\">") {
            styles += &read(file)?;
        } else if let Some(file) = quoted("<script src=\"", "\"></script>") {
            let script = read(file)?;
            script_hashes += &hash(&script);
            page += &format!("<script>{script}</script>");
        } else if line == "<!-- {locales} -->" {
            page.extend(locales.iter().map(link));
        } else if line == "<!-- {languages} -->" {
            page.extend(locales.iter().map(option));
        } else if !line.starts_with("<!--") {
            page += line;
        }
    }
    // With no script at all, the page speaks English.
    for (key, text) in start_texts(&locales[0]) {
        page = page
            .replace(&format!("data-text=\"{key}\"><"), &format!("data-text=\"{key}\">{}<", escape(text)));
    }
    // Some chat apps fetch the picture only from a whole address.
    let site = env::var("SITE_URL").ok().filter(|url| !url.is_empty());
    let site = site.map_or(String::new(), |url| format!("{}/", escape(url.trim_end_matches('/'))));
    Ok(page
        .replace("{site}", &site)
        .replace("script-src", &format!("script-src{script_hashes}"))
        .replace("style-src", &format!("style-src{}", hash(&styles)))
        .replace("</head>", &format!("<style>{styles}</style></head>")))
}

fn start_texts(locale: &Locale) -> BTreeMap<&str, &String> {
    START_TEXTS.into_iter().filter_map(|key| Some((key, locale.texts.get(key)?))).collect()
}

fn link(locale: &Locale) -> String {
    let (tag, texts) = (escape(&locale.tag), escape(&json!(start_texts(locale)).to_string()));
    format!("<link rel=\"localization\" hreflang=\"{tag}\" href=\"www/{tag}.json\" data-texts=\"{texts}\">")
}

fn option(locale: &Locale) -> String {
    let (tag, name) = (escape(&locale.tag), escape(locale.texts.get("LanguageName").unwrap_or(&locale.tag)));
    format!("<option value=\"{tag}\" lang=\"{tag}\">{name}</option>")
}

/// How a content security policy allows one inline script or style.
fn hash(text: &str) -> String {
    format!(" 'sha256-{}'", BASE64_STANDARD.encode(Sha256::digest(text)))
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_language_needs_only_its_file_and_reaches_the_page_as_text() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("de.json"), "\u{feff}{\"LanguageName\": \"<Deutsch>\"}").unwrap();
        fs::write(folder.path().join("en.json"), r#"{"Reload": "Again", "Soon": "Now", "Wait": "Then"}"#)
            .unwrap();
        let source = "<!-- {languages} -->\n<!-- other -->\n<b data-text=\"Reload\"></b>";
        assert_eq!(
            build(source, &locales(folder.path()).unwrap(), |_| unreachable!()).unwrap(),
            "<option value=\"en\" lang=\"en\">en</option><option value=\"de\" lang=\"de\">&lt;Deutsch></option>\
             <b data-text=\"Reload\">Again</b>"
        );
        let [english, german] = &locales(folder.path()).unwrap()[..] else { panic!() };
        let first = Uses { page: source.into(), source: "Text::Soon".into() };
        let later = Uses { page: "data-label=\"Wait\"".into(), source: "Text::Soon, Text::Wait".into() };
        assert_eq!(
            german.packed(english, &first, &later),
            [
                r#"{"labels":{"Reload":"Again"},"texts":["","Now",""]}"#,
                r#"{"labels":{"Wait":"Then"},"texts":["","","Then"]}"#
            ]
        );
    }
}

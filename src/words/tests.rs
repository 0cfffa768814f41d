use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use super::*;

const FOLDER: &str = "www/locales";

fn read(tag: &str) -> BTreeMap<String, String> {
    serde_json::from_str(&fs::read_to_string(format!("{FOLDER}/{tag}.json")).unwrap()).unwrap()
}

impl Words {
    pub fn of(tag: &str) -> Self {
        Self { tag: tag.into(), texts: read(tag).into_values().collect() }
    }

    pub fn english() -> &'static Self {
        static ENGLISH: std::sync::LazyLock<Words> = std::sync::LazyLock::new(|| Words::of("en"));
        &ENGLISH
    }
}

/// The words of every file in or under `path`.
fn words_in(path: &Path) -> BTreeSet<String> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| words_in(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path)
            .unwrap()
            .split(|c: char| !c.is_alphanumeric())
            .map(String::from)
            .collect(),
    }
}

#[test]
fn english_has_just_the_keys_that_the_code_and_the_page_use() {
    let (page, english) = (include_str!("../../index.html"), read("en"));
    let in_page: BTreeSet<_> = ["data-text=\"", "data-label=\""]
        .into_iter()
        .flat_map(|attribute| page.split(attribute).skip(1).map(|rest| rest.split('"').next().unwrap()))
        .collect();
    assert_eq!(in_page.iter().find(|key| !english.contains_key(**key)), None);
    let in_code = words_in(Path::new("src"));
    let unused = english.keys().filter(|key| !in_page.contains(key.as_str()) && !in_code.contains(*key));
    assert_eq!(unused.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_text_is_translated_and_takes_the_same_values() {
    let slots = |text: &str| -> BTreeSet<String> {
        text.split('{').skip(1).map(|rest| rest.split_once('}').expect("an unclosed {").0.into()).collect()
    };
    let has_words =
        |text: &str| text.split(['{', '}']).step_by(2).any(|part| part.contains(char::is_lowercase));
    let english = read("en");
    for file in fs::read_dir(FOLDER).unwrap() {
        let tag = file.unwrap().path().file_stem().unwrap().to_str().unwrap().to_owned();
        let mut texts = read(&tag);
        assert!(texts.contains_key("LanguageName"), "{tag}");
        // A word such as "Options" can be the same in two languages, but hardly a sentence.
        for (key, english) in &english {
            let text = texts.remove(key).unwrap_or_else(|| panic!("{tag} lacks {key}"));
            let copied = tag != "en" && text == *english && has_words(english);
            assert!(
                !copied || (!english.contains(' ') && !tag.starts_with("zh")),
                "{tag} has {key} in English"
            );
            assert!(!text.is_empty() || key == "SentenceGap", "{tag} has an empty {key}");
            assert_eq!(slots(&text), slots(english), "{key} in {tag}");
        }
        assert_eq!(texts, BTreeMap::new(), "{tag} has keys that English lacks");
    }
}

#[test]
fn a_value_is_never_read_as_a_template() {
    assert_eq!(
        Words::english().fill(Text::Played, &[("square", &"{side}"), ("side", &"X")]),
        "X played {side}."
    );
}

#[test]
fn chinese_sentences_have_no_space_between_them() {
    for (tag, expected) in [("en", "New game. Undone."), ("zh-Hans", "新的一局。已悔棋。")] {
        let (words, mut said) = (Words::of(tag), String::new());
        [Text::NewGame, Text::Undone].into_iter().for_each(|text| words.append(&mut said, words.get(text)));
        assert_eq!(said, expected);
    }
}

#[test]
fn chinese_has_spaces_only_around_latin_values() {
    let played = |side: &str| Words::of("zh-Hans").fill(Text::Played, &[("side", &side), ("square", &"h8")]);
    assert_eq!([played("X"), played("白方")], ["X 下在 h8。", "白方下在 h8。"]);
}

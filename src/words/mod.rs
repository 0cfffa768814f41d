//! Every word that is shown or spoken.

mod en;
mod text;
mod zh;

use std::fmt::{Display, Write};

pub use text::Text;

type Words = fn(Text) -> &'static str;

/// Each language's tag and words. The first is the one for browsers that ask for none of them.
const LANGUAGES: &[(&str, Words)] = &[("en", en::text), ("zh-Hans", zh::text)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LANGUAGES.len()).map(Self)
    }

    /// The BCP 47 tag, for `lang` attributes and saves.
    pub fn tag(self) -> &'static str {
        LANGUAGES[self.0].0
    }

    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::all().find(|language| language.tag() == tag)
    }

    /// The first that we have of a browser's comma-separated tags, whatever their region or script.
    pub fn preferred(tags: &str) -> Self {
        let matching =
            |tag: &str| Self::all().find(|ours| ours.tag().split('-').next() == tag.split('-').next());
        tags.split(',').find_map(matching).unwrap_or_default()
    }

    pub fn get(self, text: Text) -> &'static str {
        LANGUAGES[self.0].1(text)
    }

    /// The text, with `{0}`, `{1}` and so on replaced by the values.
    pub fn fill(self, text: Text, values: &[&dyn Display]) -> String {
        let mut filled = String::new();
        let mut characters = self.get(text).chars();
        while let Some(character) = characters.next() {
            if character == '{' {
                let index = characters.next().and_then(|digit| digit.to_digit(10));
                if let Some(value) = index.and_then(|index| values.get(index as usize)) {
                    _ = write!(filled, "{value}");
                }
                characters.next();
            } else {
                filled.push(character);
            }
        }
        filled
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_browsers_first_known_language_is_used() {
        for (tags, tag) in
            [("zh-CN,en", "zh-Hans"), ("fr,zh-TW", "zh-Hans"), ("en-GB,zh", "en"), ("zhx", "en"), ("", "en")]
        {
            assert_eq!(Language::preferred(tags).tag(), tag, "{tags}");
        }
    }

    #[test]
    fn every_text_is_translated_and_takes_the_same_values() {
        let slots =
            |text: &'static str| text.split('{').skip(1).map(|rest| &rest[..2]).collect::<BTreeSet<_>>();
        for &text in Text::ALL {
            let english = Language::default().get(text);
            for translated in Language::all().skip(1).map(|language| language.get(text)) {
                assert!(!translated.is_empty(), "{text:?}");
                assert!(translated != english || !english.contains(char::is_lowercase), "{text:?}");
                assert_eq!(slots(translated), slots(english), "{text:?}");
            }
        }
    }

    #[test]
    fn a_value_is_never_read_as_a_template() {
        assert_eq!(Language::default().fill(Text::Played, &[&"{1}", &"X"]), "X played {1}.");
    }
}

//! One language's words, from its file in `www/locales/`.

#[cfg(test)]
mod tests;

use std::fmt::{Display, Write};

include!(concat!(env!("OUT_DIR"), "/text.rs"));

/// What stands for each `{name}` in a text.
pub type Values<'a> = &'a [(&'a str, &'a dyn Display)];

pub struct Words {
    /// The BCP 47 tag, such as `zh-Hans`.
    pub tag: String,
    /// In the order of [`Text`].
    pub texts: Vec<String>,
}

impl Words {
    pub fn get(&self, text: Text) -> &str {
        &self.texts[text as usize]
    }

    pub fn fill(&self, text: Text, values: Values) -> String {
        let mut parts = self.get(text).split('{');
        let mut filled = String::from(parts.next().unwrap_or_default());
        for (name, rest) in parts.filter_map(|part| part.split_once('}')) {
            if let Some((_, value)) = values.iter().find(|value| value.0 == name) {
                _ = write!(filled, "{value}");
            }
            filled += rest;
        }
        close_up(&filled)
    }

    /// Adds a sentence to a paragraph, with the gap that this language leaves between two.
    pub fn append(&self, paragraph: &mut String, sentence: &str) {
        if !paragraph.is_empty() {
            paragraph.push_str(self.get(Text::SentenceGap));
        }
        paragraph.push_str(sentence);
    }
}

/// A Chinese text has spaces around each value, for one such as "X". They go where the value is Chinese too.
fn close_up(text: &str) -> String {
    let is_chinese = |character| ('\u{4e00}'..='\u{9fff}').contains(&character);
    let mut closed = String::new();
    for character in text.chars() {
        if is_chinese(character)
            && closed.strip_suffix(' ').is_some_and(|before| before.ends_with(is_chinese))
        {
            closed.pop();
        }
        closed.push(character);
    }
    closed
}

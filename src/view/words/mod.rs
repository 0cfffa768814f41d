//! Every word that is shown or spoken.

mod en;
mod text;

pub use text::Text;

/// The words of one language.
#[derive(Clone, Copy)]
pub struct Words(fn(Text) -> &'static str);

impl Words {
    pub const ENGLISH: Self = Self(en::text);

    pub fn get(self, text: Text) -> &'static str {
        self.0(text)
    }

    /// The text, with `{0}`, `{1}` and so on replaced by the values.
    pub fn fill(self, text: Text, values: &[&dyn ToString]) -> String {
        let mut filled = String::new();
        let mut characters = self.get(text).chars();
        while let Some(character) = characters.next() {
            if character == '{' {
                let index = characters.next().and_then(|digit| digit.to_digit(10));
                if let Some(value) = index.and_then(|index| values.get(index as usize)) {
                    filled += &value.to_string();
                }
                characters.next();
            } else {
                filled.push(character);
            }
        }
        filled
    }
}

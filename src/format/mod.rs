//! The two permanent formats: links and saves. `docs/formats.md` specifies both.

pub mod link;
pub mod save;
#[cfg(test)]
mod tests;

use crate::rules::Rules;

/// The longest side that a link, a save or the page allows.
pub const MAX_SIDE: u8 = 19;

/// Reads a size such as `7x6`.
fn read_size(text: &str) -> Option<(u8, u8)> {
    let side = |text| u8::try_from(read_number(text)?).ok().filter(|side| (3..=MAX_SIDE).contains(side));
    let (columns, rows) = text.split_once('x')?;
    Some((side(columns)?, side(rows)?))
}

pub fn write_size(rules: Rules) -> String {
    format!("{}x{}", usize::from(rules.columns()), usize::from(rules.rows()))
}

/// Reads the line length for a board of this size.
fn read_rules((columns, rows): (u8, u8), line: &str) -> Option<Rules> {
    Rules::new(columns, rows, u8::try_from(read_number(line)?).ok()?)
}

fn read_number(text: &str) -> Option<u32> {
    text.trim_ascii().parse().ok()
}

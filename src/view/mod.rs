//! What the player sees and hears, as plain data. [`Screen`] describes all of it.

mod boards;
pub mod brush;
mod cells;
mod controls;
pub mod geometry;
pub mod keys;
mod later;
pub mod motion;
mod narration;
mod notice;
mod places;
pub mod scene;
mod screen;
pub mod sound;
#[cfg(test)]
mod tests;
mod variants;

pub use cells::Cell;
pub use controls::{Button, Field};
pub use later::Panels;
pub use later::Row;
pub use screen::Screen;

/// Whether the board can be taken in at a glance. Larger ones get coordinates and bolder markers.
fn is_small(rules: tictac_rules::Rules) -> bool {
    rules.columns() <= 5 && rules.rows() <= 5
}

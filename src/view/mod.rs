//! What the player sees and hears, as plain data. [`Screen`] describes all of it.

mod advice;
mod boards;
pub mod brush;
mod cells;
mod controls;
mod games;
pub mod geometry;
pub mod keys;
pub mod motion;
mod narration;
mod notice;
mod panels;
mod places;
mod puzzles;
pub mod scene;
mod screen;
pub mod sound;
#[cfg(test)]
mod tests;
mod variants;

pub use cells::Cell;
pub use controls::{Button, Field};
pub use panels::{Panels, ReviewedMove, Row};
pub use screen::Screen;

/// Whether the board can be taken in at a glance. Larger ones get coordinates and bolder markers.
fn is_small(rules: tictac_rules::Rules) -> bool {
    rules.columns() <= 5 && rules.rows() <= 5
}

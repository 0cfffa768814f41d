//! What the player sees and hears, as plain data: geometry, shapes and words.

pub mod advice;
pub mod brush;
pub mod cells;
pub mod geometry;
pub mod keys;
pub mod labels;
pub mod narration;
pub mod notice;
pub mod scene;

/// Whether the board can be taken in at a glance. Larger ones get coordinates and bolder markers.
pub fn is_small(rules: crate::rules::Rules) -> bool {
    rules.columns() <= 5 && rules.rows() <= 5
}

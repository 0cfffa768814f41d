//! What the player sees and hears, as plain data: geometry, shapes and words.

pub mod geometry;
pub mod keys;
pub mod labels;
pub mod narration;
pub mod notice;
pub mod scene;

//! What each square says, to the eye and to a screen reader.

use tictac_rules::{Mark, Square};

use super::narration::side_name;
use super::{later, places};
use crate::app::App;
use crate::words::{Text, Words};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub mark: Option<Mark>,
    pub disabled: bool,
    /// The accessible name.
    pub name: String,
    /// What is written on the square: its value, or the number of its move.
    pub label: String,
    /// In a replay, the milliseconds for which that number waits for its mark.
    pub delay: u32,
    /// The `data-value`.
    pub value: Option<String>,
}

impl Cell {
    pub(super) fn new(app: &App, square: Square, words: &Words) -> Self {
        let position = app.shown().position();
        let (mark, disabled) = (position.mark(square), position.check(square).is_err());
        let content = mark.map_or(words.get(Text::Empty), |mark| side_name(app, mark, words));
        let name = words
            .fill(Text::Both, &[("first", &places::name(position.rules(), square)), ("second", &content)]);
        let mut cell = Self { mark, disabled, name, label: String::new(), delay: 0, value: None };
        app.when_loaded(|| later::annotate(&mut cell, app, square, words));
        cell
    }
}

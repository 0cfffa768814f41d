//! What each square says, to the eye and to a screen reader.

use super::narration::symbol;
use super::{advice, is_small};
use crate::app::{App, Aspect};
use crate::rules::{Mark, Square};
use crate::words::{Language, Text};

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub mark: Option<Mark>,
    pub disabled: bool,
    /// The accessible name.
    pub name: String,
    /// What is written on the square: its value, or its turn in a punishment.
    pub label: String,
    /// The `data-value`.
    pub value: Option<String>,
}

impl Cell {
    pub fn new(app: &App, square: Square, words: Language) -> Self {
        let (mark, coaching) = (app.shown().position().mark(square), app.coaching());
        let name = words.fill(Text::Both, &[&square, &mark.map_or(words.get(Text::Empty), symbol)]);
        let mut cell =
            Self { mark, disabled: app.game().position().check(square).is_err(), name, ..Self::default() };

        if let Some(&(_, rating)) = coaching.values.iter().find(|value| value.0 == square) {
            cell.name = words.fill(Text::Both, &[&cell.name, &advice::value(rating, false, words)]);
            cell.label = advice::value(rating, !is_small(app.game().rules()), words);
            cell.value = advice::value_hook(rating);
        } else if let Some(review) =
            coaching.review.as_ref().filter(|review| review.aspect == Aspect::Punishment)
            && let Some(turn) =
                review.board.moves()[review.at + 1..].iter().position(|&played| played == square)
        {
            cell.label = (turn + 1).to_string();
        }
        cell
    }
}

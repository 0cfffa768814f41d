//! What each square says, to the eye and to a screen reader.

use tictac_rules::{Mark, Square};

use super::narration::side_name;
use super::{advice, is_small, variants};
use crate::app::{App, Aspect};
use crate::words::{Text, Words};

#[derive(Clone, Debug, PartialEq, Eq)]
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
    pub(super) fn new(app: &App, square: Square, words: &Words) -> Self {
        let mark = app.shown().position().mark(square);
        let content = mark.map_or(words.get(Text::Empty), |mark| side_name(app, mark, words));
        let name = words.fill(Text::Both, &[("first", &square), ("second", &content)]);
        let disabled = app.game().position().check(square).is_err();
        let mut cell = Self { mark, disabled, name, label: String::new(), value: None };

        app.when_loaded(|| cell.annotate(app, square, words));
        cell
    }

    /// Adds what the variant and the coach have to say about the square.
    fn annotate(&mut self, app: &App, square: Square, words: &Words) {
        if let Some(more) = variants::about_square(app, app.shown().position(), square, words) {
            self.name = words.fill(Text::Both, &[("first", &self.name), ("second", &more)]);
        }
        if let Some(&(_, rating)) = app.coaching.values.iter().find(|value| value.0 == square) {
            self.name = words
                .fill(Text::Both, &[("first", &self.name), ("second", &advice::value(rating, false, words))]);
            self.label = advice::value(rating, !is_small(app.game().rules()), words);
            self.value = advice::value_hook(rating);
        } else if let Some(review) =
            app.coaching.review().filter(|review| review.aspect == Aspect::Punishment)
            && let Some(turn) =
                review.board.moves()[review.at + 1..].iter().rposition(|&played| played == square)
            && self.mark.is_some()
        {
            self.label = (turn + 1).to_string();
        }
    }
}

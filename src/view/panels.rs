//! The parts of a screen that a first one lacks: the coach, the dialogs and the lists. Until the second part of
//! the module has arrived, they are all empty.

use super::puzzles::PuzzleView;
use super::scene::Scene;
use super::{Button, advice, controls, games, narration, puzzles};
use crate::app::{Action, App, CustomField, Shared};
use crate::words::{Text, Words};

#[derive(Default)]
pub struct Panels {
    /// They are the same ones, in the same order, on every screen that has any.
    pub buttons: Vec<Button>,

    pub advice: String,
    /// While the coach is at work, how many answers it has and how many it needs.
    pub progress: Option<(usize, usize)>,
    /// The moves of the game under review. There are none outside a review.
    pub moves: Vec<ReviewedMove>,
    pub puzzle: Option<PuzzleView>,

    pub final_score: String,
    /// The field of the custom board that is wrong, and what to say about it.
    pub custom_error: Option<(CustomField, String)>,
    /// The fragment of the link that is being shared, and what to say under it.
    pub shared: Option<(String, String)>,
    pub games: Vec<Row>,
    pub games_note: String,
    pub chapters: Vec<Row>,
}

#[derive(PartialEq, Eq)]
pub struct ReviewedMove {
    pub label: String,
    /// The `data-mistake`.
    pub mistake: Option<&'static str>,
    pub current: bool,
    pub action: Action,
}

/// A game or a chapter, in its list.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// A game's `data-game` and `data-moves`.
    pub hooks: Option<(String, String)>,
    pub thumbnail: Scene,
    pub title: String,
    pub detail: String,
    /// The result, whose turn it is, or how much is done.
    pub standing: String,
    /// Whether it is waiting for you.
    pub waiting: bool,
    pub choose: Action,
    /// What deletes it, and the accessible name of the button that does.
    pub delete: Option<(Action, String)>,
}

impl Panels {
    pub(super) fn new(app: &App, words: &Words) -> Self {
        let say = |text| words.get(text).to_owned();
        let custom_error = |field| match field {
            CustomField::Columns => Text::BadColumns,
            CustomField::Rows => Text::BadRows,
            CustomField::Line => Text::BadLine,
            CustomField::Exact => Text::BadExact,
        };
        let note = |shared| if shared == Shared::Copied { Text::LinkCopied } else { Text::CopyLink };
        Self {
            buttons: controls::more_buttons(app, words),

            advice: advice::paragraph(app, words),
            progress: app.coaching.progress(),
            moves: app.coaching.review().map(|review| advice::moves(app, review, words)).unwrap_or_default(),
            puzzle: None,

            final_score: narration::final_score(app, words),
            custom_error: app.custom_error.map(|field| (field, say(custom_error(field)))),
            shared: app.shared.map(|shared| (app.link(), say(note(shared)))),
            games: games::games(app, words),
            games_note: games::note(app, words),
            chapters: puzzles::chapters(app, words),
        }
    }
}

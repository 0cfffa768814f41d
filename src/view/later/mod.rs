//! The parts of a screen that a first one lacks: the coach, the dialogs and the lists. Until the second part of
//! the module has arrived, they are all empty. So a text that only this folder names ships with that part too.

mod controls;
mod games;
mod hint;
mod labels;
mod mistakes;
mod moves;
mod notices;
pub mod puzzles;
mod review;
mod values;

use tictac_engine::is_solved;
use tictac_rules::Mark;

use super::controls::is_review_in_menu;
use super::places::capitalised;
use super::scene::Scene;
use super::{Button, is_small, narration};
use crate::app::{Action, Advice, App, CustomField, Dialog, Notice, Shared};
use crate::words::{Text, Values, Words};
pub use labels::annotate;
use moves::{Graph, ReviewedMove};
pub use notices::notice;
use puzzles::PuzzleView;

#[derive(Default)]
pub struct Panels {
    /// They are the same ones, in the same order, on every screen that has any.
    pub buttons: Vec<Button>,

    /// The coach's paragraph, and the bold words before it. They are empty when it has nothing to say.
    pub headline: String,
    pub advice: String,
    /// While the coach is at work, how many answers it has and how many it needs.
    pub progress: Option<(usize, usize)>,
    /// The moves of the game under review. There are none outside a review.
    pub moves: Vec<ReviewedMove>,
    /// A review has one on a board that is not solved.
    pub graph: Option<Graph>,
    pub is_review_in_menu: bool,
    pub puzzle: Option<PuzzleView>,

    /// The names of the choices of side, in the menu.
    pub sides: [String; 3],
    /// The name of gomoku's own kind of marks.
    pub stones: String,
    pub final_score: String,
    /// The field of the custom board that is wrong, and what to say about it.
    pub custom_error: Option<(CustomField, String)>,
    pub record_error: String,
    /// The fragment of the link that is being shared, and what to say under it.
    pub shared: Option<(String, String)>,
    pub games: Vec<Row>,
    pub games_note: String,
    pub chapters: Vec<Row>,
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
        let review = app.coaching.review();
        let refusal = app
            .notices
            .all()
            .iter()
            .find(|notice| matches!(notice, Notice::BadRecord(_)) && app.dialog == Some(Dialog::Record));
        Self {
            buttons: controls::buttons(app, words),

            headline: review.and_then(|review| review::headline(app, review, words)).unwrap_or_default(),
            advice: capitalised(advice(app, words)),
            progress: app.coaching.progress(),
            moves: review.map(|review| moves::list(app, review, words)).unwrap_or_default(),
            graph: review
                .filter(|_| !is_solved(app.game().rules()))
                .map(|review| moves::graph(app, review, words)),
            is_review_in_menu: is_review_in_menu(app),
            puzzle: None,

            sides: [Text::SideX, Text::SideO, Text::SideAlternate].map(|text| {
                let [first, second] = [Mark::X, Mark::O].map(|mark| narration::side_name(app, mark, words));
                words.fill(text, &[("first", &first), ("second", &second)])
            }),
            stones: say(Text::MarksStones),
            final_score: final_score(app, words),
            custom_error: app.custom_error.map(|field| (field, say(custom_error(field)))),
            record_error: refusal.and_then(|refusal| notice(refusal, words)).unwrap_or_default(),
            shared: app.shared.map(|shared| (app.link(), say(note(shared)))),
            games: games::games(app, words),
            games_note: games::note(app, words),
            chapters: puzzles::chapters(app, words),
        }
    }
}

fn advice(app: &App, words: &Words) -> String {
    match &app.coaching.advice {
        Advice::Review(review) => review::in_words(app, review, words),
        Advice::Hint(hint, reveal) => hint::in_words(app, hint, *reveal, words),
        Advice::None if app.coaching.values.is_empty() || is_small(app.game().rules()) => String::new(),
        Advice::None => words.get(Text::ValuesKey).into(),
    }
}

fn final_score(app: &App, words: &Words) -> String {
    let [x, ties, o] = narration::score(app);
    let [first, second] = [Mark::X, Mark::O].map(|mark| narration::player_name(app, mark, words));
    let values: Values =
        &[("first", &first), ("firstWins", &x), ("ties", &ties), ("second", &second), ("secondWins", &o)];
    words.fill(Text::FinalScore, values)
}

//! One value that describes everything on the screen. `web` shows it, and never looks behind it.

use tictac_engine::is_unbeatable;
use tictac_rules::{Mark, Rules, Square};

use super::scene::Scene;
use super::{Button, Cell, Field, advice, controls, is_small, narration, notice};
use crate::app::{Action, Advice, App, Dialog, Reveal, Shared};
use crate::format::link;
use crate::words::{Text, Words};

pub struct Screen {
    /// The canvas's `data-state`.
    pub state: &'static str,
    pub status: String,
    /// What a screen reader says after a change, before the status.
    pub spoken: String,
    /// How the game is won. It is empty for the game that everyone knows.
    pub rule: String,
    pub notice: String,
    /// Whether the notice tells of trouble, and not just of news.
    pub trouble: bool,

    pub scene: Scene,
    /// In reading order.
    pub cells: Vec<Cell>,
    /// Where the keyboard starts on this board.
    pub first_square: Square,
    pub large: bool,
    pub coordinates: bool,
    /// Whether a hint is drawn, which the labels on squares would cover.
    pub hinted: bool,

    /// Who plays X, and who plays O.
    pub players: [String; 2],
    /// The wins of whoever is X, the ties, and the wins of whoever is O.
    pub score: [u32; 3],
    pub final_score: String,

    /// These two lists have the same controls in the same order on every screen.
    pub buttons: Vec<Button>,
    pub fields: Vec<Field>,
    /// The name of the top level on this board.
    pub top_level: String,
    /// The name of a board that is none of the presets.
    pub other_board: Option<String>,
    pub dialog: Option<Dialog>,
    pub custom_error: String,
    /// The fragment of the link that is being shared, and what to say under it.
    pub shared: Option<(String, String)>,

    pub advice: String,
    /// While the coach is at work, how many answers it has and how many it needs.
    pub progress: Option<(usize, usize)>,
    /// The moves of the game under review. There are none outside a review.
    pub moves: Vec<ReviewedMove>,
}

pub struct ReviewedMove {
    pub label: String,
    /// The `data-mistake`.
    pub mistake: Option<&'static str>,
    pub current: bool,
    pub action: Action,
}

impl Screen {
    pub fn new(app: &App, words: &Words) -> Self {
        let (rules, review) = (app.game().rules(), app.coaching.review());
        let (large, hinted) =
            (!is_small(rules), matches!(app.coaching.advice, Advice::Hint(_, Reveal::Square)));
        let (notice, trouble) = notice::notice(app, words);
        let note =
            |shared| words.get(if shared == Shared::Copied { Text::LinkCopied } else { Text::CopyLink });
        Self {
            state: narration::state(app),
            status: narration::status(app, words),
            spoken: narration::announcement(app, words),
            rule: if rules == Rules::CLASSIC {
                String::new()
            } else {
                words.fill(Text::Rule, &[("count", &rules.line())])
            },
            notice,
            trouble,

            scene: Scene::new(app),
            cells: rules.squares().map(|square| Cell::new(app, square, words)).collect(),
            // Play on a large board starts near the middle.
            first_square: if large {
                Square::at(rules.columns() / 2, rules.rows() / 2)
            } else {
                Square::at(0, 0)
            },
            large,
            // The coach names squares, so it brings coordinates to the small boards too.
            coordinates: large || hinted || review.is_some(),
            hinted,

            players: [Mark::X, Mark::O].map(|mark| narration::player(app, mark, words).into()),
            score: narration::score(app),
            final_score: narration::final_score(app, words),

            buttons: controls::buttons(app, words),
            fields: controls::fields(app, words),
            top_level: words
                .get(if is_unbeatable(rules) { Text::Unbeatable } else { Text::Strongest })
                .into(),
            other_board: (!controls::is_preset(rules))
                .then(|| format!("{} × {}", rules.columns(), rules.rows())),
            dialog: app.dialog,
            custom_error: app
                .when_loaded(|| app.custom_error.iter().map(|error| notice::cause(error, words)).collect()),
            shared: app.shared.map(|shared| (link::write(app.round()), note(shared).into())),

            advice: app.when_loaded(|| advice::paragraph(app, words)),
            progress: app.coaching.progress(),
            moves: app
                .when_loaded(|| review.map(|review| advice::moves(app, review, words)).unwrap_or_default()),
        }
    }
}

//! One value that describes everything on the screen. `web` shows it, and never looks behind it.

use tictac_engine::Level;
use tictac_rules::{Mark, Square};

use super::later::puzzles;
use super::places::has_places;
use super::scene::{Ending, Scene};
use super::{Button, Cell, Field, Panels, controls, is_small, narration, notice};
use crate::app::{Advice, App, Dialog, Reveal};
use crate::session::Opponent;
use crate::words::{Text, Words};

pub struct Screen {
    pub title: String,
    /// The canvas's `data-state`.
    pub state: &'static str,
    pub status: String,
    /// What a screen reader says after a change, before the status.
    pub spoken: String,
    /// The line under the status.
    pub rule: String,
    pub notice: String,
    /// Whether the notice tells of trouble, and not just of news.
    pub trouble: bool,

    pub scene: Scene,
    /// For the styles: `win`, `loss` or `tie`.
    pub ending: Option<&'static str>,
    pub sound: bool,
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

    /// These two lists have the same controls in the same order on every screen.
    pub buttons: Vec<Button>,
    pub fields: Vec<Field>,
    /// The names of the levels on this board, from the lowest.
    pub levels: [String; 4],
    /// The name of a board that is none of the presets.
    pub other_board: Option<String>,
    pub dialog: Option<Dialog>,
    pub panels: Panels,
}

impl Screen {
    pub fn new(app: &App, words: &Words) -> Self {
        let (rules, review) = (app.game().rules(), app.coaching.review());
        let (large, hinted) =
            (!is_small(rules), matches!(app.coaching.advice, Advice::Hint(_, Reveal::Square)));
        let (scene, own) = (Scene::new(app), app.own_round().game.rules());
        let (notice, trouble) = notice::notice(app, words);
        let mut screen = Self {
            title: words.get(Text::Title).into(),
            state: narration::state(app),
            status: narration::status(app, words),
            spoken: narration::announcement(app, words),
            rule: narration::rule(app, words),
            notice,
            trouble,

            ending: match scene.ending {
                Ending::Win => Some("win"),
                Ending::Loss => Some("loss"),
                Ending::Tie if review.is_none() => Some("tie"),
                Ending::Tie | Ending::None | Ending::Studied => None,
            },
            scene,
            sound: app.options.sound,
            cells: rules.squares().map(|square| Cell::new(app, square, words)).collect(),
            // Play on a large board starts near the middle.
            first_square: if large {
                Square::at(rules.columns() / 2, rules.rows() / 2)
            } else {
                Square::at(0, 0)
            },
            large,
            // The coach names squares, so it brings coordinates to the small boards too.
            coordinates: large || ((hinted || review.is_some()) && !has_places(rules)),
            hinted,

            players: [Mark::X, Mark::O].map(|mark| narration::player_name(app, mark, words)),
            score: narration::score(app),

            buttons: controls::buttons(app, words),
            fields: controls::fields(app, words),
            levels: [Level::Easy, Level::Medium, Level::Hard, Level::Best].map(|level| {
                let name = narration::opponent_name(app.table_against(Opponent::Computer(level)), words);
                words.fill(Text::ComputerAt, &[("level", &name)])
            }),
            other_board: controls::preset(own).is_none().then(|| narration::board_name(own, words)),
            dialog: app.dialog,
            panels: Panels::default(),
        };
        app.when_loaded(|| {
            screen.panels = Panels::new(app, words);
            if screen.panels.graph.is_some() {
                screen.title = words.get(Text::Review).into();
            }
            app.solving.iter().for_each(|solving| puzzles::dress(&mut screen, app, solving, words));
        });
        screen
    }
}

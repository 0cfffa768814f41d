//! What the app holds, and what can be asked of it.

use tictac_engine::{Question, Rng, Strength, Task, classic};
use tictac_rules::{Game, IllegalMove, Rules, Square};

use super::seat::Seat;
use super::{Action, Coaching, CustomField, GameList, Notice, Notices, Puzzles, Solving};
use crate::format::link::{self, PuzzleLink};
use crate::format::notation::RecordError;
use crate::later::Later;
use crate::library::Library;
use crate::session::{Counts, MarkStyle, Opponent, Options, Round, Table};
use crate::supervisor::Health;

/// The latest change to the board, for telling the player about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    NewGame,
    /// A game that was under way already.
    Opened,
    /// Undo has gone back to the game that this one replaced.
    BroughtBack,
    Moved,
    Undone,
    Redone,
    /// This square was chosen, but may not be played.
    Refused(Square, IllegalMove),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Menu,
    Games,
    Chapters,
    ChapterOpening,
    CustomBoard,
    Record,
    Quit,
}

/// How far sharing the link to the present position has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shared {
    Shown,
    Copied,
}

/// The whole state of one tab. Outside `app` it is only read.
pub struct App {
    pub options: Options,
    pub coaching: Coaching,
    pub notices: Notices,
    pub news: Option<News>,
    /// The square that a first touch has selected.
    pub aimed: Option<Square>,
    pub dialog: Option<Dialog>,
    pub custom_error: Option<CustomField>,
    pub shared: Option<Shared>,
    /// The opponent to try next, after three wins running.
    pub suggestion: Option<Opponent>,
    pub list: GameList,
    pub puzzles: Puzzles,
    /// The puzzle that is on the board in place of the game.
    pub solving: Option<Solving>,
    pub engine: Health,
    pub(super) forced_colours: bool,
    /// Absent until the second part of the module has arrived.
    pub later: Option<Later>,
    /// The actions that need it first.
    pub(super) waiting: Vec<Action>,
    pub(super) seat: Seat,
    pub(super) library: Library,
    /// Whether storage took the latest writes.
    pub(super) saving: bool,
    pub(super) rng: Rng,
}

impl App {
    pub(super) fn with(seat: Seat, options: Options, library: Library, rng: Rng) -> Self {
        Self {
            coaching: Coaching::new(seat.round.game.rules()),
            options,
            notices: Notices::default(),
            news: None,
            aimed: None,
            dialog: None,
            custom_error: None,
            shared: None,
            engine: Health::Well,
            later: None,
            waiting: Vec::new(),
            suggestion: None,
            list: GameList::default(),
            puzzles: Puzzles::default(),
            solving: None,
            forced_colours: false,
            seat,
            library,
            saving: true,
            rng,
        }
    }

    /// For describing what cannot exist before the second part of the module has arrived.
    pub fn when_loaded<T: Default>(&self, work: impl FnOnce() -> T) -> T {
        self.later.map(|later| later.run(work)).unwrap_or_default()
    }

    /// What is on the board: the player's game, or a puzzle.
    pub fn round(&self) -> &Round {
        self.solving.as_ref().map_or(self.own_round(), |solving| &solving.attempt.round)
    }

    pub fn own_round(&self) -> &Round {
        &self.seat.round
    }

    /// The fragment of the link to what is on the board.
    pub fn link(&self) -> String {
        let number = self.solving.as_ref().and_then(|solving| solving.source.number());
        number.map_or_else(|| link::write(self.round()), |number| PuzzleLink::Number(number).to_string())
    }

    pub fn engine_has_failed(&self) -> bool {
        self.needs_engine() && self.engine == Health::Failed
    }

    pub fn game(&self) -> &Game {
        &self.round().game
    }

    /// The game on the screen, which in a review is not the real one.
    pub fn shown(&self) -> &Game {
        self.coaching.review().map_or(self.game(), |review| &review.board)
    }

    /// Whether this board has questions that only the engine's module can answer.
    pub fn needs_engine(&self) -> bool {
        !classic::plays(self.game().rules())
    }

    /// What the engine should work on now.
    pub fn question(&self) -> Option<Question> {
        if let Some(solving) = &self.solving {
            return solving.attempt.question();
        }
        let strength = self.round().setup.strength;
        let task = match self.round().computer_to_move() {
            Some(_) if strength != Strength::FULL => Task::MoveAt(strength),
            Some(level) => Task::Move(level),
            None => return self.coaching.question(),
        };
        Some(Question { task, rules: self.game().rules(), moves: self.game().moves().to_vec() })
    }

    /// What choosing an opponent would lead to.
    pub fn table_against(&self, opponent: Opponent) -> Table {
        let (rules, mut setup) = (self.own_round().game.rules(), self.own_round().setup);
        if setup.opponent != opponent {
            setup = setup.against(opponent, &self.options);
        }
        Table { rules, opponent, strength: setup.suited_to(rules).strength }
    }

    pub fn score(&self) -> Counts {
        self.seat.score
    }

    /// How marks look on a board. Two system colours may look alike, so with forced colours squares always have
    /// their symbols.
    pub fn mark_style(&self, rules: Rules) -> MarkStyle {
        match self.options.marks_on(rules) {
            MarkStyle::Colours if self.forced_colours => MarkStyle::Both,
            style => style,
        }
    }

    pub fn can_undo(&self) -> bool {
        self.aimed.is_some()
            || self.coaching.review().is_some_and(|review| review.is_variation)
            || self.round().undo_target().is_some()
            || self.seat.can_go_back()
    }

    pub fn can_redo(&self) -> bool {
        self.round().redo_target().is_some() || self.seat.successor(&self.library).is_some()
    }

    pub fn can_retry(&self) -> bool {
        let Some(review) = self.coaching.review() else { return false };
        review.at().is_some_and(|index| self.round().is_by_person(index))
            && review.grade().is_some_and(|grade| grade.is_settled)
    }

    /// Whether a person may put a mark on `square` now. In a review, that is for either side.
    pub fn can_play(&self, square: Square) -> bool {
        let open = self.solving.as_ref().is_none_or(|solving| solving.attempt.takes_moves());
        open && (self.round().person_to_move() || self.coaching.review().is_some())
            && self.shown().position().check(square).is_ok()
    }

    pub(super) fn open_dialog(&mut self, dialog: Dialog) {
        self.notices.remove(&Notice::BadRecord(RecordError::Unreadable));
        (self.dialog, self.shared, self.custom_error, self.list) =
            (Some(dialog), None, None, GameList::default());
    }

    pub(super) fn close_dialog(&mut self, dialog: Dialog) {
        self.dialog = self.dialog.filter(|&open| open != dialog);
    }
}

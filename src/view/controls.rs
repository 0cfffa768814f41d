//! Every button and field: when it shows, and what it does. Each has an element with its id in `index.html`.

use tictac_engine::Rating;
use tictac_rules::{Rules, Variant};

use super::narration::opponent_name;
use super::notice;
use crate::app::{Action, App, Aspect, Choice, Dialog, Done, Effect, GamesRequest, PuzzleRequest, Request};
use crate::format::{read_size, usual_rules, write_size};
use crate::keyword::Keyword;
use crate::session::{Column, Opponent, Player, Side};
use crate::words::{Text, Words};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Button {
    pub id: &'static str,
    /// Without one, it is disabled.
    pub action: Option<Action>,
    /// Without one, it keeps the label that the page gives it.
    pub label: Option<String>,
    pub shown: bool,
    pub primary: bool,
    /// For a button that is on or off.
    pub pressed: Option<bool>,
}

impl Button {
    pub(super) fn new(id: &'static str, action: impl Into<Option<Action>>) -> Self {
        Self { id, action: action.into(), label: None, shown: true, primary: false, pressed: None }
    }

    pub(super) fn enabled(self, enabled: bool) -> Self {
        Self { action: self.action.filter(|_| enabled), ..self }
    }

    pub(super) fn shown(self, shown: bool) -> Self {
        Self { shown, ..self.enabled(shown) }
    }

    pub(super) fn primary(self, primary: bool) -> Self {
        Self { primary, ..self }
    }

    pub(super) fn label(self, label: &str) -> Self {
        Self { label: Some(label.into()), ..self }
    }
}

/// Those that a first screen can have. While a puzzle is on the board, `puzzles` changes some of both lists.
pub fn buttons(app: &App, words: &Words) -> Vec<Button> {
    let (round, review) = (app.round(), app.coaching.review());
    let (over, by_link) = (round.is_over(), round.setup.opponent == Opponent::Link);
    let moved_last = round.undo_target().is_some();
    let send = match round.to_move() {
        None => Text::SendResult,
        Some(_) if round.game.moves().is_empty() => Text::SendInvitation,
        Some(_) => Text::SendMove,
    };
    let must_send = by_link && (round.to_move() == Some(Player::DistantFriend) || (over && moved_last));
    let remedy = match notice::remedy(app) {
        Some((text, action)) => Button::new("remedy", action).label(words.get(text)),
        None => Button::new("remedy", None).label(words.get(Text::Reload)).shown(false),
    };
    vec![
        Button::new("undo", Action::Undo).enabled(app.can_undo()),
        Button::new("redo", Action::Redo).shown(app.can_redo() && review.is_none()),
        Button::new("restart", Action::Restart)
            .primary(over && review.is_none() && !must_send)
            .label(words.get(if over { Text::PlayAgain } else { Text::Restart })),
        Button::new("hint", Action::Coach(Request::Hint)).enabled(round.may_be_helped()).shown(!over),
        Button::new("review", Action::Coach(Request::Review)).shown(over).label(words.get(
            match (review, round.ending()) {
                (Some(_), _) => Text::CloseReview,
                (None, Some(Column::Lost)) if round.setup.opponent != Opponent::Friend => Text::SeeWhy,
                (None, _) => Text::Review,
            },
        )),
        Button::new("send", Action::Share)
            .shown(by_link && !round.person_to_move() && review.is_none())
            .primary(must_send)
            .label(words.get(send)),
        Button::new("open-puzzles", Action::Puzzles(PuzzleRequest::Continue)),
        Button::new("open-options", Action::OpenDialog(Dialog::Menu)),
        // Beside a notice
        remedy,
        Button::new("dismiss", Action::DismissNotice).shown(notice::current(app).next().is_some()),
    ]
}

pub fn more_buttons(app: &App, words: &Words) -> Vec<Button> {
    let review = app.coaching.review();
    let mistake = review.and_then(|review| review.grade()).filter(|grade| grade.mistake.is_some());
    let step = |by| {
        let index = review?.at.checked_add_signed(by).filter(|&index| index < app.game().moves().len())?;
        Some(Action::Coach(Request::GoTo(index)))
    };
    let aspect = |id, aspect| Button {
        pressed: Some(review.is_some_and(|review| review.aspect == aspect)),
        ..Button::new(id, Action::Coach(Request::Show(aspect)))
    };
    vec![
        match app.suggestion.filter(|_| review.is_none()) {
            Some(opponent) => {
                Button::new("suggest", Action::Choose(Choice::Opponent(opponent))).label(&words.fill(
                    Text::TryNextLevel,
                    &[("level", &opponent_name(app.table_against(opponent), words))],
                ))
            }
            None => Button::new("suggest", None).label(words.get(Text::Restart)).shown(false),
        },
        Button::new("stop", Action::Coach(Request::Stop)),
        // In a review
        Button::new("previous", step(-1)),
        Button::new("next", step(1)),
        Button::new("retry", Action::TryAgain).enabled(app.can_retry()).primary(true),
        aspect("watch", Aspect::Punishment)
            .enabled(mistake.is_some_and(|grade| matches!(grade.after, Rating::Proven(_)))),
        aspect("answer", Aspect::Answer).enabled(mistake.is_some()),
        // In a puzzle
        Button::new("leave-puzzle", None).shown(false),
        Button::new("next-puzzle", None).shown(false),
        Button::new("daily", None).label(words.get(Text::Daily)).shown(false),
        // In dialogs
        Button::new("close-options", Action::CloseDialog(Dialog::Menu)).primary(true),
        Button::new("share", Action::Share),
        Button::new("open-games", Action::Games(GamesRequest::Open)),
        Button::new("close-games", Action::CloseDialog(Dialog::Games)),
        Button::new("undelete", Action::Games(GamesRequest::Undelete))
            .shown(matches!(app.list.done, Some(Done::Deleted(..)))),
        Button::new("save-games", Action::Games(GamesRequest::SaveFile)),
        Button::new("restore-games", Action::Perform(Effect::PickFile)),
        Button::new("close-chapters", Action::CloseDialog(Dialog::Chapters)),
        Button::new("begin-chapter", Action::CloseDialog(Dialog::ChapterOpening)).primary(true),
        Button::new("cancel-custom", Action::CloseDialog(Dialog::CustomBoard)),
        Button::new("quit", Action::OpenDialog(Dialog::Quit)),
        Button::new("cancel-quit", Action::CloseDialog(Dialog::Quit)),
        Button::new("confirm-quit", Action::Quit).primary(true),
    ]
}

/// A select, or a checkbox, whose value is `yes` or `no`.
pub struct Field {
    pub id: &'static str,
    pub value: String,
    pub shown: bool,
    /// Whether choosing a value can start a new game.
    pub starts_game: bool,
    /// What choosing a value does.
    pub action: fn(&str) -> Option<Action>,
}

pub fn fields(app: &App, words: &Words) -> Vec<Field> {
    let option =
        |id, value: &str, action| Field { id, value: value.into(), shown: true, starts_game: false, action };
    let picker = |id, value: &str, action| Field { starts_game: true, ..option(id, value, action) };
    let (setup, rules, options) = (app.own_round().setup, app.own_round().game.rules(), &app.options);
    let size = preset(rules).unwrap_or_else(|| "other".into());
    let side = options.side.unwrap_or(Side::Always(setup.you));
    vec![
        picker("opponent", setup.opponent.keyword(), |value| choose(value, Choice::Opponent)),
        picker("size", &size, |value| match value {
            "custom" => Some(Action::OpenDialog(Dialog::CustomBoard)),
            preset => {
                let rules = Variant::from_keyword(preset)
                    .map(Rules::of)
                    .or_else(|| read_size(preset).map(usual_rules));
                Some(Action::Choose(Choice::Rules(rules?)))
            }
        }),
        Field {
            shown: setup.has_strength(rules) && app.solving.is_none(),
            ..picker("strength", setup.strength.keyword(), |value| choose(value, Choice::Strength))
        },
        Field {
            shown: matches!(setup.opponent, Opponent::Computer(_)) && app.solving.is_none(),
            ..picker("side", side.keyword(), |value| choose(value, Choice::Side))
        },
        Field {
            shown: setup.opponent == Opponent::Friend,
            ..option("turns", options.turns.keyword(), |value| choose(value, Choice::Turns))
        },
        option("marks", options.marks.keyword(), |value| choose(value, Choice::Marks)),
        option("language", &words.tag, |tag| Some(Action::Choose(Choice::Language(tag.into())))),
        option("values", options.values.keyword(), |value| choose(value, Choice::Values)),
        option("sound", options.sound.keyword(), |value| choose(value, Choice::Sound)),
    ]
}

fn choose<K: Keyword>(value: &str, choice: fn(K) -> Choice) -> Option<Action> {
    K::from_keyword(value).map(|value| Action::Choose(choice(value)))
}

/// The value under which the board picker offers these rules, if it does. Each size there has its usual line
/// length, and each variant its usual board.
pub fn preset(rules: Rules) -> Option<String> {
    if [3, 4, 5, 7, 9, 15].into_iter().any(|side| rules == usual_rules((side, side))) {
        Some(write_size(rules))
    } else {
        (rules == Rules::of(rules.variant())).then(|| rules.variant().keyword().into())
    }
}

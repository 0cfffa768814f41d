//! The coach's advice in words.

use super::is_small;
use super::narration::{append, by_player, symbol};
use crate::app::{App, Aspect, Review};
use crate::coach::{Cause, Grade, Hint, Idea, Mistake};
use crate::engine::{Rating, Value};
use crate::rules::{Mark, Outcome, Square};
use crate::session::Opponent;
use crate::words::{Language, Text};

/// The coach's paragraph. It is empty when the coach has nothing to say.
pub fn paragraph(app: &App, words: Language) -> String {
    let coaching = app.coaching();
    let mut said = String::new();
    if let Some(review) = &coaching.review {
        said = on_move(app, review, words);
        if let Some(text) = verdict(app, review).filter(|_| review.aspect == Aspect::Cause) {
            append(&mut said, words.get(text));
        }
    } else if let Some(hint) = &coaching.hint {
        said = on_hint(hint, app.game().position().turn(), coaching.shows_square(), words);
    } else if coaching.asked.retrying {
        said = words.get(Text::Retrying).into();
    } else if !coaching.values.is_empty() && !is_small(app.game().rules()) {
        said = words.get(Text::ValuesKey).into();
    }
    said
}

fn on_hint(hint: &Hint, turn: Mark, show_square: bool, words: Language) -> String {
    let (text, count) = match hint.idea {
        Idea::WinNow => (Text::HintWin, 0),
        Idea::Fork => (Text::HintFork, 0),
        Idea::ForceWin(count) => (Text::HintForce, count),
        Idea::Block => (Text::HintBlock, 0),
        Idea::TooLate => (Text::HintTooLate, 0),
        Idea::HoldOut(count) => (Text::HintHoldOut, count),
        Idea::StopFork => (Text::HintStopFork, 0),
        Idea::StaySafe => (Text::HintSafe, 0),
        Idea::Guess => (Text::HintGuess, 0),
    };
    let mut said = words.fill(text, &[&symbol(turn.other()), &usize::from(count)]);
    if show_square {
        append(
            &mut said,
            &words.fill(if hint.proven { Text::PlayAt } else { Text::GuessAt }, &[&hint.threat.square]),
        );
    }
    said
}

fn on_move(app: &App, review: &Review, words: Language) -> String {
    let (played, mover) = (app.game().moves()[review.at], Mark::of_move(review.at));
    let Some(grade) = review.grade() else { return words.fill(Text::NotGraded, &[&played]) };
    let mut said = String::new();
    match (review.aspect, &grade.mistake) {
        (Aspect::Punishment, _) => {
            let moves = review.board.moves().iter().enumerate().skip(review.at + 1);
            for (index, square) in moves {
                said += &words.fill(Text::Step, &[&symbol(Mark::of_move(index)), square]);
            }
            let won = review.board.position().outcome() != Some(Outcome::Tie);
            let last = symbol(review.board.position().turn().other());
            said = words.fill(if won { Text::LineWins } else { Text::LineTies }, &[&said, &last]);
        }
        (Aspect::Answer, _) => {
            let text = if matches!(grade.before.rating, Rating::Proven(_)) {
                Text::Answer
            } else {
                Text::AnswerGuess
            };
            said = words.fill(text, &[&grade.before.best, &value(grade.before.rating, false, words)]);
        }
        (Aspect::Cause, Some(mistake)) => {
            said = on_mistake(app, grade, mistake, played, mover, words);
            if !grade.is_proven() {
                append(&mut said, words.get(Text::Probably));
            }
        }
        (Aspect::Cause, None) => {
            let text = match grade.after {
                Rating::Proven(Value::Win(1)) => Text::MoveWon,
                Rating::Proven(Value::Win(_)) => Text::MoveWinning,
                Rating::Proven(Value::Tie) if grade.is_proven() => Text::MoveHolds,
                Rating::Proven(Value::Lose(_)) if grade.is_proven() => Text::MoveAlreadyLost,
                _ => Text::MoveUnsure,
            };
            said = words.fill(text, &[&played, &symbol(mover)]);
        }
    }
    said
}

fn on_mistake(
    app: &App,
    grade: &Grade,
    mistake: &Mistake,
    played: Square,
    mover: Mark,
    words: Language,
) -> String {
    let threat = &mistake.threat;
    let force = |rating, proven, guess| match rating {
        Rating::Proven(Value::Win(count) | Value::Lose(count)) => (proven, usize::from(count)),
        _ => (guess, 0),
    };
    let (text, count) = match mistake.cause {
        Cause::MissedWin => (Text::MissedWin, 0),
        Cause::MissedBlock => (Text::MissedBlock, 0),
        Cause::MissedFork => (Text::MissedFork, 0),
        Cause::AllowedFork => (Text::AllowedFork, 0),
        Cause::MissedForce => force(grade.before.rating, Text::MissedForce, Text::MissedForceGuess),
        Cause::AllowedForce => force(grade.after, Text::AllowedForce, Text::AllowedForceGuess),
    };
    let who = by_player(app.round().setup, mover, words.get(Text::You), symbol(mover), symbol(mover));
    let gap = |index: usize| *threat.gaps.get(index).unwrap_or(&threat.square);
    words.fill(text, &[&played, &who, &symbol(mover.other()), &threat.square, &gap(0), &gap(1), &count])
}

/// Praise for a finished review in which no person went wrong.
fn verdict(app: &App, review: &Review) -> Option<Text> {
    let mut proven = true;
    for (index, grade) in review.grades.iter().enumerate() {
        let grade = grade.as_ref()?;
        if app.round().is_by_person(index) {
            grade.mistake.is_none().then_some(())?;
            proven &= grade.is_proven();
        }
    }
    Some(match (proven, app.round().setup.opponent) {
        (false, _) => Text::NoMistakeFound,
        (true, Opponent::Friend) => Text::NobodyErred,
        (true, _) => Text::YouNeverErred,
    })
}

/// A rating in words, or with `short`, in a few characters.
pub fn value(rating: Rating, short: bool, words: Language) -> String {
    /// About a 60% chance of winning.
    const CLEAR_LEAD: i16 = 300;
    let (texts, count) = match rating {
        Rating::Proven(Value::Win(count)) => ([Text::WinIn, Text::WinShort], count),
        Rating::Proven(Value::Tie) => ([Text::ValueTie, Text::TieShort], 0),
        Rating::Proven(Value::Lose(count)) => ([Text::LoseIn, Text::LoseShort], count),
        Rating::Estimate(CLEAR_LEAD..) => ([Text::LooksGood, Text::GoodShort], 0),
        Rating::Estimate(score) if score > -CLEAR_LEAD => ([Text::LooksEven, Text::EvenShort], 0),
        Rating::Estimate(_) => ([Text::LooksBad, Text::BadShort], 0),
    };
    words.fill(texts[usize::from(short)], &[&usize::from(count)])
}

/// A square's `data-value`.
pub fn value_hook(rating: Rating) -> Option<String> {
    match rating {
        Rating::Proven(Value::Win(count)) => Some(format!("win:{}", usize::from(count))),
        Rating::Proven(Value::Tie) => Some("tie".into()),
        Rating::Proven(Value::Lose(count)) => Some(format!("lose:{}", usize::from(count))),
        Rating::Estimate(_) => None,
    }
}

/// A move's `data-mistake`, and its name in words.
pub fn cause_name(cause: Cause) -> (&'static str, Text) {
    match cause {
        Cause::MissedWin => ("missed-win", Text::NameMissedWin),
        Cause::MissedBlock => ("missed-block", Text::NameMissedBlock),
        Cause::MissedFork => ("missed-fork", Text::NameMissedFork),
        Cause::AllowedFork => ("allowed-fork", Text::NameAllowedFork),
        Cause::MissedForce => ("missed-force", Text::NameMissedForce),
        Cause::AllowedForce => ("allowed-force", Text::NameAllowedForce),
    }
}

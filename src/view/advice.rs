//! The coach's advice in words.

use tictac_engine::{Rating, Value};
use tictac_rules::{Mark, Outcome, Position, Square};

use super::narration::side_name;
use super::places::{capitalised, has_places, place, short_place};
use super::{ReviewedMove, is_small, variants};
use crate::app::{Action, Advice, App, Aspect, Request, Reveal, Review};
use crate::coach::{Cause, Grade, Hint, Idea, Mistake};
use crate::session::{Opponent, Player};
use crate::words::{Text, Values, Words};

/// The coach's paragraph. It is empty when the coach has nothing to say.
pub fn paragraph(app: &App, words: &Words) -> String {
    capitalised(match &app.coaching.advice {
        Advice::Review(review) => {
            let mut said = on_move(app, review, words);
            on_sending(app, review, words).inspect(|sending| words.append(&mut said, sending));
            if let Some(text) = verdict(app, review).filter(|_| review.aspect == Aspect::Cause) {
                words.append(&mut said, words.get(text));
            }
            said
        }
        Advice::Hint(hint, reveal) => on_hint(app, hint, *reveal, words),
        Advice::None if app.coaching.values.is_empty() || is_small(app.game().rules()) => String::new(),
        Advice::None => words.get(Text::ValuesKey).into(),
    })
}

fn on_hint(app: &App, hint: &Hint, reveal: Reveal, words: &Words) -> String {
    let other = side_name(app, app.game().position().turn().other(), words);
    let plain = |text| words.fill(text, &[("other", &other)]);
    let counted = |text, count: u8| words.fill(text, &[("other", &other), ("count", &count)]);
    let mut said = match hint.idea {
        Idea::WinNow => plain(Text::HintWin),
        Idea::Fork => plain(Text::HintFork),
        Idea::ForceWin(count) => counted(Text::HintForce, count),
        Idea::Block => plain(Text::HintBlock),
        Idea::TooLate => plain(Text::HintTooLate),
        Idea::HoldOut(count) => counted(Text::HintHoldOut, count),
        Idea::StopFork => plain(Text::HintStopFork),
        Idea::StaySafe => plain(Text::HintSafe),
        Idea::Guess => plain(Text::HintGuess),
        Idea::Squeeze => plain(Text::HintSqueeze),
        Idea::Squeezed => plain(Text::HintSqueezed),
        Idea::AvoidLine => plain(Text::HintAvoidLine),
        Idea::AimAtBlocker => plain(Text::HintAimAtBlocker),
        Idea::BlockerVanishes => plain(Text::HintBlockerVanishes),
        Idea::TakeBoard => plain(Text::HintTakeBoard),
        Idea::MindSending => plain(Text::HintMindSending),
    };
    if reveal == Reveal::Square {
        let text = if hint.proven { Text::PlayAt } else { Text::GuessAt };
        words.append(
            &mut said,
            &words.fill(text, &[("square", &place(app.game().rules(), hint.threat.square, words))]),
        );
        let sending = variants::sending(app, app.game().position(), hint.threat.square, words);
        sending.inspect(|sending| words.append(&mut said, sending));
    }
    said
}

fn on_move(app: &App, review: &Review, words: &Words) -> String {
    let (rules, mover) = (app.game().rules(), Mark::of_move(review.at));
    let played = place(rules, app.game().moves()[review.at], words);
    let Some(grade) = review.grade() else { return words.fill(Text::NotGraded, &[("square", &played)]) };
    match (review.aspect, &grade.mistake) {
        (Aspect::Punishment, _) => on_punishment(app, review, words),
        (Aspect::Answer, _) => {
            let text = if matches!(grade.before.rating, Rating::Proven(_)) {
                Text::Answer
            } else {
                Text::AnswerGuess
            };
            words.fill(
                text,
                &[
                    ("square", &place(rules, grade.before.best, words)),
                    ("value", &value(grade.before.rating, false, words)),
                ],
            )
        }
        (Aspect::Cause, Some(mistake)) => {
            let mut said = on_mistake(app, grade, mistake, &played, mover, words);
            if !grade.is_proven() {
                words.append(&mut said, words.get(Text::Probably));
            }
            said
        }
        (Aspect::Cause, None) => {
            let text = match grade.after {
                Rating::Proven(Value::Win(_)) if review.board.position().outcome().is_some() => Text::MoveWon,
                Rating::Proven(Value::Win(_)) => Text::MoveWinning,
                Rating::Proven(Value::Tie) if grade.is_proven() => Text::MoveHolds,
                Rating::Proven(Value::Lose(_)) if grade.is_proven() => Text::MoveAlreadyLost,
                _ => Text::MoveUnsure,
            };
            words.fill(text, &[("square", &played), ("side", &side_name(app, mover, words))])
        }
    }
}

/// Where the move under discussion sends the opponent.
fn on_sending(app: &App, review: &Review, words: &Words) -> Option<String> {
    let (rules, moves) = (app.game().rules(), app.game().moves());
    let square = match review.aspect {
        Aspect::Cause => moves[review.at],
        Aspect::Answer => review.grade()?.before.best,
        Aspect::Punishment => return None,
    };
    variants::sending(app, &Position::from_moves(rules, &moves[..review.at]), square, words)
}

fn on_punishment(app: &App, review: &Review, words: &Words) -> String {
    let moves = review.board.moves().iter().enumerate().skip(review.at + 1);
    let step = |(index, square): (usize, &Square)| {
        words.fill(
            Text::Step,
            &[
                ("side", &side_name(app, Mark::of_move(index), words)),
                ("square", &short_place(app.game().rules(), *square, words)),
            ],
        )
    };
    let steps: String = moves.map(step).collect();
    match review.board.position().outcome() {
        Some(Outcome::Won(winner)) => {
            words.fill(Text::LineWins, &[("steps", &steps), ("side", &side_name(app, winner, words))])
        }
        Some(Outcome::Tie) | None => words.fill(Text::LineTies, &[("steps", &steps)]),
    }
}

fn on_mistake(
    app: &App,
    grade: &Grade,
    mistake: &Mistake,
    played: &str,
    mover: Mark,
    words: &Words,
) -> String {
    let you = app.round().setup.player(mover) == Player::You;
    let who = if you { words.get(Text::You) } else { side_name(app, mover, words) };
    let (other, threat) = (side_name(app, mover.other(), words), &mistake.threat);
    let square = place(app.game().rules(), threat.square, words);
    let side = side_name(app, mover, words);
    let common: Values =
        &[("played", &played), ("mover", &who), ("side", &side), ("other", &other), ("square", &square)];
    let say = |text, more: Values| words.fill(text, &[common, more].concat());
    let force = |rating, proven, guess| match rating {
        Rating::Proven(Value::Win(count) | Value::Lose(count)) => say(proven, &[("count", &count)]),
        Rating::Proven(Value::Tie) | Rating::Estimate(_) => say(guess, &[]),
    };
    let fork = |text, gap: &Square, other_gap: &Square| say(text, &[("gap", gap), ("otherGap", other_gap)]);
    match (mistake.cause, threat.gaps.as_slice()) {
        (Cause::MissedWin, _) => say(Text::MissedWin, &[]),
        (Cause::MissedBlock, _) => say(Text::MissedBlock, &[]),
        // The lines are plain to see on 3×3, and naming their ends would double the sentence.
        (Cause::MissedFork, [_, _, ..]) if has_places(app.game().rules()) => say(Text::MissedPlainFork, &[]),
        (Cause::AllowedFork, [_, _, ..]) if has_places(app.game().rules()) => {
            say(Text::AllowedPlainFork, &[])
        }
        (Cause::MissedFork, [gap, other_gap, ..]) => fork(Text::MissedFork, gap, other_gap),
        (Cause::AllowedFork, [gap, other_gap, ..]) => fork(Text::AllowedFork, gap, other_gap),
        (Cause::MadeLine, _) => say(Text::MadeOwnLine, &[]),
        (Cause::MissedSqueeze, _) => say(Text::MissedSqueeze, &[]),
        (Cause::AllowedSqueeze, [_, ..]) => say(Text::AllowedSqueeze, &[]),
        (Cause::AllowedSqueeze, []) => force(grade.after, Text::AllowedSlowSqueeze, Text::AllowedForceGuess),
        (Cause::MissedAim, &[gap]) => {
            say(Text::MissedAim, &[("gap", &place(app.game().rules(), gap, words))])
        }
        (Cause::AllowedAim, &[gap]) => {
            say(Text::AllowedAim, &[("gap", &place(app.game().rules(), gap, words))])
        }
        (Cause::AllowedWin, _) => say(Text::AllowedWin, &[]),
        (Cause::MissedFork | Cause::MissedAim | Cause::MissedForce, _) => {
            force(grade.before.rating, Text::MissedForce, Text::MissedForceGuess)
        }
        (Cause::AllowedFork | Cause::AllowedAim | Cause::AllowedForce, _) => {
            force(grade.after, Text::AllowedForce, Text::AllowedForceGuess)
        }
    }
}

/// The list of moves, with each mistake named.
pub fn moves(app: &App, review: &Review, words: &Words) -> Vec<ReviewedMove> {
    let describe = |(index, (square, grade)): (usize, (&Square, &Option<Grade>))| {
        let (mut label, mut mistake) = (
            format!(
                "{} {}",
                side_name(app, Mark::of_move(index), words),
                short_place(app.game().rules(), *square, words)
            ),
            None,
        );
        if let Some(grade @ Grade { mistake: Some(Mistake { cause, .. }), .. }) = grade {
            let (hook, name) = cause_name(*cause);
            let text = if grade.is_proven() { Text::Mistake } else { Text::LikelyMistake };
            (label, mistake) =
                (words.fill(text, &[("move", &label), ("fault", &words.get(name))]), Some(hook));
        }
        ReviewedMove {
            label,
            mistake,
            current: index == review.at,
            action: Action::Coach(Request::GoTo(index)),
        }
    };
    app.game().moves().iter().zip(&review.grades).enumerate().map(describe).collect()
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
pub fn value(rating: Rating, short: bool, words: &Words) -> String {
    /// About a 60% chance of winning.
    const CLEAR_LEAD: i16 = 300;
    let say = |long, brief, values: Values| words.fill(if short { brief } else { long }, values);
    match rating {
        Rating::Proven(Value::Win(count)) => say(Text::WinIn, Text::WinShort, &[("count", &count)]),
        Rating::Proven(Value::Tie) => say(Text::ValueTie, Text::TieShort, &[]),
        Rating::Proven(Value::Lose(0)) => say(Text::LoseNow, Text::LoseNow, &[]),
        Rating::Proven(Value::Lose(count)) => say(Text::LoseIn, Text::LoseShort, &[("count", &count)]),
        Rating::Estimate(CLEAR_LEAD..) => say(Text::LooksGood, Text::GoodShort, &[]),
        Rating::Estimate(score) if score > -CLEAR_LEAD => say(Text::LooksEven, Text::EvenShort, &[]),
        Rating::Estimate(_) => say(Text::LooksBad, Text::BadShort, &[]),
    }
}

/// A square's `data-value`.
pub fn value_hook(rating: Rating) -> Option<String> {
    match rating {
        Rating::Proven(Value::Win(count)) => Some(format!("win:{count}")),
        Rating::Proven(Value::Tie) => Some("tie".into()),
        Rating::Proven(Value::Lose(count)) => Some(format!("lose:{count}")),
        Rating::Estimate(_) => None,
    }
}

/// A move's `data-mistake`, and its name in words.
fn cause_name(cause: Cause) -> (&'static str, Text) {
    match cause {
        Cause::MissedWin => ("missed-win", Text::NameMissedWin),
        Cause::MissedBlock => ("missed-block", Text::NameMissedBlock),
        Cause::MissedFork => ("missed-fork", Text::NameMissedFork),
        Cause::AllowedFork => ("allowed-fork", Text::NameAllowedFork),
        Cause::MissedForce => ("missed-force", Text::NameMissedForce),
        Cause::AllowedForce => ("allowed-force", Text::NameAllowedForce),
        Cause::MadeLine => ("made-line", Text::NameMadeLine),
        Cause::MissedSqueeze | Cause::MissedAim => ("missed-force", Text::NameMissedForce),
        Cause::AllowedSqueeze => ("allowed-force", Text::NameAllowedSqueeze),
        Cause::AllowedAim => ("allowed-force", Text::NameAllowedAim),
        Cause::AllowedWin => ("allowed-win", Text::NameAllowedWin),
    }
}

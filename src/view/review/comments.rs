//! A review in words.

use tictac_coach::chances;
use tictac_coach::{Grade, Trap, shapes};
use tictac_engine::{Rating, Value};
use tictac_model::{Opponent, Player, Round};
use tictac_rules::{Game, Outcome, Reason};

use super::mistakes;
use crate::app::review::Review;
use crate::app::review::cursor::{Aspect, Findings};
use crate::i18n::Text;
use crate::view::board::geometry::is_small;
use crate::view::board::spoken;
use crate::view::voice::Voice;
use crate::view::{fouls, ratings};

/// The one sentence in large type, if there is one.
pub fn headline(review: &Review, voice: Voice) -> Option<String> {
    let found = &review.findings;
    let grade = found
        .grade()
        .filter(|grade| found.aspect == Aspect::Cause && grade.is_proven() && is_small(voice.rules));
    match grade.and_then(|grade| grade.mistake.as_ref()) {
        Some(mistake) => Some(mistakes::lead(mistake, found.board.position().turn(), voice)),
        None => on_decisive_move(found, voice),
    }
}

fn on_decisive_move(found: &Findings, voice: Voice) -> Option<String> {
    let is_decisive = found.at() == found.decisive && found.aspect == Aspect::Cause && !voice.has_places();
    let grade = found.grade().filter(|grade| is_decisive && grade.after.side() < 0)?;
    let has_ended = found.board.position().outcome().is_some();
    let text = match (grade.is_proven() || has_ended, grade.after.is_proven()) {
        (true, _) => Text::LostTheGame,
        (false, true) => Text::LossWasForced,
        (false, false) => Text::ProbablyLostTheGame,
    };
    Some(voice.fill(text, &[("number", &found.count)]))
}

pub fn paragraph(review: &Review, voice: Voice) -> String {
    let (game, found) = (&review.round.game, &review.findings);
    if found.is_variation {
        return on_variation(found, voice);
    }
    let Some(at) = found.at() else {
        return match found.standing {
            _ if found.aspect == Aspect::Punishment => on_punishment(found, voice),
            Some(_) => on_standing(found, voice),
            None => voice.say(Text::BeforeFirstMove),
        };
    };
    let discussed = match found.aspect {
        Aspect::Cause => game.plies()[at].square(),
        Aspect::Answer => found.grade().map(|grade| grade.before.best),
        Aspect::Punishment => None,
    };
    voice.paragraph([
        on_foul(found, voice),
        Some(on_move(review, at, voice)),
        discussed.and_then(|square| spoken::sending(game.line(at).position(), square, voice)),
        verdict(&review.round, found).filter(|_| found.aspect == Aspect::Cause).map(|text| voice.say(text)),
    ])
}

/// Names the foul that has ended the game on show.
fn on_foul(found: &Findings, voice: Voice) -> Option<String> {
    let Reason::Foul(foul) = found.board.position().ending()?.reason else { return None };
    Some(voice.fill(Text::LostByFoul, &[("foul", &fouls::name(foul, voice))]))
}

fn on_move(review: &Review, at: usize, voice: Voice) -> String {
    let (game, found) = (&review.round.game, &review.findings);
    let Some(grade) = found.grade() else {
        return voice.fill(Text::NotGraded, &[("square", &voice.played(game.plies()[at]))]);
    };
    match (found.aspect, &grade.mistake) {
        (Aspect::Punishment, _) => on_punishment(found, voice),
        (Aspect::Answer, _) => {
            let text = if grade.before.rating.is_proven() { Text::Answer } else { Text::AnswerGuess };
            let value = ratings::in_words(grade.before.rating, false, voice);
            let answer = voice.fill(text, &[("square", &voice.place(grade.before.best)), ("value", &value)]);
            voice.paragraph([Some(answer), bleak_outlook(game, found, at, grade.before.rating, voice)])
        }
        (Aspect::Cause, Some(mistake)) => {
            let is_yours = review.round.players.player(game.maker(at)) == Player::You;
            let needs_doubt = !grade.is_proven() && headline(review, voice).is_none();
            let doubt =
                if grade.is_settled { needs_doubt.then_some(Text::Probably) } else { Some(Text::NotSettled) };
            voice.paragraph([
                Some(mistakes::in_words(grade, mistake, (game.mover(at), game.plies()[at]), is_yours, voice)),
                mistake.wrong_block.then(|| voice.say(Text::WrongBlock)),
                doubt.map(|text| voice.say(text)),
            ])
        }
        (Aspect::Cause, None) => on_other_move(game, found, at, grade, voice),
    }
}

/// If even the best move leaves little hope, says so, and where the game slipped.
fn bleak_outlook(game: &Game, found: &Findings, at: usize, rating: Rating, voice: Voice) -> Option<String> {
    let slipped = chances::worst_move(game, &found.grades, game.mover(at), at);
    let slipped = slipped.map(|index| voice.fill(Text::SlippedAt, &[("number", &(index + 1))]));
    let outlook = ratings::opponents_chance(Text::EvenSo, rating, game.mover(at), voice);
    chances::is_bleak(rating).then(|| voice.paragraph([Some(outlook), slipped]))
}

/// A move that did not make the result worse.
fn on_other_move(game: &Game, found: &Findings, at: usize, grade: &Grade, voice: Voice) -> String {
    let text = match (grade.before.rating, grade.after) {
        (_, Rating::Proven(Value::Win(_))) if found.board.position().outcome().is_some() => Text::MoveWon,
        (_, Rating::Proven(Value::Win(_))) => Text::MoveWinning,
        (Rating::Proven(_), Rating::Proven(Value::Tie)) => Text::MoveHolds,
        (Rating::Proven(Value::Lose(_)), _) => Text::MoveAlreadyLost,
        (_, after) if after.side() < 0 => Text::MoveSeemsLost,
        (_, after) if after.side() > 0 => Text::MoveSeemsWinning,
        _ if chances::is_slip(&found.grades, at) => Text::MoveSeemsWeak,
        _ => Text::MoveUnsure,
    };
    let (mover, played) = (game.mover(at), game.plies()[at]);
    let trap = Trap::on(found.board.position()).or_else(|| Trap::on(game.line(at).position()));
    let erred = |&index: &usize| {
        game.mover(index) == mover
            && found.grades[index].as_ref().is_some_and(|grade| grade.mistake.is_some())
    };
    let more = if grade.after.side() < 0 {
        (0..at).rfind(erred).map(|index| voice.fill(Text::SeeMove, &[("number", &(index + 1))]))
    } else if text == Text::MoveSeemsWeak {
        Some(ratings::opponents_chance(Text::ChanceNow, grade.after, mover, voice))
    } else {
        let made = played.square().and_then(|square| shapes::made_by(game.line(at).position(), square));
        made.map(|(shape, _)| voice.fill(Text::MakesShape, &[("shape", &mistakes::shape_name(shape, voice))]))
    };
    voice.paragraph([
        Some(voice.fill(text, &[("square", &voice.played(played)), ("side", &voice.side(mover))])),
        trap.as_ref().map(|trap| fouls::trap(trap, voice)),
        shapes::five_at(found.board.position()).filter(|_| trap.is_none()).map(|five| {
            voice.fill(
                Text::AlsoLeftFour,
                &[("other", &voice.side(mover.other())), ("square", &voice.place(five))],
            )
        }),
        more,
    ])
}

fn on_punishment(found: &Findings, voice: Voice) -> String {
    let step = |index: usize| {
        // The numbers are the ones on the board.
        let side = if is_small(voice.rules) {
            voice.side(found.board.mover(index))
        } else {
            format!("{}.", index + 1 - found.own)
        };
        voice.fill(Text::Step, &[("side", &side), ("square", &voice.short_move(found.board.plies()[index]))])
    };
    let steps =
        (found.own..found.board.plies().len()).map(step).collect::<Vec<_>>().join(&voice.say(Text::ListGap));
    let is_tie = found.grade().is_some_and(|grade| grade.after == Rating::Proven(Value::Tie));
    match found.board.position().outcome() {
        Some(Outcome::Won(winner)) => {
            // White's last four, Black's idle move, and five.
            let trap = found
                .board
                .plies()
                .len()
                .checked_sub(2)
                .and_then(|count| Trap::on(found.board.line(count).position()));
            let wins = voice.fill(Text::LineWins, &[("steps", &steps), ("side", &voice.side(winner))]);
            voice.paragraph([trap.map(|trap| fouls::trap(&trap, voice)), Some(wins)])
        }
        None if !is_tie => voice.fill(Text::LineGoesOn, &[("steps", &steps)]),
        Some(Outcome::Tie) | None => voice.fill(Text::LineTies, &[("steps", &steps)]),
    }
}

fn on_variation(found: &Findings, voice: Voice) -> String {
    let (position, last) = (found.board.position(), found.board.plies().len() - 1);
    let (side, square) = (voice.side(found.board.mover(last)), voice.played(found.board.plies()[last]));
    let ending = position.outcome().map(|outcome| match outcome {
        Outcome::Won(winner) => voice.fill(Text::Wins, &[("side", &voice.side(winner))]),
        Outcome::Tie => voice.say(Text::Tie),
    });
    voice.paragraph([
        Some(voice.fill(Text::Trying, &[("side", &side), ("square", &square)])),
        on_foul(found, voice),
        ending,
        Some(on_standing(found, voice)),
    ])
}

/// How the side to move stands in a position that is not the game's, and its best move.
fn on_standing(found: &Findings, voice: Voice) -> String {
    let position = found.board.position();
    let standing = found.standing.map(|analysis| ratings::standing(analysis.rating, position.turn(), voice));
    let reply = found.standing.map(|analysis| {
        let text = if analysis.rating.is_proven() { Text::BestReply } else { Text::GuessAt };
        voice.fill(text, &[("square", &voice.place(analysis.best))])
    });
    voice.paragraph([Trap::on(position).map(|trap| fouls::trap(&trap, voice)), standing, reply])
}

/// Praise for a finished review in which no person went wrong.
fn verdict(round: &Round, found: &Findings) -> Option<Text> {
    let mut is_proven = true;
    for (index, grade) in found.grades.iter().enumerate() {
        let grade = grade.as_ref().filter(|grade| grade.is_settled)?;
        if round.is_by_person(index) {
            (grade.mistake.is_none() && !chances::is_slip(&found.grades, index)).then_some(())?;
            is_proven &= grade.is_proven();
        }
    }
    Some(match (is_proven, round.players.opponent) {
        (false, Opponent::TwoPlayers) => Text::NoMistakeByEither,
        (false, _) => Text::NoMistakeFound,
        (true, Opponent::TwoPlayers) => Text::NobodyErred,
        (true, _) => Text::YouNeverErred,
    })
}

//! Search scores. A forced result scores [`WIN`] less the ply at which the game ends, so that sooner is better.

use crate::{Rating, Value};

pub type Score = i32;

pub const WIN: Score = 30_000;
pub const INFINITE: Score = WIN + 1;

/// Only forced results lie beyond this.
pub const PROVEN: Score = WIN - 100;

/// The points in one logit of the expected score.
pub const LOGIT: f32 = 800.0;

/// An expected score of 97%.
const AS_GOOD_AS_WON: Score = 2780;

pub fn from_logit(logit: f32) -> Score {
    ((logit * LOGIT) as Score).clamp(-WIN / 2, WIN / 2)
}

/// Counts a forced result from a point so many plies further on.
pub fn shift(score: Score, plies: Score) -> Score {
    if score.abs() > PROVEN { score + score.signum() * plies } else { score }
}

/// `is_certain` says that the score rests on no guess.
pub fn rating(score: Score, is_certain: bool) -> Rating {
    let moves = ((WIN - score.abs() + 1) / 2) as u8;
    match score {
        _ if score > PROVEN => Rating::Proven(Value::Win(moves)),
        _ if score < -PROVEN => Rating::Proven(Value::Lose(moves)),
        0 if is_certain => Rating::Proven(Value::Tie),
        _ if score.abs() >= AS_GOOD_AS_WON => Rating::Estimate(score.signum() as i16 * Rating::DECISIVE),
        _ => Rating::Estimate(score as i16),
    }
}

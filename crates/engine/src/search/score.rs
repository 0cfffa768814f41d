//! Search scores, and the line between what is proven and what is only likely.
//!
//! A forced result scores [`WIN`] less the ply at which the game ends, so that sooner is better. The search
//! keeps one rule: a score beyond [`PROVEN`] is true. A win needs only one move, so pruning cannot fake it. A
//! loss needs every move refuted, so where any was left out, [`doubt`] moves the score into the likely band.

use crate::{Rating, Value};

pub const WIN: i32 = 30_000;
pub const INFINITE: i32 = WIN + 1;

/// The width of each band of forced results. No game has more plies.
const BAND: i32 = 1000;
pub const PROVEN: i32 = WIN - BAND;
pub const LIKELY: i32 = PROVEN - BAND;

/// Evaluations stay within this.
pub const MAX_GUESS: i32 = Rating::DECISIVE as i32 - 1;

/// Makes a proven loss a likely one, and leaves other scores alone.
pub fn doubt(score: i32) -> i32 {
    if score < -PROVEN { score + BAND } else { score }
}

/// Counts a forced result from a point so many plies further on.
pub fn shift(score: i32, plies: i32) -> i32 {
    if score.abs() > LIKELY { score + score.signum() * plies } else { score }
}

pub fn rating(score: i32) -> Rating {
    let moves = ((WIN - score.abs() + 1) / 2) as u8;
    match score {
        _ if score > PROVEN => Rating::Proven(Value::Win(moves)),
        _ if score < -PROVEN => Rating::Proven(Value::Lose(moves)),
        _ => Rating::Estimate(score.clamp(-MAX_GUESS - 1, MAX_GUESS + 1) as i16),
    }
}

//! The steps between Hard and the top level at gomoku.

use serde::{Deserialize, Serialize};

use crate::search::Tuning;

/// From 1 to 10. All but the last are limited by positions and not by time, so a phone meets the same opponent as a
/// desktop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Strength(u8);

impl TryFrom<u8> for Strength {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("a strength is from 1 to 10")
    }
}

/// How a strength falls short. The weak ones misjudge quiet moves and do not see far, but like all the others they
/// take a win and block a four.
#[derive(Clone, Copy)]
pub(crate) struct Handicap {
    pub positions: u32,
    /// The most that chance adds to a move's promise, and to a position's value.
    pub noise: usize,
    blur: i32,
    /// The longest chain of fours that it sees.
    fours: i32,
}

const fn handicap(positions: u32, noise: usize, blur: i32, fours: i32) -> Handicap {
    Handicap { positions, noise, blur, fours }
}

const HANDICAPS: [Handicap; 9] = [
    handicap(13, 200, 2500, 0),
    handicap(22, 105, 1400, 1),
    handicap(65, 62, 820, 1),
    handicap(190, 38, 490, 2),
    handicap(500, 22, 265, 3),
    handicap(1_200, 12, 145, 6),
    handicap(3_100, 0, 0, 10),
    handicap(11_500, 0, 0, 10),
    handicap(26_000, 0, 0, 10),
];

impl Strength {
    /// All that the budget allows.
    pub const FULL: Self = Self(10);

    /// The positions that the last goes on to, if its usual time gives it fewer.
    pub(crate) const LEAST_AT_FULL: u32 = 2 * HANDICAPS[8].positions;

    /// From the weakest.
    pub const EACH: [Self; 10] =
        [Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8), Self(9), Self::FULL];

    /// Returns `None` unless the number is from 1 to 10.
    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::FULL.0).contains(&number).then_some(Self(number))
    }

    /// From 1 to 10.
    pub fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn handicap(self) -> Option<Handicap> {
        HANDICAPS.get(usize::from(self.0) - 1).copied()
    }
}

impl Handicap {
    pub fn weaken(self, tuning: Tuning) -> Tuning {
        Tuning { blur: self.blur, fours: self.fours, proving: 0, ..tuning }
    }
}

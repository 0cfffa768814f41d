//! A line's vector is the sum of those of its features, which is far less to learn and to download than a vector for
//! every line. A line and its mirror image have the same features.

use tictac_rules::{Mark, Rules};

use super::lines::{self, HALVES, Half, REACH, Seen};
use crate::search::pattern::{self, BLOCKED, OWN, PATTERNS, Pattern};

// Where each kind of feature starts.

/// Every line has this one. It keeps a square with no stone in sight from counting for anything.
pub const BIAS: usize = 0;
/// What each side would make on the square, taken together.
const SHAPES: usize = BIAS + 1;
/// Each half, apart for straight and diagonal lines.
const HALF: usize = SHAPES + PATTERNS.len() * PATTERNS.len();
/// Each run of five through the square that only one side has stones in: whose, how far off centre, and which.
const FIVES: usize = HALF + 2 * HALVES;
/// For each side, exactly how its stones lie in the room that it has.
const ROOM: usize = FIVES + 2 * 3 * 16;
/// What each side would make, apart for straight and diagonal lines.
const SHAPE: usize = ROOM + 2 * ROOMS;
/// How many features there are.
pub const FEATURES: usize = SHAPE + 2 * 2 * PATTERNS.len();

/// The ways for up to four squares to be free or one side's, and the pairs of those in either order.
const HALF_ROOMS: usize = (2 << REACH) - 1;
const ROOMS: usize = HALF_ROOMS * (HALF_ROOMS + 1) / 2;

type Line = [Seen; 2 * REACH];

/// Tells the features of lines.
pub struct Features {
    patterns: Vec<Pattern>,
}

impl Default for Features {
    fn default() -> Self {
        Self { patterns: pattern::table(Rules::new(15, 15, 5).expect("gomoku"), Mark::X) }
    }
}

impl Features {
    /// Those of a row, as `side` sees it.
    pub fn of(&self, row: usize, side: Mark) -> Vec<usize> {
        let (is_diagonal, halves @ [behind, ahead]) = lines::describe(row, side);
        let line: Line =
            std::array::from_fn(|n| if n < REACH { behind[REACH - 1 - n] } else { ahead[n - REACH] });
        if line.iter().all(|&square| square == Seen::Free || square == Seen::Edge) {
            return vec![BIAS];
        }

        let (kind, stones) = (usize::from(is_diagonal), [Seen::Own, Seen::Other]);
        let shapes = stones.map(|stone| self.shape(line, stone));
        let mut features = Vec::with_capacity(16);
        features.extend([BIAS, SHAPES + shapes[0] * PATTERNS.len() + shapes[1]]);
        features.extend(halves.map(|half| HALF + kind * HALVES + lines::number(half)));
        for (whose, stone) in stones.into_iter().enumerate() {
            features.extend(fives(&line, stone).map(|five| FIVES + whose * 3 * 16 + five));
            features.push(ROOM + whose * ROOMS + room(halves, stone));
            features.push(SHAPE + (2 * kind + whose) * PATTERNS.len() + shapes[whose]);
        }
        features
    }

    fn shape(&self, line: Line, stone: Seen) -> usize {
        let digit = |square| match square {
            Seen::Free => 0,
            _ if square == stone => OWN,
            _ => BLOCKED,
        };
        self.patterns[line.map(digit).into_iter().fold(0, |window, digit| window * 3 + usize::from(digit))]
            as usize
    }
}

fn is_open(square: Seen, stone: Seen) -> bool {
    square == Seen::Free || square == stone
}

fn fives(line: &Line, stone: Seen) -> impl Iterator<Item = usize> {
    let open = line
        .windows(REACH)
        .enumerate()
        .filter(move |(_, run)| run.iter().all(|&square| is_open(square, stone)));
    open.map(move |(start, run)| {
        let stones = run.iter().fold(0u8, |bits, &square| bits << 1 | u8::from(square == stone));
        let (start, stones) = (start, stones).min((REACH - start, stones.reverse_bits() >> 4));
        start * 16 + usize::from(stones)
    })
}

fn room(halves: [Half; 2], stone: Seen) -> usize {
    let [a, b] = halves.map(|half| {
        let open = half.into_iter().take_while(|&square| is_open(square, stone));
        open.fold(1, |bits, square| bits << 1 | usize::from(square == stone)) - 1
    });
    a.max(b) * (a.max(b) + 1) / 2 + a.min(b)
}

//! The numbers behind evaluation and move ordering. `docs/engine.md` says how they were fitted.

use super::pattern::Pattern;

/// One weight for each pair of patterns that can cross on a square. Rows and columns are in the order of
/// [`Pattern`], and only the lower triangle is given. Winning moves are found by search, and need no weight.
type Weights = [i16; 55];

/// The sum over the six pairs that a square's four patterns make.
pub fn sum(weights: &Weights, patterns: &[Pattern; 4]) -> i16 {
    let mut sum = 0;
    for first in 0..4 {
        for second in 0..first {
            let rank = |line: usize| (patterns[line] as usize).min(Pattern::Four as usize);
            let (row, column) = (rank(first).max(rank(second)), rank(first).min(rank(second)));
            sum += weights[row * (row + 1) / 2 + column];
        }
    }
    sum
}

#[rustfmt::skip]
pub const MOVING: Weights = [
    /* Dead      */    0,
    /* One       */   -5,    0,
    /* OpenOne   */   -5,   -4,   -4,
    /* Two       */   -6,   -7,   -2,   -5,
    /* OpenTwo   */   -1,   -8,    1,    5,   30,
    /* WideTwo   */   -1,    1,    1,   12,   39,   44,
    /* Three     */   -5,    4,   13,   11,   44,   64,   64,
    /* OpenThree */   17,   21,   52,   51,  135,  158,   94,   81,
    /* WideThree */    7,    1,   55,   63,  149,  313,  152,  -43,    2,
    /* Four      */   15,   41,   85,   90,  196,  245,  145,   21,    0,    0,
];

#[rustfmt::skip]
pub const WAITING: Weights = [
    /* Dead      */    0,
    /* One       */   -6,   -2,
    /* OpenOne   */   -5,   -4,   -4,
    /* Two       */   -7,   -5,   -1,   -4,
    /* OpenTwo   */   -1,   -4,   -2,    4,   24,
    /* WideTwo   */   -5,   -7,    0,   12,   28,   30,
    /* Three     */   -4,    9,    7,   15,   35,   45,   43,
    /* OpenThree */   16,   18,   36,   41,   97,   96,   90,  162,
    /* WideThree */   -1,  -22,   48,   55,   86,  160,  131,  101,   32,
    /* Four      */   10,   32,   62,   85,  167,  212,  175,  680,  509,    0,
];

#[rustfmt::skip]
pub const ATTACK: Weights = [
    /* Dead      */  -33,
    /* One       */  -35,  -36,
    /* OpenOne   */  -35,  -26,  -30,
    /* Two       */  -28,  -25,  -26,  -25,
    /* OpenTwo   */  -23,  -16,  -15,  -14,   -7,
    /* WideTwo   */  -15,   -9,    0,   -7,    3,    9,
    /* Three     */  -17,  -13,   -2,   -8,    2,    9,    5,
    /* OpenThree */   -1,   -4,   15,   13,   30,   34,   21,   21,
    /* WideThree */   14,    9,   36,   18,   36,   40,   29,   14,    0,
    /* Four      */   12,   -2,   24,   11,   19,   21,    9,   -2,   -3,    0,
];

#[rustfmt::skip]
pub const DEFENCE: Weights = [
    /* Dead      */  -29,
    /* One       */  -34,  -34,
    /* OpenOne   */  -31,  -25,  -33,
    /* Two       */  -28,  -30,  -30,  -33,
    /* OpenTwo   */  -23,  -23,  -24,  -26,  -17,
    /* WideTwo   */  -19,  -17,  -19,  -19,  -12,   -8,
    /* Three     */  -22,  -16,  -14,  -17,   -7,   -1,   -2,
    /* OpenThree */   -6,   -6,    5,    5,   11,   22,   20,   37,
    /* WideThree */    4,    4,   26,   23,   31,   38,   35,   34,   26,
    /* Four      */   -7,   -3,   23,   20,   34,   43,   30,   79,   65,    0,
];

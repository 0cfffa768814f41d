//! A guess at how a position stands, from the chances in the small boards and the lines that they make.

use tictac_rules::Mark;

use super::board::{Board, CODES, decode};
use super::outlook::{Outlook, Role, Side};
use super::places::{completions, each};
use super::weights::{Row, Weights, dot};

/// A set of weights, and the outlook of every small board under them.
pub struct Evaluator {
    weights: Weights,
    /// By code: when X must move in the board, when O must, and at any other time.
    outlooks: Vec<[Outlook; 3]>,
}

const IDLE: usize = 2;

impl Evaluator {
    /// Takes a few milliseconds.
    pub fn new(weights: &Weights) -> Self {
        let [moving, waiting, idle] =
            [0, 1, 2].map(|role| Role { odds: &weights.odds[role], worth: &weights.worth[role] });
        let outlooks = (0..CODES as u16).map(|code| {
            let [x, o] = decode(code);
            let sides = [Side::new(x, o), Side::new(o, x)];
            [[moving, waiting], [waiting, moving], [idle, idle]].map(|roles| Outlook::new(&sides, roles))
        });
        Self { weights: *weights, outlooks: outlooks.collect() }
    }

    /// The logit of the expected score of the side to move, where a win is 1 and a tie a half.
    pub fn logit(&self, board: &Board) -> f32 {
        let (mover, waiter) = (board.turn(), board.turn().other());
        let is_sent = board.allowed().is_power_of_two();
        let sent_to = if is_sent { board.allowed() } else { 0 };

        let (mut own, mut other, mut worth) = ([0.0; 9], [0.0; 9], 0.0);
        for small in 0..9 {
            let role = if sent_to == 1 << small { mover as usize } else { IDLE };
            let outlook = &self.outlooks[board.code(small)][role];
            own[small] = outlook.chances[mover as usize];
            other[small] = outlook.chances[waiter as usize];
            worth += outlook.worth;
        }
        let (own_lines, other_lines) = (lines(&own), lines(&other));
        let lead = (own_lines - other_lines) / (own_lines + other_lines + 0.1);

        // The places that send the opponent where it gains nothing at once.
        let safe = board.open() & !board.ripe(waiter);
        let (mut exits, mut captures) = (0, 0);
        for small in each(board.allowed()) {
            exits |= board.free(small) & safe;
            captures |= board.free(small) & safe & completions(board.marks(small, mover));
        }
        let flag = |is_so: bool| f32::from(is_so);
        let position = [
            1.0,
            lead,
            flag(exits == 0),
            flag(exits.is_power_of_two()),
            flag(captures != 0),
            flag(exits == 0) * other_lines,
            flag(captures != 0) * own_lines,
            own_lines * own_lines - other_lines * other_lines,
        ];
        let case = usize::from(!is_sent);
        dot(&self.weights.position[case], &position)
            + dot(&self.weights.mover[case], &standing(board, mover, &own, own_lines))
            - dot(&self.weights.waiter[case], &standing(board, waiter, &other, other_lines))
            + if mover == Mark::X { worth } else { -worth }
    }
}

/// How many lines of boards a side with these chances can expect to win, were the game played to the last square.
fn lines(&[a, b, c, d, e, f, g, h, i]: &[f32; 9]) -> f32 {
    a * (b * c + d * g) + i * (g * h + c * f) + e * (d * f + b * h + a * i + c * g)
}

/// What one side has on the large board.
fn standing(board: &Board, mark: Mark, &[a, b, c, d, e, f, g, h, i]: &[f32; 9], lines: f32) -> Row {
    let count = |places: u16| places.count_ones() as f32;
    let won = board.won(mark);
    [
        lines,
        lines.sqrt(),
        a + c + g + i,
        b + d + f + h,
        e,
        count(won),
        f32::from(board.deciders(mark) != 0),
        count(completions(won) & board.winnable(mark)),
    ]
}

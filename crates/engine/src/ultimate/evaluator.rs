//! A guess at how a position stands, from the chances in the small boards and the lines that they make.

use tictac_rules::Mark;

use super::board::{Board, CODES, decode};
use super::outlook::{Outlook, Role, Side};
use super::places::{completions, each};
use super::weights::{Row, Weights, dot};

/// A set of weights, and the outlook of every small board under them.
pub struct Evaluator {
    /// By code: when X must move in the board, when O must, and at any other time.
    outlooks: Vec<Outlook>,
    mover: [Row; 2],
    waiter: [Row; 2],
}

/// What X and O are to a small board, in the order of a code's outlooks.
const ROLES: [[Role; 2]; 3] = [[Role::Moving, Role::Waiting], [Role::Waiting, Role::Moving], [Role::Idle; 2]];

impl Evaluator {
    /// Takes a few milliseconds.
    pub fn new(weights: &Weights) -> Self {
        let mut outlooks = Vec::with_capacity(CODES * ROLES.len());
        for code in 0..CODES as u16 {
            let [x, o] = decode(code);
            let sides = [Side::new(x, o), Side::new(o, x)];
            for roles in ROLES {
                outlooks.push(Outlook::new(&sides, roles, weights));
            }
        }
        Self { outlooks, mover: weights.mover, waiter: weights.waiter }
    }

    /// The logit of the expected score of the side to move, where a win is 1 and a tie a half.
    pub fn logit(&self, board: &Board) -> f32 {
        let (mover, waiter) = (board.turn(), board.turn().other());
        let (mut own, mut other, mut worth) = ([0.0; 9], [0.0; 9], 0.0);
        for small in 0..9 {
            let roles = if board.allowed() == 1 << small { mover as usize } else { ROLES.len() - 1 };
            let outlook = &self.outlooks[board.code(small) * ROLES.len() + roles];
            own[small] = outlook.chances[mover as usize];
            other[small] = outlook.chances[waiter as usize];
            worth += outlook.worth;
        }

        // A move is safe if it gives the opponent neither a free move nor a board to win at once.
        let (mut safe_moves, mut safe_wins) = (0, 0);
        for small in each(board.allowed()) {
            let safe = board.free(small) & board.open() & !board.ripe(waiter);
            safe_moves |= safe;
            safe_wins |= safe & completions(board.marks(small, mover));
        }

        let (own_lines, other_lines) = (lines(&own), lines(&other));
        let share = 1.0 / (own_lines + other_lines + 0.1);
        let standing = |mark, chances: &[f32; 9], lines: f32, has_initiative: bool| {
            let (boards, won) = (chances.iter().sum(), board.won(mark).count_ones() as f32);
            [
                1.0,
                boards,
                won,
                lines,
                lines.sqrt(),
                lines * lines,
                lines * share,
                lines * f32::from(has_initiative),
            ]
        };
        let case = usize::from(!board.allowed().is_power_of_two());
        dot(&self.mover[case], &standing(mover, &own, own_lines, safe_wins != 0))
            - dot(&self.waiter[case], &standing(waiter, &other, other_lines, safe_moves == 0))
            + if mover == Mark::X { worth } else { -worth }
    }
}

/// How many lines of boards a side with these chances can expect to win, were the game played to the last square.
fn lines(&[a, b, c, d, e, f, g, h, i]: &[f32; 9]) -> f32 {
    a * (b * c + d * g) + i * (g * h + c * f) + e * (d * f + b * h + a * i + c * g)
}

//! What the network sees: each free square's four lines, as far as four squares either way.
//!
//! A line has a number, its row in the network's table. The number is a sum with a term for each stone, so a move
//! changes it by one addition. The trainer uses this module too.

use tictac_rules::{DIRECTIONS, Mark, Rules, Square};

use crate::search::cells::{SPOTS, Spot, WIDTH, spot};

pub(super) const REACH: usize = 4;

/// Half a line is a number in base 3, nearest square first, counted from the start for its number of squares. It
/// has fewer than four where it meets the edge.
const HALF_STARTS: [usize; REACH + 1] = [120, 117, 108, 81, 0];
pub(super) const HALVES: usize = 121;

/// The straight lines come first, and then the diagonal ones.
pub const ROWS: usize = 2 * HALVES * HALVES;

const STEPS: [isize; 4] = [1, WIDTH as isize, WIDTH as isize + 1, 1 - WIDTH as isize];

/// A track is a whole row, column or diagonal of the board. No board has so many.
pub const TRACKS: usize = 128;

/// What a square sees in each direction.
#[derive(Clone, Copy, Default)]
pub struct Sight {
    /// The row of its line.
    pub rows: [u16; 4],
    /// The track that it is on.
    pub tracks: [u8; 4],
}

#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Cell {
    sight: Sight,
    free: bool,
}

/// How many tracks a board has.
pub fn track_count(rules: Rules) -> usize {
    3 * usize::from(rules.columns() + rules.rows()) - 2
}

/// A square's row, column and two diagonals, in the order of [`STEPS`].
fn tracks(rules: Rules, square: Square) -> [u8; 4] {
    let (x, y, rows, sides) = (square.column(), square.row(), rules.rows(), rules.columns() + rules.rows());
    [y, rows + x, sides + rows - 1 + x - y, 2 * sides - 1 + x + y]
}

/// The lines of every square of a board.
#[derive(Clone)]
pub struct Lines(Box<[Cell; SPOTS]>);

impl Lines {
    /// An empty board.
    pub fn new(rules: Rules) -> Self {
        let mut cells = Box::new([Cell::default(); SPOTS]);
        for square in rules.squares() {
            let rows = DIRECTIONS.map(|(right, down)| {
                let half = |sign: i8| {
                    let on_board = |n: &i8| rules.step(square, (sign * n * right, sign * n * down)).is_some();
                    HALF_STARTS[(1..=REACH as i8).filter(on_board).count()]
                };
                (usize::from(right != 0 && down != 0) * HALVES * HALVES + half(-1) * HALVES + half(1)) as u16
            });
            cells[spot(square)] = Cell { sight: Sight { rows, tracks: tracks(rules, square) }, free: true };
        }
        Self(cells)
    }

    /// What a square sees, if it is free.
    #[inline]
    pub fn sight(&self, spot: Spot) -> Option<Sight> {
        let cell = self.0[spot % SPOTS];
        cell.free.then_some(cell.sight)
    }

    /// Puts a stone down. `changed` gets what each free square in line with it saw, the direction in which that has
    /// changed, and the row that is there now.
    #[inline(always)]
    pub fn place(&mut self, centre: Spot, mark: Mark, mut changed: impl FnMut(Sight, usize, u16)) {
        self.0[centre % SPOTS].free = false;
        self.for_each_in_line(centre, mark, |cell, direction, term| {
            let before = *cell;
            cell.sight.rows[direction] += term;
            if before.free {
                changed(before.sight, direction, before.sight.rows[direction] + term);
            }
        });
    }

    /// Takes a stone up again.
    pub fn lift(&mut self, centre: Spot, mark: Mark) {
        self.0[centre % SPOTS].free = true;
        self.for_each_in_line(centre, mark, |cell, direction, term| cell.sight.rows[direction] -= term);
    }

    #[inline(always)]
    fn for_each_in_line(&mut self, centre: Spot, mark: Mark, mut visit: impl FnMut(&mut Cell, usize, u16)) {
        const BEHIND: u16 = HALVES as u16;
        // How many steps away a square is, and the place that the centre has in its line.
        const PLACES: [(isize, u16); 2 * REACH] = [
            (-4, 27),
            (-3, 9),
            (-2, 3),
            (-1, 1),
            (1, BEHIND),
            (2, 3 * BEHIND),
            (3, 9 * BEHIND),
            (4, 27 * BEHIND),
        ];
        for (direction, step) in STEPS.into_iter().enumerate() {
            for (steps, place) in PLACES {
                let cell = &mut self.0[centre.wrapping_add_signed(steps * step) % SPOTS];
                visit(cell, direction, place * (1 + mark as u16));
            }
        }
    }
}

/// What a square of a line is to one side.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Seen {
    Free,
    Own,
    Other,
    Edge,
}

/// The squares of half a line, nearest first.
pub(super) type Half = [Seen; REACH];

/// Whether a row is of a diagonal line, and its halves as `side` sees them.
pub(super) fn describe(row: usize, side: Mark) -> (bool, [Half; 2]) {
    let half = |half: usize| {
        let count = HALF_STARTS.iter().position(|&start| start <= half).expect("a start at 0");
        std::array::from_fn(|index| match (half - HALF_STARTS[count]) / 3usize.pow(index as u32) % 3 {
            _ if index >= count => Seen::Edge,
            0 => Seen::Free,
            digit if digit == 1 + side as usize => Seen::Own,
            _ => Seen::Other,
        })
    };
    (row >= HALVES * HALVES, [row / HALVES % HALVES, row % HALVES].map(half))
}

/// The number of half a line that X sees.
pub(super) fn number(half: Half) -> usize {
    let on_board = half.into_iter().filter(|&square| square != Seen::Edge);
    HALF_STARTS[on_board.clone().count()] + on_board.rfold(0, |number, square| number * 3 + square as usize)
}

//! A board that keeps every free square's patterns and threats up to date as marks come and go.

use super::pattern::{self, BLOCKED, OWN, Pattern};
use super::threat::{self, PLACES, THREATS, Threat, Worth};
use crate::engine::rng::scramble;
use crate::rules::{Mark, Position, Rules, Square};

/// A square's index in a grid with a wall around the board, so that walking a line needs no edge checks.
pub type Spot = usize;

const WIDTH: usize = 32;
const SPOTS: usize = WIDTH * WIDTH;
const WALL: usize = Rules::MAX_LINE as usize - 1;
const STEPS: [usize; 4] = [1, WIDTH, WIDTH + 1, WIDTH - 1];

pub fn spot(square: Square) -> Spot {
    (usize::from(square.row()) + WALL) * WIDTH + usize::from(square.column()) + WALL
}

pub fn square(spot: Spot) -> Square {
    Square::at((spot % WIDTH - WALL) as u8, (spot / WIDTH - WALL) as u8)
}

#[derive(Clone, Copy, Default)]
struct Cell {
    free: bool,
    /// For each side and direction. These freeze while the cell is taken, and are right again once it is
    /// freed, because moves are taken back in reverse order.
    windows: [[u16; 4]; 2],
    combinations: [u16; 2],
}

/// Totals over the free squares, for one side.
#[derive(Clone, Default)]
struct Totals {
    threats: [u16; THREATS],
    /// The squares that make a four or better, one bit each.
    fours: [u32; WIDTH],
    moving: i32,
    waiting: i32,
}

impl Totals {
    /// Adds a square, or with a `sign` of -1, removes it.
    #[inline(always)]
    fn count(&mut self, spot: Spot, worth: Worth, sign: i16) {
        let threats = &mut self.threats[worth.threat as usize];
        *threats = threats.wrapping_add_signed(sign);
        self.fours[spot / WIDTH % WIDTH] ^=
            u32::from(worth.threat as u8 >= Threat::Four as u8) << (spot % WIDTH);
        self.moving += i32::from(sign * worth.moving);
        self.waiting += i32::from(sign * worth.waiting);
    }
}

pub struct Board {
    /// How far along a line one mark can matter to another.
    reach: usize,
    patterns: Vec<Pattern>,
    worths: Vec<Worth>,
    cells: Box<[Cell; SPOTS]>,
    totals: [Totals; 2],
    /// The squares that were free when the position was loaded.
    pub spots: Vec<Spot>,
    pub turn: Mark,
    pub hash: u64,
}

impl Board {
    pub fn new(rules: Rules) -> Self {
        let reach = usize::from(rules.line()) - 1;
        Self {
            reach,
            patterns: pattern::table(reach),
            worths: threat::table(),
            cells: Box::new([Cell::default(); SPOTS]),
            totals: Default::default(),
            spots: Vec::new(),
            turn: Mark::X,
            hash: 0,
        }
    }

    pub fn load(&mut self, position: &Position) {
        // Every square starts as if walls closed it in, and then its neighbours are opened one by one.
        let walled_in =
            Cell { free: false, windows: [[self.patterns.len() as u16 - 1; 4]; 2], combinations: [0; 2] };
        self.cells.fill(walled_in);
        (self.totals, self.hash) = Default::default();
        self.spots.clear();
        for square in position.rules().squares() {
            self.set_free(spot(square), true);
        }
        for square in position.rules().squares() {
            self.spread(spot(square), [BLOCKED.wrapping_neg(); 2]);
        }
        for square in position.rules().squares() {
            match position.mark(square) {
                Some(mark) => {
                    self.turn = mark;
                    self.play(spot(square));
                }
                None => self.spots.push(spot(square)),
            }
        }
        self.turn = position.turn();
    }

    pub fn play(&mut self, spot: Spot) {
        self.set_free(spot, false);
        self.spread(spot, if self.turn == Mark::X { [OWN, BLOCKED] } else { [BLOCKED, OWN] });
        self.hash ^= self.key(spot);
        self.turn = self.turn.other();
    }

    pub fn take_back(&mut self, spot: Spot) {
        self.turn = self.turn.other();
        self.hash ^= self.key(spot);
        let (own, blocked) = (OWN.wrapping_neg(), BLOCKED.wrapping_neg());
        self.spread(spot, if self.turn == Mark::X { [own, blocked] } else { [blocked, own] });
        self.set_free(spot, true);
    }

    /// Hands the move to the other side. Doing it again hands it back.
    pub fn pass(&mut self) {
        self.turn = self.turn.other();
        self.hash = !self.hash;
    }

    #[inline(always)]
    fn key(&self, spot: Spot) -> u64 {
        scramble((2 * spot + self.turn as usize) as u64)
    }

    fn set_free(&mut self, spot: Spot, free: bool) {
        self.cells[spot % SPOTS].free = free;
        for mark in [Mark::X, Mark::O] {
            let worth = self.worth(spot, mark);
            self.totals[mark as usize].count(spot, worth, if free { 1 } else { -1 });
        }
    }

    /// Adds a digit for each side to the window of every free square within reach. This is the engine's
    /// innermost loop. It is written with `while`, since a build for size does not inline iterators.
    fn spread(&mut self, centre: Spot, digits: [u16; 2]) {
        let (patterns, worths) = (self.patterns.as_slice(), self.worths.as_slice());
        let mut direction = 0;
        while direction < 4 {
            let step = STEPS[direction];
            let (mut spot, mut place) = (centre - self.reach * step, 1u16);
            while spot <= centre + self.reach * step {
                let cell = &mut self.cells[spot % SPOTS];
                let mut side = 0;
                while side < 2 && cell.free && spot != centre {
                    let window = &mut cell.windows[side][direction];
                    let old = patterns[usize::from(*window)] as u16;
                    *window = window.wrapping_add(digits[side].wrapping_mul(place));
                    let new = patterns[usize::from(*window)] as u16;
                    if new != old {
                        let combination = &mut cell.combinations[side];
                        self.totals[side].count(spot, worths[usize::from(*combination)], -1);
                        *combination = *combination + new * PLACES[direction] - old * PLACES[direction];
                        self.totals[side].count(spot, worths[usize::from(*combination)], 1);
                    }
                    side += 1;
                }
                place = if spot == centre { place } else { place.wrapping_mul(3) };
                spot += step;
            }
            direction += 1;
        }
    }

    #[inline(always)]
    pub fn is_free(&self, spot: Spot) -> bool {
        self.cells[spot % SPOTS].free
    }

    #[inline(always)]
    pub fn worth(&self, spot: Spot, mark: Mark) -> Worth {
        self.worths[usize::from(self.cells[spot % SPOTS].combinations[mark as usize])]
    }

    /// On how many squares `mark` can make exactly this threat.
    #[inline(always)]
    pub fn count(&self, mark: Mark, threat: Threat) -> u16 {
        self.totals[mark as usize].threats[threat as usize]
    }

    /// The first square after `after` on which `mark` makes a threat of `least` or more, which must be a four.
    pub fn next_four(&self, mark: Mark, least: Threat, after: Spot) -> Option<Spot> {
        let fours = &self.totals[mark as usize].fours;
        let mut row = after / WIDTH;
        let mut bits = fours[row % WIDTH] & (!1 << (after % WIDTH));
        while row < WALL + Rules::MAX_SIDE as usize {
            if bits == 0 {
                row += 1;
                bits = fours[row];
                continue;
            }
            let spot = row * WIDTH + bits.trailing_zeros() as usize;
            if self.worth(spot, mark).threat as u8 >= least as u8 {
                return Some(spot);
            }
            bits &= bits - 1;
        }
        None
    }

    /// Whether one winning line can hold both squares.
    pub fn in_line(&self, a: Spot, b: Spot) -> bool {
        let (across, down) = ((a % WIDTH).abs_diff(b % WIDTH), (a / WIDTH).abs_diff(b / WIDTH));
        (across == 0 || down == 0 || across == down) && across <= self.reach && down <= self.reach
    }

    /// How good the position looks for the side to move.
    #[inline(always)]
    pub fn evaluate(&self) -> i32 {
        self.totals[self.turn as usize].moving - self.totals[self.turn.other() as usize].waiting
    }
}

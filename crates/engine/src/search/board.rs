//! A board that keeps every free square's patterns and threats up to date as marks come and go.

use super::evaluator::Evaluator;
use super::pattern::{self, BLOCKED, OWN, Pattern};
use super::threat::{self, ByCombination, Combination, THREATS, Threat};
use crate::rng::scramble;
use tictac_rules::{Mark, Position, Rules, Square};

/// A square's index in a grid with a wall around the board, so that walking a line needs no edge checks.
pub type Spot = usize;

const WIDTH: usize = 32;
const SPOTS: usize = WIDTH * WIDTH;
const WALL: usize = Rules::MAX_LINE as usize - 1;
const STEPS: [usize; 4] = [1, WIDTH, WIDTH + 1, WIDTH - 1];
/// The place values of a window's digits.
const PLACES: [u16; 2 * WALL] = [1, 3, 9, 27, 81, 243, 729, 2187, 6561, 19_683];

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
    combinations: [Combination; 2],
}

/// The threats that one side can make, over all the free squares.
#[derive(Clone, Default)]
struct Totals {
    threats: [u16; THREATS],
    /// The squares that make a four or better, one bit each.
    fours: [u32; WIDTH],
}

impl Totals {
    /// Adds a square, or with a `sign` of -1, removes it.
    fn count(&mut self, spot: Spot, threat: Threat, sign: i16) {
        let threats = &mut self.threats[threat as usize];
        *threats = threats.wrapping_add_signed(sign);
        self.fours[spot / WIDTH % WIDTH] ^= u32::from(threat >= Threat::Four) << (spot % WIDTH);
    }
}

pub struct Board<E> {
    /// How far along a line one mark can matter to another.
    reach: usize,
    patterns: Vec<Pattern>,
    threats: ByCombination<Threat>,
    cells: Box<[Cell; SPOTS]>,
    totals: [Totals; 2],
    evaluator: E,
    /// The squares that were free when the position was loaded.
    pub spots: Vec<Spot>,
    pub turn: Mark,
    pub hash: u64,
}

impl<E: Evaluator> Board<E> {
    pub fn new(rules: Rules, evaluator: E) -> Self {
        let reach = usize::from(rules.line()) - 1;
        Self {
            reach,
            patterns: pattern::table(reach),
            threats: ByCombination::new(threat::classify),
            cells: Box::new([Cell::default(); SPOTS]),
            totals: Default::default(),
            evaluator,
            spots: Vec::new(),
            turn: Mark::X,
            hash: 0,
        }
    }

    pub fn load(&mut self, position: &Position) {
        // Every square starts as if walls closed it in, and then its neighbours are opened one by one.
        let walled_in =
            Cell { free: false, windows: [[self.patterns.len() as u16 - 1; 4]; 2], ..Cell::default() };
        self.cells.fill(walled_in);
        (self.totals, self.hash) = Default::default();
        self.evaluator.clear();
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

    fn key(&self, spot: Spot) -> u64 {
        scramble((2 * spot + self.turn as usize) as u64)
    }

    fn set_free(&mut self, spot: Spot, free: bool) {
        self.cells[spot % SPOTS].free = free;
        for mark in [Mark::X, Mark::O] {
            let (threat, combination) = (self.threat(spot, mark), self.combination(spot, mark));
            if free {
                self.totals[mark as usize].count(spot, threat, 1);
                self.evaluator.add(mark, combination);
            } else {
                self.totals[mark as usize].count(spot, threat, -1);
                self.evaluator.remove(mark, combination);
            }
        }
    }

    /// Adds a digit for each side to the window of every free square within reach. This is the engine's
    /// innermost loop.
    fn spread(&mut self, centre: Spot, digits: [u16; 2]) {
        let reach = self.reach;
        for (direction, step) in STEPS.into_iter().enumerate() {
            for (index, &place) in PLACES[..2 * reach].iter().enumerate() {
                let spot = centre - reach * step + (index + usize::from(index >= reach)) * step;
                let cell = &mut self.cells[spot % SPOTS];
                if !cell.free {
                    continue;
                }
                for mark in [Mark::X, Mark::O] {
                    let side = mark as usize;
                    let window = &mut cell.windows[side][direction];
                    let old = self.patterns[usize::from(*window)];
                    *window = window.wrapping_add(digits[side].wrapping_mul(place));
                    let new = self.patterns[usize::from(*window)];
                    if new != old {
                        let before = cell.combinations[side];
                        let after = before.replace(direction, old, new);
                        cell.combinations[side] = after;
                        self.totals[side].count(spot, self.threats.get(before), -1);
                        self.totals[side].count(spot, self.threats.get(after), 1);
                        self.evaluator.remove(mark, before);
                        self.evaluator.add(mark, after);
                    }
                }
            }
        }
    }

    pub fn is_free(&self, spot: Spot) -> bool {
        self.cells[spot % SPOTS].free
    }

    fn combination(&self, spot: Spot, mark: Mark) -> Combination {
        self.cells[spot % SPOTS].combinations[mark as usize]
    }

    /// What `mark` would threaten by playing on a free square.
    pub fn threat(&self, spot: Spot, mark: Mark) -> Threat {
        self.threats.get(self.combination(spot, mark))
    }

    /// How promising a free square is for the side to move.
    pub fn promise(&self, spot: Spot) -> i32 {
        self.evaluator.promise(self.combination(spot, self.turn), self.combination(spot, self.turn.other()))
    }

    /// On how many squares `mark` can make exactly this threat.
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
            if self.threat(spot, mark) >= least {
                return Some(spot);
            }
            bits &= bits - 1;
        }
        None
    }

    /// A square on which `mark` makes a threat of `least` or more, which must be a four.
    pub fn first_four(&self, mark: Mark, least: Threat) -> Option<Spot> {
        self.next_four(mark, least, 0)
    }

    /// Whether one winning line can hold both squares.
    pub fn in_line(&self, a: Spot, b: Spot) -> bool {
        let (across, down) = ((a % WIDTH).abs_diff(b % WIDTH), (a / WIDTH).abs_diff(b / WIDTH));
        (across == 0 || down == 0 || across == down) && across <= self.reach && down <= self.reach
    }

    /// How good the position looks for the side to move.
    pub fn evaluate(&self) -> i32 {
        self.evaluator.evaluate(self.turn)
    }
}

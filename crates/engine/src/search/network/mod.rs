//! A learned evaluation and move ordering, for five in a row.
//!
//! Each free square looks up its four lines in a table of vectors, adds them, and drops what is negative. It squares
//! the second half, so that two threats count for more where they meet. That is the square's vector. The sum of those over
//! the board feeds a tiny network. One of its heads gives the value, and the other gives the weights by which each square
//! is judged as a move.
//!
//! An attack needs good squares that are in line with one another, which no one square can see. So each row, column and
//! diagonal, here called a track, also sums the first half of its squares' vectors, each times the gates of the square's line
//! along it. The network gets the sum of the squares of those sums, and a move gets them back through the same gates.
//!
//! All of it is in integers, so every machine gets the same numbers. A track's sum has 16 bits, and can wrap where 150 stones or more
//! lie at random on 20×20, with open threes everywhere. That spoils a guess, but no proof rests on the network.

pub mod features;
mod layer;
pub mod lines;
#[cfg(test)]
mod tests;
pub mod weights;

use std::array::from_fn;
use std::sync::OnceLock;

use tictac_rules::{Catch, Mark, Rules};
use wide::i16x16;

use super::cells::{Cells, Change, Spot};
use super::evaluator::{Evaluator, Move};
use layer::points;
use lines::{Lines, Sight, TRACKS};
use weights::{HEAD, Row, Vector, WIDTH, Weights};

/// `cargo xtask lab recipe` writes these.
const FILES: [&[u8]; 4] = [
    include_bytes!("trained/freestyle.bin"),
    include_bytes!("trained/exact.bin"),
    include_bytes!("trained/renju.bin"),
    include_bytes!("trained/caro.bin"),
];

/// Which of those is for these rules.
fn file_for(rules: Rules) -> usize {
    match rules.catch() {
        Catch::None if rules.is_line(Mark::X, 6) => 0,
        Catch::None => 1,
        Catch::Fouls => 2,
        Catch::ClosedEnds => 3,
    }
}

/// The network that is built in for these rules.
pub(super) fn shipped(rules: Rules) -> &'static Weights {
    static READ: [OnceLock<Weights>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];
    let file = file_for(rules);
    READ[file].get_or_init(|| Weights::read(FILES[file]).expect("a whole file"))
}

/// What the free squares add up to.
#[derive(Clone, Copy)]
struct Sums {
    board: Vector,
    /// In 1024ths.
    tracks: [i16x16; TRACKS],
}

/// Most moves are taken back before anyone asks about them, so it catches up with the board only when asked.
pub(crate) struct Network {
    weights: &'static Weights,
    lines: Lines,
    track_count: usize,
    moves: Vec<(Spot, Mark)>,
    /// For the empty board, and after each move that it has caught up with.
    sums: Vec<Sums>,
}

impl Network {
    pub fn new(rules: Rules, weights: &'static Weights) -> Self {
        Self {
            weights,
            lines: Lines::new(rules),
            track_count: lines::track_count(rules),
            moves: Vec::new(),
            sums: vec![Sums { board: Vector::default(), tracks: [i16x16::ZERO; TRACKS] }],
        }
    }

    fn catch_up(&mut self) {
        let weights = self.weights;
        for &(spot, mark) in &self.moves[self.sums.len() - 1..] {
            self.sums.extend_from_within(self.sums.len() - 1..);
            let Sums { board, tracks } = self.sums.last_mut().expect("the copy");
            let sight = self.lines.sight(spot).expect("a free square");
            let taken = active(line_sum(weights, sight));
            let mut sum = minus(*board, taken);
            spread(tracks, weights, sight, -taken[0]);
            self.lines.place(spot, mark, |sight, direction, new_row| {
                let (old, new) = (row(weights, sight.rows[direction]), row(weights, new_row));
                let before = line_sum(weights, sight);
                let after = active(plus(before, minus(new.vector, old.vector)));
                let gain = minus(after, active(before));
                sum = plus(sum, gain);
                spread(tracks, weights, sight, gain[0]);
                tracks[usize::from(sight.tracks[direction]) % TRACKS] += after[0] * (new.gates - old.gates);
            });
            *board = sum;
        }
    }

    /// What the first layer makes of the board.
    fn trunk(&mut self, turn: Mark) -> [i16x16; HEAD / 16] {
        self.catch_up();
        let Sums { board, tracks } = &self.sums[self.moves.len()];
        let add_square = |sum: i16x16, &track: &i16x16| sum.saturating_add(track.mul_scale_round(track));
        let squares = tracks[..self.track_count].iter().fold(i16x16::ZERO, add_square);
        self.weights.heads[turn as usize].trunk.apply(joined(*board, squares), 0)
    }
}

impl Evaluator for Network {
    fn clear(&mut self, _: [&[Change]; 2]) {
        while !self.moves.is_empty() {
            self.pop();
        }
    }

    fn push(&mut self, spot: Spot, mark: Mark, _: [&[Change]; 2]) {
        self.moves.push((spot, mark));
    }

    fn pop(&mut self) {
        let (spot, mark) = self.moves.pop().expect("a move to undo");
        if self.sums.len() > self.moves.len() + 1 {
            self.sums.pop();
            self.lines.lift(spot, mark);
        }
    }

    fn evaluate(&mut self, turn: Mark) -> i32 {
        let head = &self.weights.heads[turn as usize];
        points(head.hidden.apply(self.trunk(turn), 0), head.value, 800)
    }

    fn rate(&mut self, _: &Cells, turn: Mark, moves: &mut [Move]) {
        let weights = self.weights;
        let judge = weights.heads[turn as usize].policy.apply(self.trunk(turn), i16::MIN);
        let tracks = &self.sums[self.moves.len()].tracks;
        for candidate in moves {
            let sight = self.lines.sight(candidate.spot).unwrap_or_default();
            let square = joined(active(line_sum(weights, sight)), gather(tracks, weights, sight));
            candidate.promise = points(judge, square, 32);
        }
    }
}

/// Adds to a square's four tracks, through its gates.
#[inline(always)]
fn spread(tracks: &mut [i16x16; TRACKS], weights: &Weights, sight: Sight, amount: i16x16) {
    for direction in 0..4 {
        tracks[usize::from(sight.tracks[direction]) % TRACKS] +=
            amount * row(weights, sight.rows[direction]).gates;
    }
}

/// Half of what a square's four tracks give back through its gates, in sixty-fourths.
#[inline(always)]
fn gather(tracks: &[i16x16; TRACKS], weights: &Weights, sight: Sight) -> i16x16 {
    (0..4).fold(i16x16::ZERO, |sum, direction| {
        let gates: i16x16 = row(weights, sight.rows[direction]).gates << 6;
        sum + tracks[usize::from(sight.tracks[direction]) % TRACKS].mul_scale_round(gates)
    })
}

#[inline(always)]
fn row(weights: &Weights, row: u16) -> &Row {
    &weights.table[usize::from(row) % weights.table.len()]
}

#[inline(always)]
fn line_sum(weights: &Weights, Sight { rows, .. }: Sight) -> Vector {
    let pair = |a, b| plus(row(weights, a).vector, row(weights, b).vector);
    plus(pair(rows[0], rows[1]), pair(rows[2], rows[3]))
}

#[inline(always)]
fn plus(a: Vector, b: Vector) -> Vector {
    from_fn(|n| a[n] + b[n])
}

#[inline(always)]
fn minus(a: Vector, b: Vector) -> Vector {
    from_fn(|n| a[n] - b[n])
}

/// A square's vector, from the sum of its lines.
#[inline(always)]
fn active(sum: Vector) -> Vector {
    from_fn(|n| {
        let positive = sum[n].max(i16x16::ZERO);
        if n == 0 { positive } else { positive.mul_scale_round(positive) }
    })
}

/// A vector, with what comes from the tracks in the place of its gates.
#[inline(always)]
fn joined(vector: Vector, from_tracks: i16x16) -> [i16x16; WIDTH / 16] {
    from_fn(|n| vector.get(n).copied().unwrap_or(from_tracks))
}

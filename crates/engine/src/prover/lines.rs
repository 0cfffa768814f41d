//! Every way to win, sorted by how many more marks each side needs on it.

use std::ops::RangeInclusive;

use tictac_rules::{DIRECTIONS, Line, Mark, Position, Rules};

use crate::rng::scramble;

/// A square's place in reading order.
pub type Index = usize;

/// The marks on a board, and the lines that are still open to each side.
pub struct Lines {
    length: usize,
    /// The squares of each line in turn.
    squares: Vec<Index>,
    /// The lines through each square.
    through: Vec<Vec<usize>>,
    /// How many marks each side has on each line.
    counts: Vec<[u8; 2]>,
    /// For each side and number of marks, the lines that hold so many and none of the other side's, as bits.
    open: [Vec<u64>; 2],
    /// The size of one such set.
    words: usize,
    cells: Vec<Option<Mark>>,
    pub hash: u64,
}

impl Lines {
    pub fn new(rules: Rules) -> Self {
        let (length, reach) = (usize::from(rules.line()), rules.line() as i8 - 1);
        let (mut squares, mut through) = (Vec::new(), vec![Vec::new(); rules.area()]);
        for from in rules.squares() {
            for (right, down) in DIRECTIONS {
                let Some(to) = rules.step(from, (right * reach, down * reach)) else { continue };
                for square in (Line { from, to }).squares() {
                    through[rules.index(square)].push(squares.len() / length);
                    squares.push(rules.index(square));
                }
            }
        }
        let count = squares.len() / length;
        let words = count.div_ceil(64);
        let mut empty = vec![0; words * (length + 1)];
        (0..count).for_each(|line| empty[line / 64] |= 1 << (line % 64));
        let (counts, cells) = (vec![[0; 2]; count], vec![None; rules.area()]);
        Self { length, squares, through, counts, open: [empty.clone(), empty], words, cells, hash: 0 }
    }

    pub fn area(&self) -> usize {
        self.cells.len()
    }

    pub fn load(&mut self, position: &Position) {
        for (index, square) in position.rules().squares().enumerate() {
            if self.cells[index] != position.mark(square) {
                self.cells[index].into_iter().for_each(|mark| self.toggle(index, mark));
                position.mark(square).into_iter().for_each(|mark| self.toggle(index, mark));
            }
        }
    }

    /// Puts `mark` on a free square, or takes it off again.
    pub fn toggle(&mut self, index: Index, mark: Mark) {
        let placing = self.cells[index].is_none();
        self.cells[index] = placing.then_some(mark);
        let (own, other) = (mark as usize, mark.other() as usize);
        self.hash ^= scramble((2 * index + own + 1) as u64);
        for &line in &self.through[index] {
            let counts = &mut self.counts[line];
            let without = counts[own] - u8::from(!placing);
            counts[own] = without + u8::from(placing);
            let mut flip = |side: usize, marks: u8| {
                self.open[side][usize::from(marks) * self.words + line / 64] ^= 1 << (line % 64);
            };
            if counts[other] == 0 {
                flip(own, without);
                flip(own, without + 1);
            }
            if without == 0 {
                flip(other, counts[other]);
            }
        }
    }

    /// Visits each line on which `mark` needs exactly `need` more marks, giving its free squares.
    fn visit(&self, mark: Mark, need: usize, mut visit: impl FnMut(&[Index])) {
        let Some(marks) = self.length.checked_sub(need) else { return };
        for (word, &bits) in self.open[mark as usize][marks * self.words..][..self.words].iter().enumerate() {
            let mut bits = bits;
            while bits != 0 {
                let line = word * 64 + bits.trailing_zeros() as usize;
                bits &= bits - 1;
                let (mut free, mut count) = ([0; Rules::MAX_LINE as usize], 0);
                for &index in &self.squares[line * self.length..][..self.length] {
                    free[count] = index;
                    count += usize::from(self.cells[index].is_none());
                }
                visit(&free[..count]);
            }
        }
    }

    /// Where `mark` would complete a line.
    pub fn wins(&self, mark: Mark) -> Wins {
        let mut wins = Wins::None;
        self.visit(mark, 1, |free| {
            let one = Wins::One(free[0]);
            wins = if wins == Wins::None || wins == one { one } else { Wins::Several };
        });
        wins
    }

    /// Whether one move would leave `mark` two different squares to win on.
    pub fn can_fork(&self, mark: Mark) -> bool {
        const NONE: u16 = u16::MAX;
        let mut partners = [NONE; (Rules::MAX_SIDE as usize).pow(2)];
        let mut found = false;
        self.visit(mark, 2, |free| {
            for (index, partner) in [(free[0], free[1] as u16), (free[1], free[0] as u16)] {
                found |= partners[index] != NONE && partners[index] != partner;
                partners[index] = partner;
            }
        });
        found
    }

    /// Adds weight to the free squares of the lines on which `mark` has one of these needs: more for less need.
    pub fn weigh(&self, mark: Mark, needs: RangeInclusive<u8>, scale: u32, weights: &mut [u32]) {
        for need in needs.take_while(|&need| need <= Rules::MAX_LINE) {
            let weight = scale << (2 * (Rules::MAX_LINE - need));
            self.visit(mark, need.into(), |free| free.iter().for_each(|&index| weights[index] += weight));
        }
    }
}

/// The squares that would complete a line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wins {
    None,
    One(Index),
    Several,
}

//! What a mark on a free square would make along all four lines together.

use super::pattern::{PATTERNS, Pattern};
use super::weights;

/// How forcing a move is. Hot loops compare these as numbers, since a build for size does not inline `>=`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    /// Not in line with any other mark of its side.
    Lone,
    Quiet,
    /// Threatens to make an open four.
    Three,
    DoubleThree,
    /// Threatens to win.
    Four,
    /// A four that also builds on another line, so that more fours may follow.
    FourPlus,
    FourThree,
    /// Threatens to win on two squares, along one line or two.
    OpenFour,
    Five,
}

pub const THREATS: usize = Threat::Five as usize + 1;

/// What a free square is worth to one side.
#[derive(Clone, Copy)]
pub struct Worth {
    pub threat: Threat,
    /// Its share of the evaluation when that side is to move, and when it is not.
    pub moving: i16,
    pub waiting: i16,
    /// How promising the square is as that side's move, and as its opponent's.
    pub attack: i16,
    pub defence: i16,
}

/// A combination is four patterns as one number. These are the place values of its digits.
pub const PLACES: [u16; 4] = [1, BASE, BASE * BASE, BASE * BASE * BASE];
const BASE: u16 = PATTERNS.len() as u16;

/// The worth of every combination.
pub fn table() -> Vec<Worth> {
    let mut table = Vec::new();
    for combination in 0..BASE.pow(4) {
        let pattern = |line: usize| PATTERNS[usize::from(combination / PLACES[line] % BASE)];
        let patterns = [pattern(0), pattern(1), pattern(2), pattern(3)];
        let sum = |weights| weights::sum(weights, &patterns);
        table.push(Worth {
            threat: classify(&patterns),
            moving: sum(&weights::MOVING),
            waiting: sum(&weights::WAITING),
            attack: sum(&weights::ATTACK),
            defence: sum(&weights::DEFENCE),
        });
    }
    table
}

fn classify(patterns: &[Pattern; 4]) -> Threat {
    let at_least = |least: Pattern| patterns.iter().filter(|&&pattern| pattern >= least).count();
    let (fours, threes) = (at_least(Pattern::Four), at_least(Pattern::OpenThree));
    match (fours, threes) {
        _ if at_least(Pattern::Five) > 0 => Threat::Five,
        _ if at_least(Pattern::OpenFour) > 0 => Threat::OpenFour,
        (2.., _) => Threat::OpenFour,
        (1, 2..) => Threat::FourThree,
        (1, _) if at_least(Pattern::OpenTwo) > 1 => Threat::FourPlus,
        (1, _) => Threat::Four,
        (0, 2..) => Threat::DoubleThree,
        (0, 1) => Threat::Three,
        _ if at_least(Pattern::Two) > 0 => Threat::Quiet,
        _ => Threat::Lone,
    }
}

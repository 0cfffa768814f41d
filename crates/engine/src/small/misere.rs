//! Misère, from the whole game tree.

use std::sync::LazyLock;

use tictac_rules::Position;

use super::{AT_ONCE, Score, before, has_line};

const FULL: u16 = 0o777;

/// Every position's score, indexed by the marks of the side to move and then the other side's.
static SCORES: LazyLock<Vec<Option<Score>>> = LazyLock::new(|| {
    let mut scores = vec![None; 1 << 18];
    explore(0, 0, &mut scores);
    scores
});

pub fn score(position: &Position) -> Score {
    let [mine, theirs] = [position.turn(), position.turn().other()].map(|mark| position.bits(mark) as u16);
    SCORES[index(mine, theirs)].expect("a position that play can reach")
}

fn index(mine: u16, theirs: u16) -> usize {
    usize::from(mine) << 9 | usize::from(theirs)
}

fn explore(mine: u16, theirs: u16, scores: &mut [Option<Score>]) -> Score {
    if let Some(score) = scores[index(mine, theirs)] {
        return score;
    } else if has_line(theirs) {
        return AT_ONCE;
    }
    let free = (0..9).map(|square| 1 << square).filter(|bit| FULL & !(mine | theirs) & bit != 0);
    let score = free.map(|bit| before(explore(theirs, mine | bit, scores))).max().unwrap_or(0);
    scores[index(mine, theirs)] = Some(score);
    score
}

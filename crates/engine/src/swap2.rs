//! The computer's part in Swap2: offering stones that it has measured as even, and choosing a colour by search.

use tictac_rules::{Catch, Mark, Move, Position, Square, Swap2};

use crate::Rng;
use crate::budget::nodes;
use crate::player::{Aim, Means, Player};

/// How many openings are looked at in each round, and with how many positions each. The most even go on to the next.
const ROUNDS: [(usize, u32); 3] = [(150, 600), (16, 8000), (4, 60_000)];
/// The positions for choosing a colour.
const CHOOSING: u32 = 300_000;
/// Within so many points of even, neither colour is worth much, and half the time it hands the choice back.
const EVEN: i16 = 100;
/// By how much the search underrates White in a renju opening. Without this, White scores 65% from the openings offered.
const WHITES_EDGE: i16 = 200;
/// How far a stone is put from an earlier one.
const REACH: i8 = 3;

/// All of its moves in one step.
pub fn step(step: Swap2, position: &Position, player: &mut dyn Player, means: &mut Means) -> Vec<Move> {
    if step.stones() > 0 {
        return even_stones(position, step.stones(), player, means).into_iter().map(Move::from).collect();
    }
    let for_white = measure(position, CHOOSING, player, means);
    let hands_back = step == Swap2::ChooseOrAdd && for_white.abs() < EVEN && means.rng.below(2) == 0;
    vec![if hands_back { Move::AddTwo } else { Move::Take(if for_white >= 0 { Mark::O } else { Mark::X }) }]
}

fn even_stones(position: &Position, count: usize, player: &mut dyn Player, means: &mut Means) -> Vec<Square> {
    let mut offers: Vec<_> = (0..ROUNDS[0].0).map(|_| random_stones(position, count, means.rng)).collect();
    for (kept, positions) in ROUNDS {
        // A round that the clock would cut short tells less than the one before.
        if (means.spent)() < 0.5 {
            offers.truncate(kept);
            offers.sort_by_cached_key(|stones| {
                measure(&position.after_all(stones), positions, player, means).abs()
            });
        }
    }
    offers.swap_remove(0)
}

/// How White stands, who is to move after each step.
fn measure(position: &Position, positions: u32, player: &mut dyn Player, means: &mut Means) -> i16 {
    let counted = nodes(positions);
    let spent = &|| counted().max((means.spent)());
    let means = &mut Means { rng: means.rng, spent, is_paced: false };
    let merit = player.analyse(position, &[], Aim::Move, means).analysis.rating.merit();
    if position.rules().catch() == Catch::Fouls { merit.saturating_add(WHITES_EDGE) } else { merit }
}

/// The first stone of a game goes anywhere, and each other near one that is there.
fn random_stones(position: &Position, count: usize, rng: &mut Rng) -> Vec<Square> {
    let (rules, mut stones) = (position.rules(), Vec::new());
    let mut taken: Vec<_> = rules.squares().filter(|&square| position.mark(square).is_some()).collect();
    while stones.len() < count {
        let near = rng.pick(&taken).unwrap_or_else(|| rules.square(rng.below(rules.area())));
        let mut offset = || rng.below(2 * REACH as usize + 1) as i8 - REACH;
        if let Some(square) = rules.step(near, (offset(), offset())).filter(|square| !taken.contains(square))
        {
            taken.push(square);
            stones.push(square);
        }
    }
    stones
}

#[cfg(test)]
mod tests {
    use tictac_rules::{Rules, Variant};

    use super::*;
    use crate::Engine;
    use crate::testing::position;

    #[test]
    fn at_renju_it_takes_white_unless_black_is_well_ahead() {
        let choice = |stones| {
            let position = position(Rules::of(Variant::Renju), stones);
            Engine::new(1).swap2(&position, Swap2::ChooseOrAdd, &|| 0.0)
        };
        for rated_even in ["j1 h1 g3", "e3 e1 f1", "f11 e12 e13"] {
            assert_eq!(choice(rated_even), [Move::Take(Mark::O)], "{rated_even}");
        }
        assert_eq!(choice("h8 h7 i7"), [Move::Take(Mark::X)], "Kagetsu, which Black is known to win");
    }
}

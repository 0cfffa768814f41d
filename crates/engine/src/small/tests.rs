use std::collections::HashMap;

use tictac_rules::{Mark, Outcome, Position, Rules, Variant};

use super::{analyse, choices};
use crate::testing::{Negamax, position};
use crate::{Level, Rating, Rng, Value};

const LEVELS: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Best];

fn value_of_opening(variant: Variant, square: &str) -> Rating {
    analyse(&position(Rules::of(variant), square)).rating.before()
}

#[test]
fn the_first_moves_have_their_known_values() {
    let [centre, corner, side] = ["b2", "a1", "b1"].map(|square| value_of_opening(Variant::Misere, square));
    assert_eq!((centre, corner.side(), side.side()), (Rating::Proven(Value::Tie), -1, -1));
    assert_eq!(
        ["b2", "a1", "b1"].map(|square| value_of_opening(Variant::Vanishing, square)),
        [Value::Tie, Value::Tie, Value::Win(7)].map(Rating::Proven)
    );
}

/// Random games that go on for as long as they can reach the move limit, where wins turn into ties.
#[test]
fn values_and_perfect_moves_agree_with_plain_negamax() {
    let (mut rng, mut negamax, mut longest) = (Rng::new(1), Negamax::default(), 0);
    for (variant, games, within) in [(Variant::Misere, 300, 9), (Variant::Vanishing, 60, 12)] {
        for _ in 0..games {
            let (mut position, mut played) = (Position::new(Rules::of(variant)), 0);
            while position.outcome().is_none() {
                if position.moves_left() <= within {
                    assert_eq!(analyse(&position).rating, Rating::Proven(negamax.value(&position)));
                    for square in choices(&position, Level::Best) {
                        assert_eq!(negamax.score_move(&position, square), negamax.score(&position));
                    }
                }
                let quiet = position.moves_where(|square| position.after(square).outcome().is_none());
                position = position.after(rng.pick(&quiet).unwrap_or(position.legal_moves()[0]));
                played += 1;
            }
            longest = longest.max(played);
        }
    }
    assert_eq!(longest, 60);
}

#[test]
fn each_level_scores_above_the_one_below() {
    let mut rng = Rng::new(2);
    for variant in [Variant::Misere, Variant::Vanishing] {
        for pair in LEVELS.windows(2) {
            let mut results = HashMap::new();
            for upper in [Mark::X, Mark::O].repeat(100) {
                let mut position = Position::new(Rules::of(variant));
                while position.outcome().is_none() {
                    let level = pair[usize::from(position.turn() == upper)];
                    position = position.after(rng.pick(&choices(&position, level)).unwrap());
                }
                let result = position.outcome().filter(|&outcome| outcome != Outcome::Tie);
                *results.entry(result.map(|won| won == Outcome::Won(upper))).or_insert(0) += 1;
            }
            let [won, lost] = [true, false].map(|won| results.get(&Some(won)).copied().unwrap_or(0));
            assert!(won >= lost + 40, "{variant:?} {pair:?}: {won} won, {lost} lost");
        }
    }
}

//! What the engine calls proven is true.

use tictac_rules::{Mark, Outcome, Position};

use super::{endgames, random_game};
use crate::testing::{Negamax, nodes, value_of};
use crate::{Engine, Level, Rating, Rng, Value};

/// Whether `claim` follows from `truth`. A win may be quicker than is claimed.
fn follows(claim: Value, truth: Value) -> bool {
    match (claim, truth) {
        (Value::Win(claim), Value::Win(truth)) | (Value::Lose(claim), Value::Lose(truth)) => truth <= claim,
        _ => claim == truth,
    }
}

/// Whether `mark` can force a win within so many of its own moves.
fn wins_within(position: &Position, mark: Mark, moves: u8) -> bool {
    let mut next = position.legal_moves().into_iter().map(|square| position.after(square));
    match position.outcome() {
        Some(outcome) => outcome == Outcome::Won(mark),
        None if moves == 0 => false,
        None if position.turn() == mark => next.any(|next| wins_within(&next, mark, moves - 1)),
        None => next.all(|next| wins_within(&next, mark, moves)),
    }
}

#[test]
fn every_proof_agrees_with_negamax_wherever_the_budget_ends() {
    let mut engine = Engine::new(1);
    let mut found = [0; 3];
    for position in endgames(9, 1).take(150) {
        let mut negamax = Negamax::default();
        for budget in [1, 600, 1_000_000] {
            let analysis = engine.analyse(&position, &nodes(budget)).analysis;
            let Rating::Proven(claim) = analysis.rating else {
                assert!(budget < 1_000_000, "no proof for {position:?}");
                continue;
            };
            assert!(follows(claim, negamax.value(&position)), "{claim:?} in {position:?}");
            let achieved = value_of(negamax.score_move(&position, analysis.best));
            assert!(follows(claim, achieved), "{analysis:?} in {position:?}");
            found[(analysis.rating.side() + 1) as usize] += 1;
        }
    }
    assert!(found.iter().all(|&count| count > 40), "losses, ties and wins: {found:?}");
}

#[test]
fn short_proofs_are_true_where_the_search_is_far_from_the_end() {
    let mut engine = Engine::new(6);
    let mut checked = 0;
    for (position, budget) in endgames(24, 6).zip((300..).step_by(37)).take(150) {
        let (mover, analysis) = (position.turn(), engine.analyse(&position, &nodes(budget)).analysis);
        let is_true = match analysis.rating {
            Rating::Proven(Value::Win(moves @ 2..=4)) => {
                wins_within(&position.after(analysis.best), mover, moves - 1)
            }
            Rating::Proven(Value::Lose(moves @ ..=3)) => wins_within(&position, mover.other(), moves),
            _ => continue,
        };
        assert!(is_true, "{analysis:?} in {position:?}");
        checked += 1;
    }
    assert!(checked > 20, "only {checked}");
}

#[test]
fn best_keeps_the_result_and_lasts_as_long_as_it_can() {
    let mut engine = Engine::new(2);
    let mut lost = 0;
    for position in endgames(9, 2).take(120) {
        let mut negamax = Negamax::default();
        let square = engine.choose(&position, Level::Best, &|| 0.0).unwrap();
        let (truth, achieved) = (negamax.score(&position), negamax.score_move(&position, square));
        assert_eq!(achieved.signum(), truth.signum(), "{square} in {position:?}");
        assert!(truth >= 0 || achieved == truth, "{square} in {position:?}");
        lost += usize::from(truth < 0);
    }
    assert!(lost > 10);
}

#[test]
fn a_win_in_one_is_proven_and_played_with_no_budget() {
    let (mut engine, mut rng) = (Engine::new(3), Rng::new(3));
    let games = std::iter::repeat_with(|| random_game(&mut rng)).flatten();
    for position in games.filter(|position| !position.completing_moves(position.turn()).is_empty()).take(40) {
        let wins = position.completing_moves(position.turn());
        let analysis = engine.analyse(&position, &|| 1.0).analysis;
        assert_eq!(analysis.rating, Rating::Proven(Value::Win(1)));
        assert!(wins.contains(&analysis.best));
        for level in [Level::Easy, Level::Medium, Level::Hard, Level::Best] {
            assert!(wins.contains(&engine.choose(&position, level, &|| 1.0).unwrap()), "{level:?}");
        }
    }
}

#[test]
fn the_defence_agrees_with_a_plain_search_whatever_the_budget() {
    let mut engine = Engine::new(4);
    // How often it lost in 1 to 4 moves, and how often it saw a loss beyond its limit.
    let (mut lost_in, mut slower) = ([0; 4], 0);
    for (index, position) in endgames(14, 4).take(90).chain(endgames(20, 5).take(20)).enumerate() {
        let attacker = position.turn().other();
        let soonest = (1..=4).find(|&moves| wins_within(&position, attacker, moves));
        for limit in 1..=4 {
            let analysis = engine.defend(&position, limit, &nodes([1, 3000][index % 2])).analysis;
            let survives = soonest.map_or(limit, |moves| limit.min(moves - 1));
            assert!(!wins_within(&position.after(analysis.best), attacker, survives), "{position:?}");
            match soonest {
                Some(moves) if moves <= limit + 2 => {
                    assert_eq!(analysis.rating, Rating::Proven(Value::Lose(moves)), "{position:?}");
                    lost_in[usize::from(moves) - 1] += 1;
                    slower += usize::from(moves > limit);
                }
                _ => {
                    assert!(!matches!(analysis.rating, Rating::Proven(Value::Lose(moves)) if moves <= limit))
                }
            }
        }
    }
    assert!(slower > 0 && !lost_in.contains(&0), "{lost_in:?}, {slower}");
}

#[test]
fn a_defence_with_too_large_a_limit_is_an_analysis() {
    let position = &random_game(&mut Rng::new(5))[10];
    let report = Engine::new(5).defend(position, u8::MAX, &nodes(2000));
    assert!(matches!(report.analysis.rating, Rating::Estimate(_)));
    assert!(position.check(report.analysis.best).is_ok());
}

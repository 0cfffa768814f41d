use super::*;
use crate::Rng;
use crate::testing::{Negamax, open_classic_games, random_position};

fn solve(solver: &mut Solver, position: &Position) -> Analysis {
    solver.solve(position, &[], Budget::new(&|| 0.0, 1.0)).unwrap()
}

fn assert_agrees(solver: &mut Solver, negamax: &mut Negamax, position: &Position) {
    let Analysis { rating, best } = solve(solver, position);
    assert_eq!(rating, Rating::Proven(negamax.value(position)), "{position:?}");
    assert_eq!(negamax.score_move(position, best), negamax.score(position), "{position:?}");
}

#[test]
fn it_agrees_with_negamax_on_every_classic_position() {
    let (mut solver, mut negamax) = (Solver::new(Rules::CLASSIC), Negamax::default());
    for game in open_classic_games() {
        assert_agrees(&mut solver, &mut negamax, game.position());
    }
}

#[test]
fn it_agrees_with_negamax_on_seeded_positions() {
    let mut rng = Rng::new(11);
    for (columns, rows, line) in
        [(4, 3, 3), (4, 4, 3), (4, 4, 4), (3, 6, 4), (5, 5, 4), (6, 5, 4), (5, 5, 5), (8, 8, 5)]
    {
        let rules = Rules::new(columns, rows, line).unwrap();
        let mut solver = Solver::new(rules);
        for _ in 0..40 {
            let position = random_position(rules, 6 + rng.below(5), &mut rng);
            assert_agrees(&mut solver, &mut Negamax::default(), &position);
        }
    }
}

#[test]
fn it_reproduces_the_published_results() {
    for (columns, rows, line, x_wins) in [
        (4, 3, 3, true),
        (4, 4, 3, true),
        (4, 4, 4, false),
        (5, 5, 4, false),
        (6, 5, 4, true),
        (6, 6, 4, true),
    ] {
        let rules = Rules::new(columns, rows, line).unwrap();
        match solve(&mut Solver::new(rules), &Position::new(rules)).rating {
            Rating::Proven(Value::Win(_)) => assert!(x_wins, "{rules:?}"),
            rating => assert_eq!((rating, x_wins), (Rating::Proven(Value::Tie), false), "{rules:?}"),
        }
    }
}

#[test]
fn only_boards_that_are_a_tie_are_called_unbeatable() {
    let boards = (3..=8)
        .flat_map(|columns| (3..=8).flat_map(move |rows| (3..=6).map(move |line| (columns, rows, line))));
    for rules in boards.filter_map(|(columns, rows, line)| Rules::new(columns, rows, line)) {
        if crate::is_solved(rules) {
            let rating = solve(&mut Solver::new(rules), &Position::new(rules)).rating;
            assert_eq!(crate::is_unbeatable(rules), rating == Rating::Proven(Value::Tie), "{rules:?}");
        } else {
            assert!(!crate::is_unbeatable(rules));
        }
    }
}

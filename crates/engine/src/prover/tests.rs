use tictac_rules::{Position, Rules};

use super::Prover;
use crate::testing::{GOMOKU, Negamax, names, nodes, position, random_position, value_of};
use crate::{Analysis, Engine, Rating, Rng, Value};

/// Seeded endings on boards of every kind, each small enough for plain negamax.
fn endings() -> impl Iterator<Item = Position> {
    let mut rng = Rng::new(7);
    let boards = [(3, 3, 3), (4, 4, 3), (5, 5, 4), (6, 6, 4), (7, 7, 5), (9, 8, 5), (9, 9, 6)];
    let boards = boards.map(|(columns, rows, line)| Rules::new(columns, rows, line).unwrap());
    (0..210).map(move |n| random_position(boards[n % boards.len()], 5 + n % 5, &mut rng))
}

#[test]
fn shortest_wins_agree_with_negamax() {
    let mut long_wins = 0;
    for position in endings() {
        let mut prover = Prover::new(position.rules());
        prover.allow(u32::MAX);
        let expected = match Negamax::default().value(&position) {
            Value::Win(moves) => [Some(moves), None],
            Value::Tie => [None, None],
            Value::Lose(moves) => [None, Some(moves)],
        };
        let sides = [position.turn(), position.turn().other()];
        assert_eq!(sides.map(|side| prover.shortest(&position, side, 6).unwrap()), expected, "{position:?}");
        long_wins += expected.iter().flatten().filter(|&&moves| moves > 2).count();
    }
    assert!(long_wins >= 5, "{long_wins}");
}

#[test]
fn the_defence_agrees_with_negamax() {
    let mut engine = Engine::new(1);
    for position in endings() {
        let mut negamax = Negamax::default();
        let value = negamax.value(&position);
        for limit in 1..=4 {
            let Analysis { rating, best } = engine.defend(&position, limit, &nodes(600)).analysis;
            let kept = value_of(negamax.score_move(&position, best));
            match (value, rating) {
                (Value::Lose(moves), _) if moves <= limit => {
                    assert_eq!((rating, kept), (Rating::Proven(value), value), "{position:?}");
                    continue;
                }
                (Value::Lose(moves), Rating::Proven(Value::Lose(claimed)))
                | (Value::Win(moves), Rating::Proven(Value::Win(claimed))) => assert!(claimed >= moves),
                (_, Rating::Proven(claimed)) => assert_eq!(claimed, value, "{position:?}"),
                (_, Rating::Estimate(_)) => {}
            }
            assert!(!matches!(kept, Value::Lose(moves) if moves <= limit), "{position:?}");
        }
    }
}

#[test]
fn fours_of_its_own_let_the_defender_last_longer() {
    let defend = |moves| Engine::new(1).defend(&position(GOMOKU, moves), 6, &|| 1.0).analysis;
    // X has two open threes. In the second game O has three in a row at the edge, and so one four.
    let bare = defend("g8 a1 h8 o1 i6 a15 i7 o15 i8");
    assert_eq!(bare.rating, Rating::Proven(Value::Lose(2)));
    let delayed = defend("g8 a1 h8 b1 i6 c1 i7 o15 i8");
    assert_eq!(delayed.rating, Rating::Proven(Value::Lose(3)));
    assert!(["d1", "e1"].contains(&names([delayed.best]).as_str()));
}

#[test]
fn a_win_by_threes_is_no_win_by_fours() {
    let mut prover = Prover::new(GOMOKU);
    prover.allow(u32::MAX);
    let threes = position(GOMOKU, "g8 a1 h8 o1 i6 a15 i7 o15");
    assert!(prover.wins(&threes, threes.turn(), 3).unwrap() && !prover.wins_by_fours(&threes, 9).unwrap());
    let four_three = position(GOMOKU, "f8 e8 g8 a1 h8 o1 i6 a15 i7 o15");
    assert_eq!([2, 3].map(|limit| prover.wins_by_fours(&four_three, limit).unwrap()), [false, true]);
}

#[test]
fn a_limit_too_far_to_search_falls_back_to_an_estimate() {
    let report = Engine::new(1).defend(&position(GOMOKU, "h8 h9 i9"), 20, &nodes(2000));
    assert!(matches!(report.analysis.rating, Rating::Estimate(_)));
}

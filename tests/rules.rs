//! The rules, through the public interface, against published totals and known faults.

use std::collections::HashSet;

use tictac::{Game, IllegalMove, Mark, Outcome, Position, Rules, Square};

const X_WON: Option<Outcome> = Some(Outcome::Won(Mark::X));
const O_WON: Option<Outcome> = Some(Outcome::Won(Mark::O));
const TIE: Option<Outcome> = Some(Outcome::Tie);

fn play(rules: Rules, moves: &str) -> Game {
    let mut game = Game::new(rules);
    moves.split(' ').for_each(|name| game.play(name.parse().unwrap()).unwrap());
    game
}

fn walk(position: &Position, length: usize, visit: &mut impl FnMut(&Position, usize)) {
    visit(position, length);
    for square in position.legal_moves() {
        let mut next = position.clone();
        next.play(square).unwrap();
        walk(&next, length + 1, visit);
    }
}

#[test]
fn every_classic_game_is_counted() {
    let mut games = Vec::new();
    let mut positions = HashSet::new();
    walk(&Position::new(Rules::CLASSIC), 0, &mut |position, length| {
        positions.insert(position.clone());
        if position.outcome().is_some() {
            games.push((position.outcome(), length));
        }
    });

    assert_eq!(positions.len(), 5478);
    let ending = |outcome| positions.iter().filter(|position| position.outcome() == outcome).count();
    assert_eq!([X_WON, O_WON, TIE, None].map(ending), [626, 316, 16, 5478 - 958]);

    assert_eq!(games.len(), 255_168);
    let ending = |outcome| games.iter().filter(|game| game.0 == outcome).count();
    assert_eq!([X_WON, O_WON, TIE].map(ending), [131_184, 77_904, 46_080]);
    let lasting = |length| games.iter().filter(|game| game.1 == length).count();
    assert_eq!([5, 6, 7, 8, 9].map(lasting), [1440, 5328, 47_952, 72_576, 127_872]);
}

#[test]
fn a_line_on_the_ninth_move_is_no_tie() {
    assert_eq!(play(Rules::CLASSIC, "a1 b1 a2 c1 c2 b2 b3 c3 a3").position().outcome(), X_WON);
}

#[test]
fn lines_do_not_wrap_round_an_edge() {
    assert_eq!(play(Rules::CLASSIC, "c1 a1 a2 c3 b2").position().outcome(), None);
    assert_eq!(play(Rules::new(20, 20, 3).unwrap(), "s1 a9 t1 c9 a2").position().outcome(), None);
}

#[test]
fn a_line_longer_than_needed_wins() {
    let mut game = play(Rules::new(15, 15, 5).unwrap(), "a1 a3 b1 c3 c1 e3 e1 g3 f1 i3");
    assert_eq!(game.position().outcome(), None);
    game.play("d1".parse().unwrap()).unwrap();
    assert_eq!(game.position().outcome(), X_WON);
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    for (moves, name, error) in [
        ("a1", "a1", IllegalMove::Taken),
        ("a1", "d1", IllegalMove::OffBoard),
        ("a1", "a4", IllegalMove::OffBoard),
        ("a1 a2 b1 b2 c1", "c2", IllegalMove::GameOver),
    ] {
        let mut game = play(Rules::CLASSIC, moves);
        assert_eq!(game.play(name.parse().unwrap()), Err(error));
        assert_eq!(game, play(Rules::CLASSIC, moves));
    }
}

#[test]
fn undone_moves_return_until_a_new_one_is_played() {
    let mut game = play(Rules::CLASSIC, "a1 b2");
    game.restart();
    assert_eq!(game.position(), &Position::new(Rules::CLASSIC));
    assert!(!game.undo());
    assert!(game.redo() && game.redo() && !game.redo());
    assert_eq!(game, play(Rules::CLASSIC, "a1 b2"));

    assert!(game.undo());
    game.play(Square::new(2, 2).unwrap()).unwrap();
    assert_eq!(game, play(Rules::CLASSIC, "a1 c3"));
}

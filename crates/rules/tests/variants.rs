//! The rules of each variant, checked by counting paths and by positions that are easy to get wrong.

use tictac_rules::{Game, IllegalMove, Mark, Outcome, Position, Rules, SmallBoard, Square, Variant};

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn game(variant: Variant, moves: &str) -> Game {
    Game::from_moves(Rules::of(variant), &moves.split_whitespace().map(square).collect::<Vec<_>>())
}

fn sequences(position: &Position, length: usize) -> usize {
    let moves = position.legal_moves();
    if length == 1 {
        return moves.len();
    }
    moves.into_iter().map(|square| sequences(&position.after(square), length - 1)).sum()
}

#[test]
fn the_numbers_of_move_sequences_are_the_known_ones() {
    let count = |variant, length| sequences(&Position::new(Rules::of(variant)), length);
    assert_eq!([1, 2, 3, 4].map(|length| count(Variant::Ultimate, length)), [81, 720, 6_336, 55_080]);
    assert_eq!(
        [6, 7, 8, 9, 10].map(|length| count(Variant::Vanishing, length)),
        [54_720, 148_176, 396_576, 1_059_984, 2_830_752]
    );
    assert_eq!(count(Variant::Misere, 9), count(Variant::Classic, 9));
}

#[test]
fn each_variant_has_one_board() {
    for variant in [Variant::Misere, Variant::Vanishing, Variant::Ultimate] {
        assert_eq!(Rules::of(variant).with_variant(variant), Some(Rules::of(variant)));
        for (side, line) in [(4, 3), (9, 5)] {
            assert_eq!(Rules::new(side, side, line).unwrap().with_variant(variant), None);
        }
    }
}

#[test]
fn in_misere_a_line_loses() {
    let game = game(Variant::Misere, "a1 a2 b1 b2 c1");
    assert_eq!((game.position().outcome(), game.final_lines().len()), (Some(Outcome::Won(Mark::O)), 1));
}

#[test]
fn a_fading_mark_holds_its_square_and_is_no_part_of_a_line() {
    let mut game = game(Variant::Vanishing, "a1 a2 b1 b2 c3 a3");
    assert_eq!(
        [Mark::X, Mark::O].map(|mark| game.position().fading(mark)),
        ["a1", "a2"].map(square).map(Some)
    );
    assert_eq!(game.play(square("a1")), Err(IllegalMove::Taken));
    assert!(game.position().completing_moves(Mark::X).is_empty());
    game.play(square("c1")).unwrap();
    assert_eq!((game.position().outcome(), game.position().mark(square("a1"))), (None, None));
    assert!(game.undo() && game.position().mark(square("a1")) == Some(Mark::X));
}

#[test]
fn sixty_moves_without_a_line_are_a_tie() {
    let mut position = Position::new(Rules::of(Variant::Vanishing));
    for name in "a1 b1 c1 b2 a2 c2 b3 a3".split(' ').cycle().take(60) {
        position.play(square(name)).unwrap();
    }
    assert_eq!(position.outcome(), Some(Outcome::Tie));
}

#[test]
fn a_move_sends_the_opponent_to_the_matching_board_unless_that_is_closed() {
    let mut game = game(Variant::Ultimate, "e5 d4");
    assert_eq!(game.play(square("d5")), Err(IllegalMove::WrongBoard));
    assert_eq!(game.position().legal_moves().len(), 9);

    // O wins the middle board with its top row, and X is then sent to it.
    let position = self::game(Variant::Ultimate, "e5 d4 b2 e4 e2 f4 h2").position().clone();
    let boards = position.boards().unwrap();
    assert_eq!(boards.outcome(SmallBoard::holding(square("e5"))), Some(Outcome::Won(Mark::O)));
    assert_eq!((boards.sent_to(), position.legal_moves().len()), (None, 72 - 3));
    assert_eq!(position.check(square("d6")), Err(IllegalMove::WrongBoard));
}

#[test]
fn every_ultimate_game_ends_and_a_tied_board_is_nobodys() {
    let mut ties = 0;
    for seed in 1..300 {
        let mut game = game(Variant::Ultimate, "");
        while game.position().outcome().is_none() {
            let moves = game.position().legal_moves();
            game.play(moves[(seed * 7919 + game.moves().len().pow(2) * seed / 3) % moves.len()]).unwrap();
        }
        let (outcome, boards) = (game.position().outcome(), game.position().boards().unwrap());
        if outcome == Some(Outcome::Tie) {
            ties += 1;
            assert!(SmallBoard::all().all(|board| boards.outcome(board).is_some()));
        }
        assert_eq!(game.final_lines().is_empty(), outcome == Some(Outcome::Tie));
        for square in game.final_lines().into_iter().flat_map(|line| line.squares()) {
            assert_eq!(boards.outcome(SmallBoard::holding(square)), outcome);
        }
    }
    assert!(ties > 10);
}

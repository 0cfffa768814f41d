//! Gomoku's look and names, and games in which its coach is easily wrong.

use tictac_engine::{Rating, Value};
use tictac_rules::Position;

use super::*;

fn gomoku(moves: &str) -> App {
    App::at(&format!("board=15x15&vs=friend&moves={moves}"))
}

#[test]
fn rows_are_named_from_the_bottom_and_sides_by_their_stones() {
    let mut app = tab("board=15x15&vs=friend");
    app.click("c1");
    let screen = app.screen();
    assert_eq!(
        [screen.stage.spoken.as_str(), &screen.stage.status, &screen.stage.cells[2].name],
        ["Black played c15.", "White’s turn", "c15, Black"]
    );
    assert!(app.link().ends_with("moves=c1"));

    app.choose(Choice::Numbers(true));
    app.choose(Choice::Marks(MarkStyle::Both));
    let screen = app.screen();
    assert_eq!(
        (screen.stage.scene.style, screen.stage.cells[2].name.as_str()),
        (MarkStyle::Both, "c15, X, move 1")
    );
    assert_eq!(App::at("board=7x7&line=5").stage().cells[2].name, "c1, empty");
}

#[test]
fn marks_that_are_chosen_on_another_board_leave_the_stones_alone() {
    let mut tab = tab("board=3x3");
    tab.choose(Choice::Marks(MarkStyle::Symbols));
    tab.open_link("board=9x9");
    assert_eq!(tab.stage().scene.style, MarkStyle::Stones);
    tab.choose(Choice::Marks(MarkStyle::Colours));
    tab.choose(Choice::Marks(MarkStyle::Stones));
    tab.open_link("board=4x4");
    assert_eq!(tab.stage().scene.style, MarkStyle::Colours);
}

#[test]
fn the_losing_move_is_not_one_whose_alternative_loses_too() {
    for moves in [
        "h8h7g7f6g8f8g9g6g11g10f10e11j6i7f5e6d6e9h6e8e10d9f7c9b9e7e5d8g5b10",
        "h8g8g9i7h9i9h10h11h6h7i6j7k7i11i8j6f7i12i13j11k11h13k10f11g11g14f15e10g12f9d11g10j13e8",
        "h8g8h7h6g7i7i9j10e5f6g5f5f7e7g6g4h5i4d9e8e6k9l10j5l8h3k6f4h4i2j1g2f1f2f3h2e2j2",
    ] {
        let mut app = gomoku(moves);
        app.ask(Action::OpenReview);
        let review = app.findings().unwrap();
        let (at, better) = (review.decisive.unwrap(), review.grade().unwrap().before.best);
        assert_eq!((at % 2, review.at()), (0, Some(at)));
        assert!(review.grades[at + 1..].iter().flatten().all(|grade| grade.mistake.is_none()));
        let instead = Position::from_moves(app.game().rules(), &app.game().moves()[..at]).after(better);
        let rating = Engine::new(7).analyse(&instead, &nodes(500_000)).analysis.rating;
        assert!(!matches!(rating, Rating::Proven(Value::Win(_))), "{better} at {at} loses too");

        // Later there is nothing to try.
        let later = app.game().moves().len() - 3;
        assert!(app.ask(step(Step::GoTo(later))).ends_with(&format!("already lost. See move {}.", at + 1)));
        app.update(Action::TryAgain);
        assert_eq!(app.stage().status, "No move saves this");
    }
}

#[test]
fn a_move_is_not_said_to_have_lost_the_game_unless_another_is_proven_to_hold() {
    let mut app =
        gomoku("b9b4c4e6e9e7d9c9f8e5e8d8f6f7g7h6h8f4g8i8g5g9e10c7e11e12i9j10d6e4e3g4c11d10h4d7b7f5h3c8");
    app.ask(Action::OpenReview);
    assert_eq!(app.stage().headline, "After move 23 the loss was forced.");
}

#[test]
fn a_move_that_ignores_an_open_three_is_never_praised() {
    let mut app = gomoku("h8h7g7f6k11f5j10i9f8f4a1f3f2f7");
    app.ask(Action::OpenReview);
    let said = app.ask(step(Step::GoTo(11)));
    assert!(said.starts_with("Black was probably lost already") && said.ends_with("See move 9."), "{said}");

    let mut app = gomoku("h8h7i9i7g9j7c13k7l7g7");
    assert!(
        app.ask(Action::OpenReview).starts_with("c3 left an open three, and White can make an open four at ")
    );
    assert_eq!(app.stage().headline, "Move 7 lost the game.");
}

#[test]
fn a_hint_never_picks_a_move_that_the_values_show_to_lose_while_another_holds() {
    let game = "h8 g8 g7 i9 h9 h6 h10 h11 i7 j6 h7 j7 f7 e7 i6 j5 j4 i5";
    for count in 12..=18 {
        let mut app = gomoku(&game.split(' ').take(count).collect::<String>());
        app.update(Action::Choose(Choice::Values(true)));
        app.ask(HINT);
        let hint = app.playing().hint.as_ref().unwrap();
        let values = &app.playing().values;
        let hinted = values.iter().find(|value| value.0 == hint.threat.square).unwrap().1;
        assert_eq!(
            Some(hinted.side()),
            values.iter().map(|value| value.1.side()).max(),
            "{count}: {values:?}"
        );
    }
}

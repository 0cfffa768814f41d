//! What the review says of gomoku games that are hard to explain. Rows count from the bottom.

use tictac_coach::chances;

use super::*;

fn opened(moves: &str) -> App {
    let mut app = App::seeded(1);
    app.update(Action::Open(Arrived::text(moves)));
    app
}

fn reviewed(moves: &str) -> App {
    let mut app = opened(moves);
    app.answer_all();
    app
}

const OPEN_FOUR: &str = "h8 h9 i8 i9 j8 g8 k8 j9 l8";

#[test]
fn a_four_that_was_left_open_is_mentioned_though_the_game_was_lost() {
    let said = reviewed(OPEN_FOUR).ask(step(Step::GoTo(8)));
    assert!(said.contains("left a four unblocked") && said.contains("five at l8"), "{said}");
}

#[test]
fn a_forced_block_is_never_the_cause() {
    let mut app = reviewed(
        "i7 f6 d11 h9 g8 f9 i9 h6 f8 i8 g6 g10 f11 e8 d7 e9 e10 h8 h7 d9 g9 j7 k6 e7 g5 g7 e6 c10 a12 h11 i12 c9 b9 d8",
    );
    let said = app.ask(step(Step::GoTo(25)));
    assert!(
        said.starts_with("g5 only forces a block at g7. White can then go on to attack at g11."),
        "{said}"
    );
    assert!(!app.stage().scene.advice.threats.is_empty());
}

#[test]
fn a_game_with_no_proven_mistake_opens_at_the_move_that_gave_it_away() {
    let app = reviewed("g14 f11 h11 h12 f10 g9 g8 i11 g12 i10 g13 g11");
    let (found, said) = (app.findings().unwrap(), app.stage().advice);
    assert!(found.at() == found.decisive && chances::chance(found.grade().unwrap().after) < 25, "{said}");
    assert!(said.contains("White now wins about") && !said.contains("no mistake"), "{said}");
}

#[test]
fn a_review_that_was_stopped_goes_on() {
    let mut app = opened(OPEN_FOUR);
    app.update(STOP);
    let go_on = app.button("retry").unwrap();
    assert_eq!((app.question(), go_on.label.as_deref()), (None, Some("Go on")));
    app.ask(go_on.action.unwrap());
    assert!(app.findings().unwrap().grades.iter().all(Option::is_some));
}

#[test]
fn the_engine_at_a_mistake_seeks_other_moves_and_tells_the_time_by_the_clock() {
    let mut app = reviewed("b2 h8 c2 n14 d2 a15 e2");
    app.update(THINK);
    let mut engine = Engine::new(1);
    for _ in 0..20 {
        let question = app.question().unwrap();
        assert_eq!(question.moves.len(), 5);
        app.answer(&mut engine, question);
    }
    // The engine was allowed 32 s, and the test's clock moves a tenth of a second each time that it is read.
    let effort = app.stage().study.unwrap().effort;
    let seconds = effort.rsplit(' ').find_map(|word| word.parse::<u32>().ok());
    assert!(matches!(seconds, Some(2..=10)), "{effort}");
}

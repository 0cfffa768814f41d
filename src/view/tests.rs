//! Whole screens and their frames, with no browser.

use tictac_engine::testing::square;
use tictac_rules::Mark;

use super::brush::Ink;
use super::geometry::Geometry;
use super::*;
use crate::app::{Action, App, Aspect, Request};
use crate::supervisor::Health;

fn button<'a>(screen: &'a Screen, id: &str) -> &'a Button {
    screen.buttons.iter().find(|button| button.id == id).unwrap()
}

fn press(app: &mut App, id: &str) {
    app.update(button(&app.screen(), id).action.clone().expect("a button that is enabled"));
}

/// How many marks show at this age, and whether more is to come.
fn marks_at(app: &App, age: f32) -> (usize, bool) {
    let scene = app.screen().scene;
    let frame = scene.frame(Geometry::new(scene.rules, 300.0, 300.0, 1.0), None, age);
    let tiles =
        frame.shapes.iter().filter(|shape| matches!(shape.ink, Ink::X | Ink::O) && shape.stroke.is_none());
    (tiles.count(), frame.moving)
}

#[test]
fn every_screen_lists_the_same_controls_and_the_page_has_them() {
    let ids = |screen: Screen| -> Vec<_> {
        screen
            .buttons
            .iter()
            .map(|button| button.id)
            .chain(screen.fields.iter().map(|field| field.id))
            .collect()
    };
    let mut app = App::at("vs=friend&moves=a1b2c3c1a3a2b3");
    press(&mut app, "review");
    assert_eq!(ids(app.screen()), ids(App::seeded(1).screen()));
    for id in ids(app.screen()) {
        assert!(include_str!("../../index.html").contains(&format!(" id=\"{id}\"")), "{id}");
    }
}

#[test]
fn a_finished_game_offers_a_review_in_place_of_a_hint() {
    let mut app = App::at("vs=friend&moves=a1a2b1b2");
    let shown = |app: &App| ["hint", "review"].map(|id| button(&app.screen(), id).shown);
    assert_eq!(shown(&app), [true, false]);
    app.click("c1");
    let screen = app.screen();
    assert_eq!(shown(&app), [false, true]);
    assert_eq!((screen.state, screen.status.as_str(), screen.score), ("x-won", "X wins!", [1, 0, 0]));
    assert_eq!((screen.scene.lines.len(), screen.scene.playable.len()), (1, 0));
}

#[test]
fn a_review_draws_the_fork_and_replays_it_move_by_move() {
    let mut app = App::at("vs=friend&moves=a1b2c3c1a3a2b3");
    press(&mut app, "review");
    let scene = app.screen().scene;
    assert_eq!((scene.marks.len(), scene.ghosts, scene.threats.len()), (4, vec![(square("a3"), Mark::X)], 2));
    app.update(Action::Coach(Request::Show(Aspect::Punishment)));
    assert_eq!([0.0, 700.0, 9000.0].map(|age| marks_at(&app, age)), [(5, true), (6, true), (7, false)]);
}

#[test]
fn a_failed_engine_is_told_only_on_boards_that_need_it() {
    let mut app = App::at("board=9x9&you=o");
    app.update(Action::EngineIs(Health::Failed));
    let screen = app.screen();
    assert_eq!(screen.status, "The computer cannot move");
    assert!(screen.notice.contains("cannot start") && button(&screen, "remedy").shown);
    app.update(Action::Open("you=o".into()));
    assert_eq!((app.screen().notice.as_str(), app.screen().status.as_str()), ("", "Your turn"));
}

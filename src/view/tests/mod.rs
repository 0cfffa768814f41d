//! Whole screens and their frames, with no browser.

mod motion;

use tictac_engine::testing::square;
use tictac_rules::Mark;

use super::brush::Ink;
use super::geometry::Geometry;
use super::*;
use crate::app::{Action, App, Aspect, Request, Step};
use crate::supervisor::Health;

fn button<'a>(screen: &'a Screen, id: &str) -> &'a Button {
    screen.buttons.iter().chain(&screen.panels.buttons).find(|button| button.id == id).unwrap()
}

fn press(app: &mut App, id: &str) {
    app.update(button(&app.screen(), id).action.clone().expect("a button that is enabled"));
}

#[test]
fn every_screen_lists_the_same_controls_and_the_page_has_them() {
    let ids = |screen: Screen| -> Vec<_> {
        screen
            .buttons
            .iter()
            .chain(&screen.panels.buttons)
            .map(|button| button.id)
            .chain(screen.fields.iter().map(|field| field.id))
            .collect()
    };
    let mut app = App::at("vs=friend&moves=a1b2c3c1a3a2b3");
    press(&mut app, "review");
    assert_eq!(ids(app.screen()), ids(App::seeded(1).screen()));
    for id in ids(app.screen()) {
        assert!(include_str!("../../../index.html").contains(&format!(" id=\"{id}\"")), "{id}");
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
fn no_button_shouts_until_the_end_and_a_loss_asks_why() {
    let mut app = App::at("vs=best&you=o&moves=a1b2c3c1a3");
    let main = |app: &App| -> Vec<_> {
        app.screen()
            .buttons
            .into_iter()
            .filter(|button| button.primary)
            .filter_map(|button| button.label)
            .collect()
    };
    assert_eq!(main(&app), [""; 0]);
    app.click("a2");
    assert_eq!(main(&app), ["Play again"]);
    assert_eq!(button(&app.screen(), "review").label.as_deref(), Some("See why"));
}

#[test]
fn on_the_classic_board_the_coach_never_names_a_square_by_its_letter() {
    let names_a_square =
        |text: &str| text.as_bytes().windows(2).any(|pair| matches!(pair, [b'a'..=b'c', b'1'..=b'3']));
    for game in ["a1b2c3c1a3a2b3", "a1b1c3b2a3c1b3", "b2a1c1a3a2c2b1b3c3", "b2b1a1c3c1a3b3a2c2"] {
        let mut app = App::at(&format!("vs=friend&moves={game}"));
        press(&mut app, "review");
        for index in 0..game.len() / 2 {
            for request in [
                Request::Step(Step::GoTo(index + 1)),
                Request::Step(Step::Show(Aspect::Answer)),
                Request::Step(Step::Show(Aspect::Punishment)),
            ] {
                app.update(Action::Coach(request));
                let panels = app.screen().panels;
                assert!(panels.advice.starts_with(char::is_uppercase), "{}", panels.advice);
                assert!(
                    !names_a_square(&panels.advice) && !names_a_square(&panels.moves[index].label),
                    "{}",
                    panels.advice
                );
            }
        }
    }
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

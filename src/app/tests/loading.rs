//! Before the second part of the module has arrived.

use super::*;

fn first_part() -> App {
    App::new(1, Library::new(Box::new(Blank::default())), None)
}

#[test]
fn plain_play_needs_nothing_more() {
    let mut app = first_part();
    for action in [Action::Play(square("b2")), Action::Undo, Action::Redo, Action::Restart] {
        assert!(!app.update(action).contains(&Effect::LoadLater));
    }
}

#[test]
fn an_action_that_needs_more_waits_for_it() {
    let mut app = first_part();
    assert!(app.update(Action::Coach(Request::Hint)).contains(&Effect::LoadLater));
    assert_eq!(app.screen().panels.advice, "");
    app.update(Action::Loaded(Some(Later::arrived())));
    assert!(app.screen().panels.advice.starts_with("Nobody can force a win."));
}

#[test]
fn a_failure_to_load_is_told_only_to_a_player_who_was_waiting() {
    let mut app = first_part();
    app.update(Action::Loaded(None));
    assert_eq!(app.notices.all(), []);
    app.update(Action::Coach(Request::Hint));
    app.update(Action::Loaded(None));
    assert_eq!(app.notices.all(), [Notice::NotLoaded]);
}

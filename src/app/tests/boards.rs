use super::*;
use tictac_engine::Level;
use tictac_engine::testing::GOMOKU;

fn thinking() -> App {
    let mut app = App::against(Opponent::Computer(Level::Hard));
    app.update(Action::Choose(Choice::Rules(GOMOKU)));
    app.click("h8");
    app
}

#[test]
fn clicks_wait_until_the_computer_has_answered() {
    let mut app = thinking();
    app.click("a1");
    assert_eq!(app.moves(), "h8");
    app.answer_all();
    assert_eq!(app.game().moves().len(), 2);
}

#[test]
fn a_late_reply_never_lands() {
    let new_board = Action::Choose(Choice::Rules(Rules::new(9, 9, 5).unwrap()));
    for action in [
        Action::Restart,
        Action::Undo,
        Action::Quit,
        new_board,
        Action::Choose(Choice::Opponent(Opponent::Friend)),
    ] {
        let mut app = thinking();
        let question = app.question().unwrap();
        let late = Action::Answer(question.clone(), question.answer(&mut Engine::new(1), &|| 1.0));
        app.update(action);
        app.update(late.clone());
        assert_eq!(app.moves(), "");
        app.click("a1");
        app.update(late);
        assert_eq!(app.moves(), "a1");
    }
}

#[test]
fn undoing_a_restart_lets_the_computer_think_again() {
    let mut tab = tab("board=15x15&vs=hard");
    tab.press(&[Action::Play(square("h8")), Action::Restart, Action::Undo]);
    let question = tab.question().unwrap();
    tab.act(Action::Answer(question.clone(), question.answer(&mut Engine::new(1), &|| 1.0)));
    assert_eq!(tab.game().moves().len(), 2);
    tab.act(Action::Redo);
    assert_eq!(tab.moves(), "");
}

#[test]
fn aiming_takes_two_touches_on_the_same_square() {
    let mut app = App::against(Opponent::Friend);
    for (name, moves) in [("a1", ""), ("b2", ""), ("b2", "b2"), ("b2", "b2"), ("a1", "b2")] {
        app.update(Action::Aim(square(name)));
        assert_eq!(app.moves(), moves);
    }
    app.update(Action::Undo);
    assert_eq!(app.aimed, None);
}

#[test]
fn a_selected_square_can_be_dropped_without_losing_a_move() {
    for action in [Action::DropAim, Action::Undo, Action::Aim(square("a1"))] {
        let mut app = App::against(Opponent::Friend);
        app.click("a1");
        app.update(Action::Aim(square("b2")));
        app.update(action);
        assert_eq!((app.aimed, app.moves().as_str()), (None, "a1"));
    }
}

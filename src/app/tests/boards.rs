use super::*;
use tictac_engine::Level;
use tictac_engine::testing::GOMOKU;

fn thinking() -> App {
    let mut app = App::against(Opponent::Computer(Level::Hard));
    app.update(Action::SetRules(GOMOKU));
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
    let new_board = Action::SetRules(Rules::new(9, 9, 5).unwrap());
    for action in
        [Action::Restart, Action::Undo, Action::Quit, new_board, Action::SetOpponent(Opponent::Friend)]
    {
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
    let mut app = thinking();
    app.update(Action::Restart);
    app.update(Action::Undo);
    app.answer_all();
    assert_eq!(app.game().moves().len(), 2);
    app.update(Action::Redo);
    assert_eq!(app.moves(), "");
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

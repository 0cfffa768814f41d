use super::*;
use crate::session::History;
use tictac_engine::Level;
use tictac_rules::{Mark, Outcome};

#[test]
fn the_computer_replies_at_once_and_undo_takes_both_moves() {
    let mut app = App::seeded(1);
    app.click("b2");
    let both = app.moves();
    assert_eq!(app.game().moves().len(), 2);
    app.update(Action::Undo);
    assert_eq!(app.moves(), "");
    app.update(Action::Redo);
    assert_eq!(app.moves(), both);
}

#[test]
fn a_taken_square_costs_no_turn() {
    let mut app = App::against(Opponent::Friend);
    app.click("a1 a1 b1");
    assert_eq!(app.game().position().mark(square("b1")), Some(Mark::O));
}

#[test]
fn nobody_moves_after_the_end() {
    let mut app = (0..)
        .map(|seed| {
            let mut app = App::seeded(seed);
            app.update(Action::SetOpponent(Opponent::Computer(Level::Easy)));
            app.click("a1 b1");
            app
        })
        .find(|app| app.moves() == "a1 a2 b1 b2")
        .unwrap();
    app.click("c1 c2");
    assert_eq!(app.moves(), X_WINS);
    assert_eq!(app.game().position().outcome(), Some(Outcome::Won(Mark::X)));
}

#[test]
fn undo_brings_back_the_game_that_a_new_one_replaced() {
    for action in
        [Action::Restart, Action::SetOpponent(Opponent::Friend), Action::SetSide(Side::Always(Mark::O))]
    {
        let mut app = App::seeded(1);
        app.click("b2");
        let old = app.round().clone();
        app.update(action);
        let new = app.round().clone();
        assert!(new.game.moves().len() < 2);
        app.update(Action::Undo);
        assert_eq!(app.round(), &old);
        app.update(Action::Redo);
        assert_eq!(app.round(), &new);
    }
}

#[test]
fn restarting_an_empty_board_adds_no_step() {
    let mut app = App::against(Opponent::Friend);
    app.click("a1");
    [Action::Restart, Action::Restart, Action::Undo].into_iter().for_each(|action| _ = app.update(action));
    assert_eq!(app.moves(), "a1");
}

#[test]
fn a_new_move_drops_the_redo_history() {
    let mut app = App::against(Opponent::Friend);
    app.click("a1 b1");
    [Action::Restart, Action::Undo, Action::Undo].into_iter().for_each(|action| _ = app.update(action));
    app.click("c3");
    assert!(!app.session.history.can_redo());
    assert_eq!(app.moves(), "a1 c3");
}

#[test]
fn alternating_swaps_sides_at_each_restart_and_the_score_follows_the_player() {
    let mut app = App::against(Opponent::Computer(Level::Best));
    app.update(Action::SetSide(Side::Alternate));
    for (you, opening) in [(Mark::X, 0), (Mark::O, 1), (Mark::X, 0)] {
        assert_eq!((app.round().setup.you, app.game().moves().len()), (you, opening));
        app.play_out();
        app.update(Action::Restart);
    }
    let [won, tied, lost] = app.score();
    assert_eq!((won, tied + lost), (0, 3));
}

#[test]
fn a_game_counts_once_and_undoing_its_end_takes_it_back() {
    let mut app = App::against(Opponent::Friend);
    app.click(X_WINS);
    for (action, wins) in
        [(Action::Restart, 1), (Action::Undo, 1), (Action::Undo, 0), (Action::Redo, 1), (Action::Undo, 0)]
    {
        app.update(action);
        assert_eq!(app.score(), [wins, 0, 0]);
    }
    app.click("c3 c2");
    assert_eq!(app.score(), [0, 0, 1]);
}

#[test]
fn quit_clears_only_the_present_score() {
    let mut app = App::against(Opponent::Friend);
    app.click(X_WINS);
    app.update(Action::SetOpponent(Opponent::Computer(Level::Easy)));
    app.play_out();
    app.update(Action::Quit);
    assert_eq!((app.score(), app.moves()), ([0, 0, 0], String::new()));
    assert!(!app.session.history.can_undo());
    app.update(Action::SetOpponent(Opponent::Friend));
    assert_eq!(app.score(), [1, 0, 0]);
}

#[test]
fn old_games_leave_the_history_but_not_the_score() {
    let mut app = App::against(Opponent::Friend);
    for _ in 0..100 {
        app.update(Action::Restart);
        app.click(X_WINS);
    }
    while app.session.history.can_undo() {
        app.update(Action::Undo);
    }
    assert_eq!(app.score(), [100 - History::MAX_ROUNDS as u32, 0, 0]);
}

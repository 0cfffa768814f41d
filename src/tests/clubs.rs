//! Renju, caro and Swap2. Links name squares from the top, and the board shows them from the bottom.

use tictac_rules::{Outcome, Ply, Swap2};

use super::*;

/// Black is to move, and h8 would make two threes.
const TWO_THREES: &str = "rules=renju&vs=friend&moves=f8a1g8o1h9a15h10o15";

#[test]
fn a_forbidden_point_is_marked_and_refused_and_in_a_link_it_loses() {
    let mut app = App::at(TWO_THREES);
    let fouls: Vec<_> = app.stage().cells.iter().filter_map(|cell| cell.foul).collect();
    assert_eq!(fouls, ["double-three"]);
    app.click("h8");
    assert_eq!(app.game().moves().len(), 8);
    assert!(app.stage().status.contains("double three"), "{}", app.stage().status);
    app.click("c3");
    assert!(app.stage().cells.iter().all(|cell| cell.foul.is_none()));
    assert_eq!(App::at(&format!("{TWO_THREES}h8")).game().position().outcome(), Some(Outcome::Won(Mark::O)));
}

#[test]
fn the_review_says_that_a_needless_foul_lost_the_game() {
    let mut app = App::at(&format!("{TWO_THREES}h8"));
    assert!(app.ask(Action::OpenReview).starts_with("Black made a double three"), "{:?}", app.words());
    assert_eq!(app.words()[0], "Move 9 lost the game.");
}

#[test]
fn a_pass_is_allowed_after_three_moves_and_two_are_a_tie() {
    let mut tab = tab("rules=renju&vs=friend&moves=h8h9");
    assert!(!tab.is_enabled("pass"));
    tab.click("h10");
    tab.press_button("pass");
    assert!(tab.link().contains("h10pass"));
    tab.press_button("pass");
    assert_eq!(tab.score(), [0, 1, 0]);
    tab.act(UNDO);
    tab.reload();
    assert_eq!((tab.game().plies().last(), tab.score()), (Some(&Ply::Pass), [0; 3]));
}

#[test]
fn the_coach_explains_a_win_by_forcing_a_foul() {
    let mut app = App::at("rules=renju&vs=friend&moves=f8e5g8f6h9g7h10o1d4");
    app.ask(HINT);
    assert!(app.ask(HINT).contains("forbidden"), "{:?}", app.words());
    assert_eq!(app.stage().scene.advice.ghosts[0].0, square("i9"));
}

#[test]
fn an_opening_is_named_however_it_is_turned() {
    for (moves, name) in
        [("h8h7i7", "Kagetsu"), ("h8i8i9", "Kagetsu"), ("h8i7i9", "Hogetsu"), ("h8g9j6", "Suisei")]
    {
        let rule = App::at(&format!("rules=renju&vs=friend&moves={moves}")).stage().rule;
        assert!(rule.contains(name), "{moves}: {rule}");
    }
}

#[test]
fn every_level_plays_every_rule_to_the_end_with_no_foul() {
    for (rule, level) in ["renju", "caro"]
        .into_iter()
        .flat_map(|rule| ["easy", "medium", "hard", "best"].map(|level| (rule, level)))
    {
        let (mut app, mut engine) =
            (App::at(&format!("rules={rule}&vs={level}&you=o&strength=3")), Engine::new(2));
        loop {
            while let Some(question) = app.question() {
                app.answer(&mut engine, question);
            }
            let Some(square) = engine.choose(app.game().position(), tictac_engine::Level::Medium, &|| 0.0)
            else {
                break;
            };
            assert_eq!(app.game().position().turn(), Mark::O);
            app.update(press(square));
        }
        let mut again = Game::new(app.game().rules());
        assert!(app.game().moves().iter().all(|&square| again.play(square).is_ok()), "{}", app.link());
    }
}

#[test]
fn in_swap2_the_score_follows_the_person() {
    let mut tab = tab("board=15x15&opening=swap2&vs=friend");
    tab.click("a1 a2 b1");
    tab.click("o15");
    assert_eq!(tab.game().swap2(), Some(Swap2::ChooseOrAdd));
    tab.press_button("add-two");
    tab.click("b2 c1");
    assert!(tab.button("add-two").is_none());
    tab.press_button("take-white");
    tab.click("c2 d1 d2 e1");
    assert_eq!((tab.game().position().outcome(), tab.score()), (Some(Outcome::Won(Mark::X)), [0, 0, 1]));
    assert_eq!(App::at(&tab.link()).game(), tab.game());
}

#[test]
fn the_computer_plays_either_part_of_swap2() {
    let mut app = App::at("rules=renju&opening=swap2&vs=hard&you=o");
    app.answer_all();
    assert_eq!((app.game().moves().len(), app.game().swap2()), (3, Some(Swap2::ChooseOrAdd)));
    app.update(app.button("take-black").unwrap().action.unwrap());
    app.answer_all();
    assert_eq!((app.game().moves().len(), app.round().person_to_move()), (4, true));

    let mut app = App::at("board=15x15&opening=swap2&vs=hard");
    app.click("h8 a1 h9");
    app.answer_all();
    assert_eq!((app.game().seat_of(Mark::X), app.game().moves().len()), (Mark::O, 3));
    app.update(UNDO);
    assert_eq!(app.game().swap2(), Some(Swap2::PlaceThree(1)));
}

#[test]
fn a_record_whose_result_hangs_on_the_rule_is_asked_about() {
    let mut tab = tab("");
    tab.paste("f8 a1 g8 o1 h9 a15 h10 o15 h8");
    let Some(DialogView::AskRules(choices)) = tab.screen().dialog else { panic!("not asked") };
    let renju = choices.into_iter().find(|choice| choice.hooks[0].1 == "renju").unwrap();
    tab.act(renju.choose.unwrap());
    assert_eq!(tab.game().position().outcome(), Some(Outcome::Won(Mark::O)));
    tab.paste("h8 i9 j8");
    assert!(tab.screen().dialog.is_none());
}

#[test]
fn a_foul_that_ends_a_linked_game_is_drawn_with_its_lines() {
    let tab = tab("rules=renju&vs=friend&moves=f8a1g8a3h6a5h7a7h8");
    assert_eq!((tab.round().is_over(), tab.stage().scene.foul.len()), (true, 2));
}

//! Moving about in a review: unfinished games, variations and the engine.

use super::*;

const GIVEN_UP: &str = "board=15x15&vs=friend&moves=h8h9i8i9j8a1k8";

impl App {
    fn shown_moves(&self) -> String {
        names(self.shown().moves().iter().copied())
    }
}

#[test]
fn a_game_that_was_given_up_is_reviewed_but_one_by_link_waits_for_its_end() {
    let mut app = App::at("board=15x15&vs=friend&moves=e1h8f1l12g1a8h1");
    assert!(app.ask(Action::OpenReview).starts_with("a8 left an open three"));
    for link in ["vs=link&moves=b2", "vs=friend"] {
        let mut app = App::at(link);
        app.ask(Action::OpenReview);
        assert!(app.findings().is_none(), "{link}");
    }
}

#[test]
fn other_moves_are_tried_for_both_sides_from_anywhere_and_the_game_stays() {
    let mut app = App::at("vs=best&you=o&moves=a1b2c3c1a3");
    let before = app.round().clone();
    app.ask(Action::OpenReview);
    app.ask(step(Step::GoTo(0)));
    app.click("a1 b1 b1 b2");
    assert_eq!(app.shown_moves(), "a1 b1 b2");
    assert_eq!(
        app.stage().advice.split(". ").take(2).collect::<Vec<_>>(),
        ["Trying the centre for X", "X can force a win"]
    );
    assert_eq!(
        app.stage().cells.iter().map(|cell| cell.label.as_str()).collect::<Vec<_>>()[..5],
        ["", "1", "", "", "2"]
    );

    app.update(UNDO);
    assert_eq!(app.shown_moves(), "a1 b1");
    for _ in 0..9 {
        app.update(UNDO_HELD);
    }
    assert_eq!(app.shown_moves(), "a1");
    app.ask(step(Step::GoTo(4)));
    app.ask(step(Step::Show(Aspect::Answer)));
    app.click("b1 b3");
    assert_eq!(app.shown_moves(), "a1 b2 c3 b1 b3");
    app.ask(step(Step::Return));
    assert_eq!((app.shown_moves().as_str(), app.round(), app.score()), ("a1 b2 c3", &before, [0; 3]));
}

#[test]
fn the_same_game_gets_the_same_review_whatever_the_engine_did_before_or_between() {
    let review = |seed, disturb: bool| {
        let (mut app, mut engine) =
            (App::at("board=9x9&vs=friend&moves=e5d4f5d5d6f4e4e6g5c4f7c5"), Engine::new(seed));
        app.update(Action::OpenReview);
        while let Some(question) = app.question() {
            if disturb {
                engine.choose(app.shown().position(), tictac_engine::Level::Best, &nodes(3000));
                app.update(step(Step::GoTo(question.moves.len())));
            }
            app.answer(&mut engine, question);
        }
        app.findings().unwrap().grades.clone()
    };
    assert_eq!(review(1, false), review(2, true));
}

#[test]
fn a_better_move_is_offered_only_after_a_look_as_hard_as_the_played_one_had() {
    let (mut app, mut engine, mut looks) = (App::at(GIVEN_UP), Engine::new(1), Vec::new());
    app.update(Action::OpenReview);
    while let Some(question) = app.question() {
        looks.push(question.clone());
        app.answer(&mut engine, question);
        let review = app.findings().unwrap();
        let Some(grade) = review.grade().filter(|grade| grade.mistake.is_some() && app.is_enabled("retry"))
        else {
            continue;
        };
        let effort = |last: Square| {
            let moves = [&app.game().moves()[..review.count - 1], &[last]].concat();
            looks.iter().filter(|look| look.moves == moves).map(Question::millis).max()
        };
        assert!(effort(grade.before.best) >= effort(app.game().moves()[review.count - 1]));
    }
    assert!(app.is_enabled("retry"));
}

#[test]
fn the_engine_thinks_until_it_is_switched_off_and_follows_the_board() {
    let (mut app, mut engine) = (App::at(GIVEN_UP), Engine::new(1));
    app.ask(Action::OpenReview);
    app.ask(step(Step::GoTo(2)));
    app.update(THINK);
    let mut times = Vec::new();
    for _ in 0..36 {
        let question = app.question().unwrap();
        times.push(question.millis());
        app.answer(&mut engine, question);
    }
    assert!(times.is_sorted() && times[0] < 300 && times[35] > 10_000, "{times:?}");
    let screen = app.screen();
    assert_eq!((screen.stage.study.unwrap().lines.len(), screen.stage.progress), (3, None));
    assert_eq!(
        screen.stage.cells.iter().filter(|cell| cell.mark.is_none() && !cell.label.is_empty()).count(),
        3
    );

    app.update(THINK);
    assert_eq!((app.question(), app.stage().study.unwrap().lines.len()), (None, 0));
    app.update(THINK);
    app.update(step(Step::GoTo(3)));
    assert_eq!(app.question().map(|question| (question.moves.len(), question.is_brief())), Some((3, true)));
    app.update(Action::Leave);
    assert_eq!(app.question(), None);
}

#[test]
fn a_line_of_the_engine_is_previewed_followed_shared_and_played_on() {
    let (mut app, mut engine) = (App::at(GIVEN_UP), Engine::new(1));
    app.update(Action::Wide(true));
    app.ask(Action::OpenReview);
    app.ask(step(Step::GoTo(2)));
    app.update(THINK);
    (0..3).for_each(|_| app.answer(&mut engine, app.question().unwrap()));
    let line: Vec<_> = app.stage().study.unwrap().lines[1].moves.iter().take(2).map(|step| step.0).collect();
    assert_eq!(app.stage().cells[app.game().rules().index(line[0])].rank, Some(2));
    app.update(Action::Review(ReviewAction::Preview(line.clone())));
    assert_eq!((app.stage().scene.marks.len(), app.shown().moves().len()), (4, 2));
    app.update(Action::Review(ReviewAction::Follow(line.clone())));
    let moves = format!("h8 h9 {}", names(line));
    app.update(Action::Share);
    assert!(app.sharing.as_ref().unwrap().0.ends_with(&moves.replace(' ', "")));
    app.update(Action::PlayFromHere);
    assert_eq!((app.moves(), app.stage().status.as_str()), (moves, "Your turn"));
    assert!(app.round().is_practice && app.round().players.opponent.is_computer());
}

#[test]
fn next_mistake_goes_round_and_a_solved_game_has_no_analysis_board() {
    let mut app = App::at(GIVEN_UP);
    app.update(Action::Wide(true));
    app.ask(Action::OpenReview);
    app.ask(step(Step::GoTo(7)));
    app.ask(app.button("next-mistake").unwrap().action.unwrap());
    assert!(app.findings().unwrap().grade().unwrap().mistake.is_some());
    app.update(Action::OpenLink("vs=friend&moves=a1b1".into()));
    app.ask(Action::OpenReview);
    assert!(app.stage().study.is_none() && app.button("ponder").is_none());
}

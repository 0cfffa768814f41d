//! Seeded random sequences of actions.

use super::*;
use crate::format::link::{self, Link};
use crate::format::save;
use crate::keyword::Keyword;
use crate::session::{History, Session, Table};
use tictac_rules::{Mark, Outcome};

fn any<K: Keyword>(rng: &mut Rng) -> K {
    rng.pick(K::ALL).unwrap().0
}

fn any_game(rng: &mut Rng, longest_side: usize) -> Game {
    let mut side = || 3 + rng.below(longest_side - 2) as u8;
    let (columns, rows) = (side(), side());
    let line = (3 + rng.below(4) as u8).min(columns.max(rows));
    let mut game = Game::new(Rules::new(columns, rows, line).unwrap());
    for _ in 0..rng.below(game.rules().area() + 1) {
        if let Some(square) = rng.pick(&game.position().legal_moves()) {
            game.play(square).unwrap();
        }
    }
    game
}

fn any_action(rng: &mut Rng) -> Action {
    match rng.below(80) {
        0 => Action::Restart,
        1 => Action::SetOpponent(any(rng)),
        2 => Action::SetSide(any(rng)),
        3 => Action::SetMarks(any(rng)),
        4 => {
            let setup = Setup { opponent: any(rng), you: any(rng), alternate: false };
            Action::Open(link::write(&Round::resume(any_game(rng, 3), setup)))
        }
        5 if rng.below(4) == 0 => Action::Quit,
        5..=11 => Action::Undo,
        12..=17 => Action::Redo,
        18..=24 => Action::Coach(Request::Review),
        25..=28 => Action::Coach(Request::GoTo(rng.below(10))),
        29..=31 => Action::Coach(Request::Show(rng.pick(&[Aspect::Punishment, Aspect::Answer]).unwrap())),
        32 => Action::Coach(rng.pick(&[Request::Hint, Request::Stop]).unwrap()),
        33 => Action::ShowValues(any(rng)),
        34..=36 => Action::TryAgain,
        _ => Action::Play(Square::at(rng.below(4) as u8, rng.below(3) as u8)),
    }
}

/// The score, counted afresh from the games that stand in the history.
fn recount(history: &History, table: Table) -> [u32; 3] {
    let mut counts = [0; 3];
    let standing = &history.rounds()[..=history.index()];
    for (index, round) in standing.iter().enumerate() {
        if standing.get(index + 1).is_some_and(|next| next.retry) {
            continue;
        }
        let first = if table.opponent == Opponent::Friend { Mark::X } else { round.setup.you };
        if round.table() == table && round.game.moves().len() > round.given {
            match round.game.position().outcome() {
                Some(Outcome::Won(mark)) => counts[if mark == first { 0 } else { 2 }] += 1,
                Some(Outcome::Tie) => counts[1] += 1,
                None => {}
            }
        }
    }
    counts
}

#[test]
fn any_actions_leave_a_legal_game_and_a_score_that_matches() {
    let mut counted = 0;
    for seed in 0..200 {
        let (mut app, mut rng) = (App::seeded(seed), Rng::new(seed));
        // The scores of other tables outlive the history that Quit clears.
        let mut before_quit = app.session.scores.clone();
        for _ in 0..150 {
            let action = any_action(&mut rng);
            if action == Action::Quit {
                app.update(action);
                assert_eq!(app.score(), [0, 0, 0]);
                before_quit = app.session.scores.clone();
            } else {
                app.update(action);
            }

            assert_eq!(
                app.game().position(),
                &tictac_engine::testing::position(app.game().rules(), &app.moves())
            );
            assert_eq!(app.round().computer_to_move(), None);
            app.screen();
            let table = app.round().table();
            let mut expected = recount(&app.session.history, table);
            counted += expected.iter().sum::<u32>();
            for column in [Column::Won, Column::Tied, Column::Lost] {
                expected[column as usize] += before_quit.get(table, column);
            }
            assert_eq!(app.score(), expected, "seed {seed}");
            assert_eq!(save::read(&save::write(&app.session)).as_ref(), Ok(&app.session), "seed {seed}");
        }
    }
    assert!(counted > 1000);
}

#[test]
fn any_game_on_any_board_survives_a_link_and_a_save() {
    let mut rng = Rng::new(3);
    for _ in 0..300 {
        let original = Link { game: any_game(&mut rng, 19), opponent: any(&mut rng), you: any(&mut rng) };
        let setup = Setup { opponent: original.opponent, you: original.you, alternate: any(&mut rng) };
        let round = Round::resume(original.game.clone(), setup);
        assert_eq!(link::read(&link::write(&round)), Ok(Some(original)));

        let session = Session { history: History::new(round), ..Session::default() };
        assert_eq!(save::read(&save::write(&session)), Ok(session));
    }
}

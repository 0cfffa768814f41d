//! The coach against plain negamax. What it says of the board is checked with the rules alone.

mod gravity;
mod shapes;

use super::*;
use tictac_engine::testing::{GOMOKU, Negamax, game, nodes, open_classic_games, square, value_of};
use tictac_engine::{Answer, Engine, Level, Rating, Rng, Value};
use tictac_rules::{Game, Mark, Outcome, Ply, Position, Rules, SetUp, Square, Variant};

/// Asks until the engine has answered all that the question needs.
fn ask<T>(engine: &mut Engine, analyses: &mut Analyses, question: impl Fn(&mut Analyses) -> T) -> T {
    loop {
        analyses.begin_questions();
        let answer = question(analyses);
        let Some(question) = analyses.wanted().cloned() else { return answer };
        let positions = if question.rules.variant() == Variant::Gravity { u32::MAX } else { 4000 };
        let Answer::Report(report) = question.answer(engine, &nodes(positions)) else {
            panic!("not a report")
        };
        analyses.learn(&question, report);
    }
}

/// Up to `most` moves, mostly by Hard and otherwise by Medium, and the engine that made them.
fn weak_game(rules: Rules, seed: u64, most: usize) -> (Engine, Game) {
    let (mut engine, mut game, mut rng) = (Engine::new(seed), Game::new(rules), Rng::new(seed));
    while game.moves().len() < most && game.position().outcome().is_none() {
        let level = if rng.below(4) < 3 { Level::Hard } else { Level::Medium };
        game.play(engine.choose(game.position(), level, &|| 0.0).unwrap()).unwrap();
    }
    (engine, game)
}

fn wins_at(position: &Position, square: Square) -> bool {
    position.after(square).outcome() == Some(Outcome::Won(position.turn()))
}

fn can_win(position: &Position) -> bool {
    position.legal_moves().into_iter().any(|square| wins_at(position, square))
}

/// Checks that the threat's move wins, or forks, along the very lines that it names.
fn assert_threat(position: &Position, threat: &Threat, fork: bool) {
    assert_eq!(threat.mark, position.turn());
    let next = position.after(threat.square);
    assert_eq!(wins_at(position, threat.square), !fork);
    assert!(threat.lines.len() > usize::from(fork));
    for line in &threat.lines {
        let missing: Vec<_> =
            line.squares().filter(|&square| next.mark(square) != Some(threat.mark)).collect();
        assert!(
            line.length() >= position.rules().line() && line.squares().any(|square| square == threat.square)
        );
        assert_eq!(missing.len(), usize::from(fork));
        assert!(missing.iter().all(|gap| threat.gaps.contains(gap) && next.mark(*gap).is_none()));
    }
    if fork {
        assert!(threat.gaps.len() > 1 && !can_win(&next));
        assert!(next.legal_moves().into_iter().all(|reply| can_win(&next.after(reply))));
    }
}

fn check_hint(hint: Hint, position: &Position, negamax: &mut Negamax) {
    assert!(hint.proven);
    assert_eq!(negamax.score_move(position, hint.threat.square), negamax.score(position), "{position:?}");
    let value = negamax.value(position);
    match hint.idea {
        Idea::WinNow | Idea::Fork => assert_threat(position, &hint.threat, hint.idea == Idea::Fork),
        Idea::Block | Idea::TooLate => {
            assert_threat(&position.passed(), &hint.threat, false);
            assert_eq!(value == Value::Lose(1), hint.idea == Idea::TooLate);
        }
        Idea::ForceWin(count) => assert_eq!(value, Value::Win(count)),
        Idea::HoldOut(count) => assert_eq!(value, Value::Lose(count)),
        Idea::StopFork => assert_eq!((value, negamax.value(&position.passed())), (Value::Tie, Value::Win(2))),
        Idea::StaySafe => assert_eq!(value, Value::Tie),
        idea => panic!("{idea:?} on the classic board"),
    }
}

fn check_cause(
    Mistake { cause, threat, .. }: &Mistake,
    before: &Position,
    after: &Position,
    negamax: &mut Negamax,
) {
    assert_eq!(*cause == Cause::MissedWin, can_win(before));
    assert_eq!(*cause == Cause::MissedBlock, !can_win(before) && can_win(after));
    let is_missed = matches!(cause, Cause::MissedWin | Cause::MissedFork | Cause::MissedForce);
    let position = if is_missed { before } else { after };
    match cause {
        Cause::MissedWin | Cause::MissedBlock => assert_threat(position, threat, false),
        Cause::MissedFork | Cause::AllowedFork => assert_threat(position, threat, true),
        Cause::MissedForce | Cause::AllowedForce => {
            assert!(matches!(negamax.value(position), Value::Win(3..)));
            assert_eq!(negamax.score_move(position, threat.square), negamax.score(position));
        }
        cause => panic!("{cause:?} on the classic board"),
    }
}

/// Checks the hint in this position, and the value, grade and punishment of every move. Returns the causes.
fn check_position(engine: &mut Engine, negamax: &mut Negamax, game: &Game) -> Vec<Cause> {
    let (moves, position, analyses) = (game.plies(), game.position().clone(), &mut Analyses::new(game));
    check_hint(ask(engine, analyses, |analyses| hint(analyses, moves, false)).unwrap(), &position, negamax);

    let rated = ask(engine, analyses, |analyses| values(analyses, moves));
    assert_eq!(rated.iter().map(|value| value.0).collect::<Vec<_>>(), position.legal_moves());
    let mut causes = Vec::new();
    for (square, rating) in rated {
        let (best, score) = (negamax.score(&position), negamax.score_move(&position, square));
        assert_eq!(rating, Rating::Proven(value_of(score)), "{square} in {position:?}");

        let played = [moves, &[Ply::Place(square)]].concat();
        let grade = ask(engine, analyses, |analyses| grades(analyses, &played)).pop().flatten().unwrap();
        assert!(grade.is_proven() && grade.after == rating);
        assert_eq!(negamax.score_move(&position, grade.before.best), best);
        assert_eq!(grade.mistake.is_some(), score.signum() < best.signum(), "{square} in {position:?}");
        let Some(mistake) = grade.mistake else { continue };
        check_cause(&mistake, &position, &position.after(square), negamax);
        causes.push(mistake.cause);

        let line = ask(engine, analyses, |analyses| punishment(analyses, &played, played.len())).unwrap();
        let end = game.with_line(&line).position().outcome();
        assert!(line.starts_with(&played));
        if let Value::Lose(count) = value_of(score) {
            assert_eq!(
                (end, line.len()),
                (Some(Outcome::Won(position.turn().other())), moves.len() + 2 * count as usize)
            );
        } else {
            assert_eq!(end, Some(Outcome::Tie));
        }
    }
    causes
}

#[test]
fn all_that_it_says_is_true_of_every_classic_position_and_move() {
    use Cause::*;
    let (mut engine, mut negamax) = (Engine::new(1), Negamax::default());
    let check = |game: Game| check_position(&mut engine, &mut negamax, &game);
    let causes: Vec<_> = open_classic_games().into_iter().flat_map(check).collect();
    for cause in [MissedWin, MissedBlock, MissedFork, AllowedFork, MissedForce, AllowedForce] {
        assert!(causes.contains(&cause), "{cause:?}");
    }
}

#[test]
fn all_that_it_says_is_true_of_positions_that_no_game_reaches() {
    let (mut rng, mut engine, mut mistakes) = (Rng::new(5), Engine::new(1), 0);
    for rules in [Rules::CLASSIC, Rules::new(4, 3, 3).unwrap()] {
        for _ in 0..60 {
            let mut side = || rng.pick(&[None, None, Some(Mark::X), Some(Mark::O)]).unwrap();
            let marks = rules.squares().filter_map(|square| Some((square, side()?))).collect();
            if let Some(game) = Game::set_up(rules, &SetUp { marks, turn: side().unwrap_or(Mark::O) }) {
                mistakes += check_position(&mut engine, &mut Negamax::default(), &game).len();
            }
        }
    }
    assert!(mistakes > 50, "{mistakes}");
}

#[test]
fn all_that_it_says_is_true_of_seeded_positions_on_four_by_four() {
    let (mut rng, mut mistakes) = (Rng::new(4), 0);
    for rules in [Rules::new(4, 4, 3).unwrap(), Rules::new(4, 4, 4).unwrap()] {
        let (mut engine, mut negamax) = (Engine::new(1), Negamax::default());
        for _ in 0..40 {
            let mut game = Game::new(rules);
            for _ in 0..6 + rng.below(6) {
                _ = rng.pick(&game.position().legal_moves()).map(|square| game.play(square));
            }
            if game.position().outcome().is_none() {
                mistakes += check_position(&mut engine, &mut negamax, &game).len();
            }
        }
    }
    assert!(mistakes > 50, "{mistakes}");
}

#[test]
fn on_a_large_board_a_guess_is_kept_apart_from_a_proof() {
    let game = game(GOMOKU, "h8 h9 i8 i9 j8 a1 k8 g8 l8");
    let (moves, engine, analyses) = (game.plies(), &mut Engine::new(1), &mut Analyses::new(&game));
    let graded = ask(engine, analyses, |analyses| grades(analyses, moves));
    assert_eq!(chances::decisive(&game, &graded), Some(5));
    let grade = graded[5].clone().unwrap();
    assert!(!grade.is_proven());
    assert_eq!(grade.after, Rating::Proven(Value::Lose(2)));
    assert_threat(&analyses.position(&moves[..6]), &grade.mistake.unwrap().threat, true);

    assert_eq!(
        ask(engine, analyses, |analyses| hint(analyses, &moves[..1], false)).map(|hint| hint.idea),
        Some(Idea::Guess)
    );
    let rated = ask(engine, &mut Analyses::new(&game), |analyses| values(analyses, &moves[..2]));
    assert!(
        (2..=6).contains(&rated.len()) && rated.iter().all(|value| matches!(value.1, Rating::Estimate(_)))
    );
    let block = ask(engine, analyses, |analyses| hint(analyses, &moves[..7], false)).unwrap();
    assert_eq!((block.idea, block.threat.square), (Idea::TooLate, square("g8")));
}

#[test]
fn in_every_variant_a_proven_loss_is_played_out_to_that_loss() {
    for rules in Variant::ALL.iter().map(|&variant| Rules::of(variant)).chain([GOMOKU]) {
        let checked: usize = (0..6).map(|seed| check_punishments(rules, seed)).sum();
        assert!(checked > 0, "{rules:?}");
    }
}

#[test]
fn a_win_that_was_missed_is_played_out_even_if_only_the_position_after_it_has_a_proof() {
    let (missed, won) = (game(GOMOKU, "h8 a1 i8 a2 j8 a3 o15 a4"), game(GOMOKU, "h8 a1 i8 a2 j8 a3 k8"));
    let (engine, analyses) = (&mut Engine::new(1), &mut Analyses::new(&missed));
    ask(engine, analyses, |analyses| trial(analyses, won.plies()));
    let line = ask(engine, analyses, |analyses| punishment(analyses, missed.plies(), 6)).unwrap();
    assert_eq!(analyses.position(&line).outcome(), Some(Outcome::Won(Mark::X)));
}

/// Reviews a game between weak players, and returns how many of its mistakes are proven to lose.
fn check_punishments(rules: Rules, seed: u64) -> usize {
    let (engine, game) = &mut weak_game(rules, seed, 60);
    let (moves, analyses, mut checked) = (game.plies(), &mut Analyses::new(game), 0);
    for (index, grade) in ask(engine, analyses, |analyses| grades(analyses, moves)).into_iter().enumerate() {
        if let Grade { mistake: Some(_), after: Rating::Proven(Value::Lose(_)), .. } = grade.unwrap() {
            let line = ask(engine, analyses, |analyses| punishment(analyses, moves, index + 1)).unwrap();
            assert_eq!(
                analyses.position(&line).outcome(),
                Some(Outcome::Won(game.mover(index).other())),
                "{rules:?} {line:?}"
            );
            let hint = ask(engine, analyses, |analyses| hint(analyses, &moves[..index], false)).unwrap();
            assert!(game.until(index).position().check(hint.threat.square).is_ok());
            checked += 1;
        }
    }
    checked
}

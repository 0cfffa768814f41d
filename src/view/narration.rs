//! The state of the game in words.

use crate::app::{App, News};
use crate::session::{Column, Opponent, Setup};
use crate::supervisor::Health;
use crate::words::{Text, Words};
use tictac_rules::{Mark, Outcome};

pub fn symbol(mark: Mark) -> &'static str {
    match mark {
        Mark::X => "X",
        Mark::O => "O",
    }
}

/// Chooses a text by who plays `mark`: you, the computer, or one of two friends.
pub fn by_player<T>(setup: Setup, mark: Mark, you: T, computer: T, friend: T) -> T {
    match setup.opponent {
        Opponent::Friend => friend,
        Opponent::Computer(_) if mark == setup.you => you,
        Opponent::Computer(_) => computer,
    }
}

/// The canvas's `data-state`.
pub fn state(app: &App) -> &'static str {
    match app.game().position().outcome() {
        Some(Outcome::Won(Mark::X)) => "x-won",
        Some(Outcome::Won(Mark::O)) => "o-won",
        Some(Outcome::Tie) => "tie",
        None if app.round().computer_to_move().is_some() => "thinking",
        None => "playing",
    }
}

/// Whose turn it is, or how the game ended.
pub fn status(app: &App, words: &Words) -> String {
    if let Some(square) = app.aimed {
        return words.fill(Text::TapAgain, &[("square", &square)]);
    }
    let (setup, position) = (app.round().setup, app.game().position());
    let (text, mark) = match position.outcome() {
        Some(Outcome::Won(mark)) => {
            (by_player(setup, mark, Text::YouWin, Text::ComputerWins, Text::Wins), mark)
        }
        Some(Outcome::Tie) => (Text::Tie, position.turn()),
        None => {
            let stuck = app.needs_engine() && app.engine == Health::Failed;
            let computer = if stuck { Text::CannotMove } else { Text::Thinking };
            (by_player(setup, position.turn(), Text::YourTurn, computer, Text::TurnOf), position.turn())
        }
    };
    words.fill(text, &[("side", &symbol(mark))])
}

/// What a screen reader says after a change, before the status.
pub fn announcement(app: &App, words: &Words) -> String {
    let (setup, moves) = (app.round().setup, app.game().moves());
    let mut said = match app.news {
        None => return String::new(),
        Some(News::Taken(square)) => return words.fill(Text::Taken, &[("square", &square)]),
        Some(News::Moved) => String::new(),
        Some(News::NewGame) => words.get(Text::NewGame).into(),
        Some(News::Undone) => words.get(Text::Undone).into(),
        Some(News::Redone) => words.get(Text::Redone).into(),
    };
    // The computer's reply is told together with the move that it answers.
    let count = by_player(setup, app.game().position().turn().other(), 1, 2, 1);
    for (index, square) in moves.iter().enumerate().skip(moves.len().saturating_sub(count)) {
        let mark = Mark::of_move(index);
        let text = by_player(setup, mark, Text::YouPlayed, Text::ComputerPlayed, Text::Played);
        words.append(&mut said, &words.fill(text, &[("square", square), ("side", &symbol(mark))]));
    }
    for line in app.game().final_lines() {
        words.append(&mut said, &words.fill(Text::WinningLine, &[("from", &line.from), ("to", &line.to)]));
    }
    said
}

/// Who plays `mark`, for the score.
pub fn player<'a>(app: &App, mark: Mark, words: &'a Words) -> &'a str {
    by_player(app.round().setup, mark, words.get(Text::You), words.get(Text::Computer), symbol(mark))
}

/// The wins of whoever is now X, the ties, and the wins of whoever is now O.
pub fn score(app: &App) -> [u32; 3] {
    let round = app.round();
    let count = |column| app.session.scores.get(round.table(), column);
    [count(round.setup.column(Mark::X)), count(Column::Tied), count(round.setup.column(Mark::O))]
}

pub fn final_score(app: &App, words: &Words) -> String {
    let [x, ties, o] = score(app);
    let [first, second] = [Mark::X, Mark::O].map(|mark| player(app, mark, words));
    words.fill(
        Text::FinalScore,
        &[("first", &first), ("firstWins", &x), ("ties", &ties), ("second", &second), ("secondWins", &o)],
    )
}

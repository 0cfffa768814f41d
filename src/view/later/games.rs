//! The list of games.

use tictac_rules::{Mark, Outcome};

use super::Row;
use crate::app::{Action, App, Dialog, Done, GamesRequest};
use crate::format::file::FileError;
use crate::format::link::write_moves;
use crate::library::MAX_GAMES;
use crate::session::{Player, Round};
use crate::view::narration::{board_name, opponent_name, side_on};
use crate::view::scene::Scene;
use crate::words::{Text, Words};

/// There are none while the list is closed.
pub fn games(app: &App, words: &Words) -> Vec<Row> {
    let games = app.list.games.iter().filter(|_| app.dialog == Some(Dialog::Games));
    games.map(|(_, round)| listed(app, round, words)).collect()
}

fn listed(app: &App, round: &Round, words: &Words) -> Row {
    let (moves, rules) = (round.game.moves(), round.game.rules());
    let count = words
        .fill(if moves.len() == 1 { Text::OneMove } else { Text::ManyMoves }, &[("count", &moves.len())]);
    let detail = words.fill(Text::GameDetail, &[("board", &board_name(rules, words)), ("moves", &count)]);
    let opponent = opponent_name(round.table(), words);
    let delete_name = words.fill(Text::DeleteGame, &[("opponent", &opponent), ("detail", &detail)]);
    Row {
        hooks: Some((round.name.to_string(), write_moves(moves))),
        thumbnail: Scene::of(&round.game, app),
        title: opponent,
        detail,
        standing: standing(app, round, words),
        waiting: round.to_move() == Some(Player::You),
        choose: Action::Games(GamesRequest::Choose(round.name.clone())),
        delete: Some((Action::Games(GamesRequest::Delete(round.name.clone())), delete_name)),
    }
}

fn standing(app: &App, round: &Round, words: &Words) -> String {
    let say =
        |text, mark: Mark| words.fill(text, &[("side", &side_on(app, round.game.rules(), mark, words))]);
    let (position, player) = (round.game.position(), |mark| round.setup.player(mark));
    let (text, mark) = match position.outcome() {
        Some(Outcome::Tie) => return words.get(Text::ValueTie).into(),
        Some(Outcome::Won(winner)) => match player(winner) {
            Player::You => (Text::Won, winner),
            Player::Computer(_) | Player::DistantFriend => (Text::Lost, winner),
            Player::OneOfTwo(_) => (Text::SideWon, winner),
        },
        None => match player(position.turn()) {
            Player::You => (Text::YourTurn, position.turn()),
            Player::Computer(_) | Player::DistantFriend => (Text::TheirTurn, position.turn()),
            Player::OneOfTwo(_) => (Text::TurnOf, position.turn()),
        },
    };
    say(text, mark)
}

/// What has just been done in the list, and anything else that needs saying about it.
pub fn note(app: &App, words: &Words) -> String {
    let counted = |text, count: usize| words.fill(text, &[("count", &count)]);
    let mut damaged = app.list.damaged;
    let mut said = match &app.list.done {
        Some(Done::Deleted(..)) => words.get(Text::Deleted).into(),
        Some(Done::Restored(restored)) => {
            damaged += restored.damaged;
            counted(if restored.games == 0 { Text::NothingNew } else { Text::Restored }, restored.games)
        }
        Some(Done::Refused(error)) => {
            let cause = match error {
                FileError::Unreadable => Text::FileUnreadable,
                FileError::TooLarge => Text::FileTooLarge,
                FileError::NotOurs => Text::FileNotOurs,
                FileError::Newer => Text::FileNewer,
                FileError::CutShort => Text::FileCutShort,
            };
            words.fill(Text::BadFile, &[("cause", &words.get(cause))])
        }
        None if app.list.games.is_empty() => words.get(Text::NoGames).into(),
        None if app.list.games.len() >= MAX_GAMES => counted(Text::ListFull, MAX_GAMES),
        None => String::new(),
    };
    if damaged > 0 {
        words.append(&mut said, &counted(Text::SomeDamaged, damaged));
    }
    said
}

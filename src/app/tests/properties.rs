//! Seeded random sequences of actions, in several tabs on two devices.

use std::collections::BTreeMap;

use tictac_engine::Rng;
use tictac_rules::Mark;

use super::*;
use crate::format::link::{self, Link};
use crate::format::record;
use crate::keyword::Keyword;
use crate::session::{Column, Name, Stake};

fn any<K: Keyword>(rng: &mut Rng) -> K {
    rng.pick(K::ALL).unwrap().0
}

fn any_round(rng: &mut Rng, longest_side: usize) -> Round {
    let mut side = || 3 + rng.below(longest_side - 2) as u8;
    let (columns, rows) = (side(), side());
    let line = (3 + rng.below(4) as u8).min(columns.max(rows));
    let mut game = Game::new(Rules::new(columns, rows, line).unwrap());
    for _ in 0..rng.below(game.rules().area() + 1) {
        if let Some(square) = rng.pick(&game.position().legal_moves()) {
            game.play(square).unwrap();
        }
    }
    Round::new(Name::random(rng), game, Setup { opponent: any(rng), you: any(rng), strength: any(rng) })
}

/// `links` are those that have been sent so far, and `games` those on the tab's device.
fn any_action(rng: &mut Rng, links: &[String], games: &[Round]) -> Action {
    let listed = |rng: &mut Rng| games.get(rng.below(games.len())).map(|round| round.name.clone());
    let some = match rng.below(120) {
        0..=2 => Some(Action::Restart),
        3..=4 => Some(Action::Choose(Choice::Opponent(any(rng)))),
        5..=6 => Some(Action::Choose(Choice::Opponent(Opponent::Link))),
        7 => Some(Action::Choose(Choice::Side(any(rng)))),
        8 => Some(Action::Choose([Choice::Turns, Choice::Values][rng.below(2)](any(rng)))),
        9 => Some(Action::Open(link::write(&any_round(rng, 3)))),
        10 => Some(Action::Quit),
        11..=17 => Some(Action::Undo),
        18..=22 => Some(Action::Redo),
        23..=34 => links.get(links.len().saturating_sub(1 + rng.below(4))).cloned().map(Action::Open),
        35 => links.get(rng.below(links.len())).cloned().map(Action::Open),
        36..=39 => listed(rng).map(|name| Action::Games(GamesRequest::Choose(name))),
        40..=43 => Some(Action::Coach(Request::Review)),
        44..=45 => Some(Action::Coach(Request::Step(Step::GoTo(rng.below(10))))),
        46 => Some(Action::Coach(Request::Step(Step::Show(
            rng.pick(&[Aspect::Punishment, Aspect::Answer]).unwrap(),
        )))),
        47 => Some(Action::Coach(rng.pick(&[Request::Hint, Request::Stop]).unwrap())),
        48..=49 => Some(Action::TryAgain),
        50 => Some(Action::Open(format!("puzzle={}", 1 + rng.below(44)))),
        51..=54 => Some(Action::Puzzles(PuzzleRequest::Leave)),
        _ => None,
    };
    some.unwrap_or_else(|| Action::Play(Square::at(rng.below(3) as u8, rng.below(3) as u8)))
}

/// The results that a device should have counted, worked out from watching its list of games: for each table
/// and family of games, the version that counts and its column.
#[derive(Default)]
struct Referee(BTreeMap<(String, String), (Name, Column)>);

impl Referee {
    fn watch(&mut self, before: &[Round], after: &[Round]) {
        for round in after {
            let key = (record::write_table(round.table()), round.name.family().to_owned());
            let was_over = before.iter().any(|old| old.name == round.name && old.is_over());
            match round.ending() {
                Some(column) if !was_over && round.stake == Stake::Played => {
                    self.0.entry(key).or_insert((round.name.clone(), column));
                }
                None if self.0.get(&key).is_some_and(|(name, _)| *name == round.name) => {
                    _ = self.0.remove(&key)
                }
                _ => {}
            }
        }
    }

    fn score(&self, table: Table) -> [u32; 3] {
        let results = || self.0.iter().filter(|((counted, _), _)| *counted == record::write_table(table));
        [Column::Won, Column::Tied, Column::Lost]
            .map(|column| results().filter(|(_, result)| result.1 == column).count() as u32)
    }
}

/// Every game is still there as it was, unless this tab was showing just that and changed it, or a link took it on.
fn assert_nothing_lost(before: &[Round], after: &[Round], shown: &Round, action: &Action) {
    for old in before {
        let is_shown = old == shown || (old.name == shown.name && old.setup.opponent == Opponent::Link);
        match (after.iter().find(|new| new.name == old.name), action) {
            (None, Action::Quit) => assert_eq!(old.name, shown.name),
            (None, _) => panic!("{action:?} lost {old:?}"),
            (Some(new), _) if new == old => {}
            (Some(new), Action::Open(_)) => assert!(new.game.moves().starts_with(old.game.moves())),
            (Some(_), Action::Play(_) | Action::Undo | Action::Redo) => {
                assert!(is_shown, "{action:?} changed {old:?}")
            }
            (Some(_), _) => panic!("{action:?} changed {old:?}"),
        }
    }
}

#[test]
fn no_game_is_lost_and_every_score_equals_the_results_that_it_counted() {
    let (mut counted, mut by_link, mut beside) = (0, 0, 0);
    for seed in 0..80 {
        let (mut rng, mut links) = (Rng::new(seed), Vec::new());
        let (devices, mut referees) = ([Device::default(), Device::other()], <[Referee; 2]>::default());
        let mut tabs: Vec<_> = (0..4).map(|index| devices[index % 2].open()).collect();
        // A link that has just been sent is usually opened on the other device, and answered.
        let (mut index, mut answering) = (0, Vec::new());
        for _ in 0..400 {
            index = if answering.is_empty() && rng.below(4) == 0 { rng.below(4) } else { index };
            let (device, referee, tab) = (&devices[index % 2], &mut referees[index % 2], &mut tabs[index]);
            let before = device.games();
            if rng.below(30) == 0 {
                *tab = device.open();
            }
            let shown = tab.own_round().clone();
            let action = match answering.pop() {
                Some(Some(link)) => Action::Open(link),
                Some(None) => {
                    rng.pick(&tab.game().position().legal_moves()).map_or(Action::Resume, Action::Play)
                }
                None => any_action(&mut rng, &links, &before),
            };
            tab.act(action.clone());
            if tab.round().setup.opponent == Opponent::Link && tab.round().undo_target().is_some() {
                links.extend(tab.act(Action::Share));
                if matches!(action, Action::Play(_)) && rng.below(8) > 0 {
                    (index, answering) =
                        ((index + 1 + 2 * rng.below(2)) % 4, vec![None, links.last().cloned()]);
                }
            }

            let after = device.games();
            assert_nothing_lost(&before, &after, &shown, &action);
            if matches!(action, Action::Play(_)) && tab.own_round().game != shown.game {
                assert!(after.contains(tab.own_round()), "seed {seed}");
            }
            // Sharing a game that another tab has quit stores it again, but that is no new result. Its link is.
            let removed = Some(shown.clone())
                .filter(|_| !matches!(action, Action::Open(_)))
                .filter(|shown| after.contains(shown) && before.iter().all(|old| old.name != shown.name));
            referee.watch(&[before, removed.into_iter().collect()].concat(), &after);
            if action == Action::Quit {
                referee.0.retain(|(table, _), _| *table != record::write_table(shown.table()));
            }
            for table in after.iter().chain([&shown]).map(Round::table) {
                assert_eq!(
                    device.library().score(table).total(),
                    referee.score(table),
                    "seed {seed}, {action:?}"
                );
            }
            tab.act(Action::Resume);
            assert_eq!(
                (tab.score(), tab.own_round().computer_to_move()),
                (referee.score(tab.own_round().table()), None)
            );
            tab.screen();
        }
        counted += referees[0].0.len();
        by_link += referees[0].0.keys().filter(|(table, _)| table.ends_with("link")).count();
        beside += devices[0].games().iter().filter(|round| round.name.as_str().contains('-')).count();
    }
    assert!(counted > 150 && by_link > 50 && beside > 5, "{counted}, {by_link}, {beside}");
}

#[test]
fn any_game_on_any_board_survives_a_link_and_a_save() {
    let mut rng = Rng::new(3);
    for _ in 0..300 {
        let mut round = any_round(&mut rng, 20);
        let (you, name) = match round.setup.opponent {
            Opponent::Computer(_) => (round.setup.you, None),
            Opponent::Friend => (Mark::X, None),
            Opponent::Link => (round.setup.you.other(), Some(round.name.clone())),
        };
        let expected = Link { game: round.game.clone(), setup: Setup { you, ..round.setup }, name };
        assert_eq!(link::read(&link::write(&round)), Ok(Some(expected)));

        round.given = rng.below(round.given + 1);
        round.game.seek(round.given + rng.below(round.game.moves().len() - round.given + 1));
        round.stake = any(&mut rng);
        assert_eq!(record::read_game(&round.name, &record::write_game(rng.bits(), &round)), Some(round));
    }
}

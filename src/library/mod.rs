//! The games, scores and options that are saved on this device. Each is a record of its own, and each is read
//! again before it is changed, so a tab writes only what it changed. `docs/formats.md` lists the records.

mod list;
mod merge;
mod progress;
mod upgrade;

pub use list::MAX_GAMES;
pub use merge::{Arrival, Restored};

use crate::format::fields::Fields;
use crate::format::record;
use crate::keyword::Keyword;
use crate::session::{Column, Name, Opponent, Options, Round, Score, Table};
use crate::storage::{Records, Store, Write};

const GAME: &str = "2:game:";
const SCORE: &str = "2:score:";
const OPTION: &str = "2:option:";
const SUGGESTED: &str = "2:suggested:";
pub const CURRENT: &str = "2:current";

/// Stands for a name that is absent.
const NONE: &str = "-";

pub struct Library {
    records: Records,
    /// The latest time that this tab has given a game.
    latest: u64,
}

/// What a reload opens.
pub enum Current {
    None,
    Damaged,
    /// With the name of the game that it replaced.
    Game(Round, Option<Name>),
}

impl Library {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { records: Records { store, unsaved: Vec::new() }, latest: 0 }
    }

    /// What is still to be written, in order.
    pub fn unsaved(&mut self) -> &mut Vec<Write> {
        &mut self.records.unsaved
    }

    /// A damaged game is left where it is, and is never returned.
    pub fn game(&self, name: &Name) -> Option<Round> {
        record::read_game(name, &self.game_record(name)?)
    }

    fn game_record(&self, name: &Name) -> Option<String> {
        self.records.get(&format!("{GAME}{name}"))
    }

    /// Stores a game as the newest.
    pub fn put_game(&mut self, round: &Round) {
        let now = self.tick();
        self.put_game_at(now, round);
    }

    fn put_game_at(&mut self, changed: u64, round: &Round) {
        self.records.set(&format!("{GAME}{}", round.name), Some(record::write_game(changed, round)));
    }

    /// The time, moved on if need be so that no two changes share it.
    fn tick(&mut self) -> u64 {
        self.latest = self.records.store.now().max(self.latest + 1);
        self.latest
    }

    pub fn remove_game(&mut self, name: &Name) {
        self.records.set(&format!("{GAME}{name}"), None);
    }

    pub fn score(&self, table: Table) -> Score {
        record::read_score(&self.records.get(&score_key(table)).unwrap_or_default())
    }

    pub fn change_score(&mut self, table: Table, change: &dyn Fn(&mut Score)) {
        let mut score = self.score(table);
        change(&mut score);
        let text = Some(record::write_score(&score)).filter(|text| !text.is_empty());
        if text != self.records.get(&score_key(table)) {
            self.records.set(&score_key(table), text);
        }
    }

    /// Puts a game's result in its score, or with `None`, takes it out.
    pub fn count(&mut self, round: &Round, result: Option<Column>) {
        self.change_score(round.table(), &|score| {
            score.remove(&round.name);
            result.inspect(|column| score.add(&round.name, column.counts()));
        });
    }

    /// An option that is absent or unknown has its usual value.
    pub fn options(&self) -> Options {
        let get = |name| self.records.get(&format!("{OPTION}{name}")).unwrap_or_default();
        Options {
            marks: Keyword::from_keyword(&get("marks")).unwrap_or_default(),
            squares: Keyword::from_keyword(&get("squares")).unwrap_or_default(),
            numbers: Keyword::from_keyword(&get("numbers")).unwrap_or_default(),
            language: Some(get("language")).filter(|tag| !tag.is_empty()),
            values: Keyword::from_keyword(&get("values")).unwrap_or_default(),
            side: Keyword::from_keyword(&get("side")),
            strength: Keyword::from_keyword(&get("strength")),
            turns: Keyword::from_keyword(&get("turns")).unwrap_or_default(),
            sound: Keyword::from_keyword(&get("sound")).unwrap_or_default(),
        }
    }

    /// Stores the options in which `after` differs from `before`.
    pub fn change_options(&mut self, before: &Options, after: &Options) {
        for ((name, old), (_, new)) in option_values(before).into_iter().zip(option_values(after)) {
            if old != new {
                self.records.set(&format!("{OPTION}{name}"), new.map(String::from));
            }
        }
    }

    /// Notes that an opponent is being suggested. Returns whether that is for the first time.
    pub fn suggest(&mut self, opponent: Opponent) -> bool {
        let key = format!("{SUGGESTED}{}", opponent.keyword());
        let first = self.records.get(&key).is_none();
        if first {
            self.records.set(&key, Some(true.keyword().into()));
        }
        first
    }

    pub fn current(&self) -> Current {
        let Some(text) = self.records.get(CURRENT) else { return Current::None };
        let mut fields = Fields::new(&text, '\n');
        let (replaced, name) = (fields.word().and_then(Name::read), fields.word().and_then(Name::read));
        let Some(name) = name else { return Current::None };
        match self.game_record(&name).or_else(|| fields.word().map(String::from)) {
            Some(record) => record::read_game(&name, &record)
                .map_or(Current::Damaged, |round| Current::Game(round, replaced)),
            None => Current::None,
        }
    }

    /// A blank game is not listed, so it is stored here and nowhere else.
    pub fn put_current(&mut self, round: &Round, replaced: Option<&Name>) {
        let mut text = format!("{}\n{}", replaced.map_or(NONE, Name::as_str), round.name);
        if round.is_blank() {
            text = format!("{text}\n{}", record::write_game(0, round));
        }
        self.records.set(CURRENT, Some(text));
    }
}

fn score_key(table: Table) -> String {
    format!("{SCORE}{}", record::write_table(table))
}

fn option_values(options: &Options) -> [(&str, Option<&str>); 9] {
    [
        ("marks", Some(options.marks.keyword())),
        ("squares", Some(options.squares.keyword())),
        ("numbers", Some(options.numbers.keyword())),
        ("language", options.language.as_deref()),
        ("values", Some(options.values.keyword())),
        ("side", options.side.map(Keyword::keyword)),
        ("strength", options.strength.map(Keyword::keyword)),
        ("turns", Some(options.turns.keyword())),
        ("sound", Some(options.sound.keyword())),
    ]
}

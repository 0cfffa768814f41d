//! A whole session as lines of words. It is checked whole: one fault, and none of it is used.

use std::fmt::{Display, Write};
use std::str::Split;

use super::{read_number, read_rules, read_size, write_size};
use crate::keyword::Keyword;
use crate::session::{History, Options, Receipt, Round, Score, Scores, Session, Setup, Table};
use tictac_rules::Game;

const VERSION: u32 = 1;

/// Stands for a value that is absent.
const NONE: &str = "-";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveError {
    Damaged,
    /// A later version of the game wrote it.
    Newer,
}

pub fn write(session: &Session) -> String {
    let Session { history, scores, options } = session;
    let mut out = Writer(format!("tictac {VERSION}\noptions"));
    out.words(&[
        &options.marks.keyword(),
        &options.language.as_deref().unwrap_or(NONE),
        &options.values.keyword(),
    ]);
    for Score { table, counts: [won, tied, lost], receipts } in &scores.0 {
        out.line("score", *table);
        out.words(&[won, tied, lost]);
        receipts.iter().for_each(|id| out.words(&[id]));
    }
    for round in history.rounds() {
        let Round { setup, game, given, retry, receipt } = round;
        out.line("round", round.table());
        out.words(&[
            &setup.you.keyword(),
            &setup.alternate.keyword(),
            &retry.keyword(),
            given,
            &game.moves().len(),
        ]);
        out.words(&[receipt.as_ref().map_or(&NONE, |receipt| &receipt.id)]);
        game.record().iter().for_each(|square| out.words(&[square]));
    }
    _ = write!(out.0, "\ncurrent {}\n", history.index());
    out.0
}

struct Writer(String);

impl Writer {
    fn line(&mut self, kind: &str, Table { rules, opponent }: Table) {
        _ = write!(self.0, "\n{kind}");
        self.words(&[&write_size(rules), &rules.line(), &opponent.keyword()]);
    }

    fn words(&mut self, words: &[&dyn Display]) {
        for word in words {
            _ = write!(self.0, " {word}");
        }
    }
}

pub fn read(text: &str) -> Result<Session, SaveError> {
    let mut lines = text.split('\n').map(|line| Reader(line.split(' ')));
    match lines.next().and_then(|mut line| line.tagged("tictac")?.number()) {
        Some(VERSION) => read_session(&mut lines).ok_or(SaveError::Damaged),
        Some(version) if version > VERSION => Err(SaveError::Newer),
        _ => Err(SaveError::Damaged),
    }
}

fn read_session<'a>(lines: &mut impl Iterator<Item = Reader<'a>>) -> Option<Session> {
    let options = lines.next()?.tagged("options")?.options()?;
    let (mut scores, mut rounds) = (Scores::default(), Vec::new());
    loop {
        let mut line = lines.next()?;
        match line.word()? {
            "score" => scores.insert(line.score()?)?,
            "round" => rounds.push(line.round()?),
            "current" => {
                let history = History::restore(rounds, line.number()? as usize)?;
                // The last line break shows that nothing was cut off.
                let whole =
                    line.word().is_none() && lines.next()?.word()?.is_empty() && lines.next().is_none();
                return whole.then_some(Session { history, scores, options });
            }
            _ => return None,
        }
    }
}

/// The words that remain of one line.
struct Reader<'a>(Split<'a, char>);

impl<'a> Reader<'a> {
    fn word(&mut self) -> Option<&'a str> {
        self.0.next()
    }

    fn tagged(&mut self, tag: &str) -> Option<&mut Self> {
        (self.word()? == tag).then_some(self)
    }

    fn number(&mut self) -> Option<u32> {
        read_number(self.word()?)
    }

    fn keyword<K: Keyword>(&mut self) -> Option<K> {
        K::from_keyword(self.word()?)
    }

    fn table(&mut self) -> Option<Table> {
        let rules = read_rules(read_size(self.word()?)?, self.word()?)?;
        Some(Table { rules, opponent: self.keyword()? })
    }

    fn options(&mut self) -> Option<Options> {
        let marks = self.keyword()?;
        let language = match self.word()? {
            NONE => None,
            tag => Some(tag.into()),
        };
        let values = self.keyword()?;
        self.word().is_none().then_some(Options { marks, language, values })
    }

    fn score(&mut self) -> Option<Score> {
        let (table, counts) = (self.table()?, [self.number()?, self.number()?, self.number()?]);
        let mut receipts = Vec::new();
        while let Some(id) = self.word() {
            receipts.push(read_number(id)?);
        }
        Some(Score { table, counts, receipts })
    }

    fn round(&mut self) -> Option<Round> {
        let Table { rules, opponent } = self.table()?;
        let mut round =
            Round::new(rules, Setup { opponent, you: self.keyword()?, alternate: self.keyword()? });
        round.retry = self.keyword()?;
        round.given = self.number()? as usize;
        let (shown, receipt) = (self.number()? as usize, self.word()?);
        round.game = self.game(round.game, shown).filter(|_| round.given <= shown)?;
        if receipt != NONE {
            round.receipt = Some(Receipt { id: read_number(receipt)?, column: round.result()? });
        }
        Some(round)
    }

    fn game(&mut self, mut game: Game, shown: usize) -> Option<Game> {
        while let Some(name) = self.word() {
            game.play(name.parse().ok()?).ok()?;
        }
        game.seek(shown).then_some(game)
    }
}

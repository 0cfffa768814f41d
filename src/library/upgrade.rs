//! Carrying a save of format 1 over. The old record stays where it is, and a tab of an old build may go on
//! changing it. So a copy is kept of what was last carried over, and each time only the difference is taken.

use std::iter::zip;

use tictac_engine::Rng;

use super::Library;
use crate::format::v1::{self, OldRound, Save, SaveError};
use crate::session::{Counts, Name, Table};

/// The fingerprint of the old slots, the names given to the rounds, and the text of the save, each after a
/// line break.
const CARRIED: &str = "2:carried";

impl Library {
    /// Format 1 used the first of its numbered slots that was empty or readable.
    fn old_slots(&self) -> Vec<String> {
        (1_usize..).map_while(|slot| self.records.get(&slot.to_string())).collect()
    }

    /// Whether there is an old save that has not been carried over as it now stands.
    pub fn needs_upgrade(&self) -> bool {
        let slots = self.old_slots();
        let done = |carried: String| carried.starts_with(&format!("{}\n", fingerprint(&slots)));
        !slots.is_empty() && !self.records.get(CARRIED).is_some_and(done)
    }

    /// Every name comes from the old save itself, so two tabs that do this at once agree.
    pub fn upgrade(&mut self) -> Result<(), SaveError> {
        let (slots, carried) = (self.old_slots(), self.records.get(CARRIED).unwrap_or_default());
        let mut lines = carried.splitn(3, '\n').skip(1);
        let (mut names, mut text) =
            (lines.next().unwrap_or_default().to_owned(), lines.next().unwrap_or_default());

        let mut outcome = Ok(());
        for slot in &slots {
            outcome = v1::read(slot).map(|save| {
                let before = v1::read(text).unwrap_or_default();
                let known = zip(names.split(' ').filter_map(Name::read), &before.rounds).collect();
                let given = self.carry(&before, known, &save, &mut Rng::new(fingerprint(&slots)));
                (names, text) = (given.iter().map(Name::as_str).collect::<Vec<_>>().join(" "), slot);
            });
            if outcome.is_ok() {
                break;
            }
        }
        // This is written last, so if storage fills up, it is all tried again.
        self.records.set(CARRIED, Some(format!("{}\n{names}\n{text}", fingerprint(&slots))));
        outcome
    }

    /// `known` has the rounds of `before` with their names. Returns the names of the rounds of `save`.
    fn carry(
        &mut self,
        before: &Save,
        mut known: Vec<(Name, &OldRound)>,
        save: &Save,
        rng: &mut Rng,
    ) -> Vec<Name> {
        let unchanged: Vec<_> =
            save.rounds.iter().map(|round| take(&mut known, |old| old == round)).collect();
        let mut names = Vec::new();
        // The results that are counted under their games' names, and so must not be carried over in bulk too.
        let mut named: Vec<(Table, Counts)> = Vec::new();
        for (old, unchanged) in zip(&save.rounds, unchanged) {
            if let Some((name, _)) = unchanged {
                names.push(name);
                continue;
            }
            let earlier = take(&mut known, |earlier| is_same_game(earlier, old));
            let mut round =
                old.named(earlier.as_ref().map_or_else(|| Name::random(rng), |(name, _)| name.clone()));
            let untouched =
                earlier.as_ref().is_some_and(|(name, old)| self.game(name) == Some(old.named(name.clone())));
            if !round.is_blank() {
                let now = self.tick();
                if untouched {
                    self.put_game_at(now, &round);
                } else {
                    round.name = self.merge(now, &round).0.name;
                }
            }
            let was_counted = earlier.is_some_and(|(_, earlier)| earlier.counted);
            match round.ending().filter(|_| old.counted) {
                Some(column) if !was_counted => {
                    self.change_score(round.table(), &|score| score.add(&round.name, column.counts()));
                    named.push((round.table(), column.counts()));
                }
                None if was_counted && untouched => self.count(&round, None),
                _ => {}
            }
            names.push(round.name);
        }

        let bulk = Name::random(rng);
        for &(table, mut counts) in &save.scores {
            for (_, counted) in before.scores.iter().chain(&named).filter(|score| score.0 == table) {
                counts = [0, 1, 2].map(|column| counts[column].saturating_sub(counted[column]));
            }
            if counts != [0; 3] {
                self.change_score(table, &|score| score.add(&bulk, counts));
            }
        }
        self.change_options(&before.options, &save.options);
        let replaced =
            zip(&save.rounds, &names).take(save.current).rfind(|(old, _)| !old.game.record().is_empty());
        self.put_current(
            &save.rounds[save.current].named(names[save.current].clone()),
            replaced.map(|(_, name)| name),
        );
        names
    }
}

fn take<'a>(
    known: &mut Vec<(Name, &'a OldRound)>,
    test: impl Fn(&OldRound) -> bool,
) -> Option<(Name, &'a OldRound)> {
    known.iter().position(|(_, round)| test(round)).map(|index| known.remove(index))
}

/// Whether `later` is `earlier` with moves added, undone or redone. A finished game that has dropped out of the
/// old history is not continued by a new one that happens to begin alike, since that has fewer moves.
fn is_same_game(earlier: &OldRound, later: &OldRound) -> bool {
    let start = |round: &OldRound| (round.setup, round.game.rules(), round.given);
    start(earlier) == start(later) && later.game.record().starts_with(earlier.game.record())
}

/// FNV-1a.
fn fingerprint(slots: &[String]) -> u64 {
    let bytes = slots.iter().flat_map(|slot| slot.bytes().chain([0]));
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

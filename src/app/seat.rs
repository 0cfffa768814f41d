//! The game that this tab has on its board, the way back to the one before, and keeping it saved.

use tictac_engine::Rng;

use crate::library::Library;
use crate::session::{Counts, Name, Opponent, Round};

/// The game that Undo or Redo leads to, once it runs out of moves.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Neighbour {
    None,
    /// The game that this one replaced.
    Replaced(Name),
    /// The game that Undo has come back from, and how many moves this one had on the board then.
    Successor(Round, usize),
}

pub struct Seat {
    pub round: Round,
    pub score: Counts,
    neighbour: Neighbour,
    /// The game as the library had it when this tab last looked. A blank one is not there.
    stored: Option<Round>,
    /// The game as it stood after the last action, or `None` if it has only just been put on the board.
    seen: Option<Round>,
}

impl Seat {
    /// A seat with nothing new to save.
    pub fn resume(round: Round, replaced: Option<Name>, library: &Library) -> Self {
        Self {
            score: library.score(round.table()).total(),
            neighbour: replaced.map_or(Neighbour::None, Neighbour::Replaced),
            stored: library.game(&round.name),
            seen: Some(round.clone()),
            round,
        }
    }

    /// Puts another game on the board. The present one stays in the library.
    pub fn open(&mut self, round: Round, library: &Library) {
        let replaced = match &self.neighbour {
            _ if self.stored.is_some() && self.round.name != round.name => Some(self.round.name.clone()),
            Neighbour::Replaced(name) if *name != round.name => Some(name.clone()),
            Neighbour::None | Neighbour::Replaced(_) | Neighbour::Successor(..) => None,
        };
        *self = Self { seen: None, ..Self::resume(round, replaced, library) };
    }

    pub fn forget_neighbour(&mut self) {
        self.neighbour = Neighbour::None;
    }

    /// A person's move drops what could be redone.
    pub fn forget_successor(&mut self) {
        if let Neighbour::Successor(..) = self.neighbour {
            self.forget_neighbour();
        }
    }

    /// Whether Undo would bring back the game that this one replaced.
    pub fn can_go_back(&self) -> bool {
        matches!(self.neighbour, Neighbour::Replaced(_)) && self.round.is_at_start()
    }

    /// Returns whether it went: the game may have been deleted since.
    pub fn go_back(&mut self, library: &Library) -> bool {
        let Neighbour::Replaced(name) = std::mem::replace(&mut self.neighbour, Neighbour::None) else {
            return false;
        };
        let Some(replaced) = library.game(&name) else { return false };
        let (successor, shown) = (self.round.clone(), replaced.game.moves().len());
        self.open(replaced, library);
        self.neighbour = Neighbour::Successor(successor, shown);
        true
    }

    /// The game that Redo would return to.
    pub fn successor(&self, library: &Library) -> Option<Round> {
        match &self.neighbour {
            Neighbour::Successor(round, shown) if *shown <= self.round.game.moves().len() => {
                library.game(&round.name).or_else(|| round.is_blank().then(|| round.clone()))
            }
            Neighbour::None | Neighbour::Replaced(_) | Neighbour::Successor(..) => None,
        }
    }

    /// Takes up another tab's changes to a game in which this tab has no say: one by link, of which there is only
    /// one, or one that is waiting for the computer. Returns whether there were any.
    pub fn follow(&mut self, library: &Library) -> bool {
        let shared = self.round.setup.opponent == Opponent::Link || self.round.computer_to_move().is_some();
        let theirs = shared.then(|| library.game(&self.round.name)).flatten();
        let Some(theirs) = theirs.filter(|theirs| self.stored.as_ref() != Some(theirs)) else { return false };
        (self.stored, self.seen) = (Some(theirs.clone()), Some(theirs.clone()));
        self.round = theirs;
        true
    }

    /// Stores what has changed, and counts or takes back the result. If another tab has played on in the same
    /// game, this one's becomes a game of its own.
    pub fn save(&mut self, library: &mut Library, rng: &mut Rng) {
        if self.seen.as_ref() == Some(&self.round) {
            return;
        }
        if !self.round.is_blank() || self.stored.is_some() {
            self.store(library, rng);
        }
        let replaced = if let Neighbour::Replaced(name) = &self.neighbour { Some(name) } else { None };
        library.put_current(&self.round, replaced);
        self.seen = Some(self.round.clone());
    }

    /// Stores the game, even if it is blank.
    pub fn store(&mut self, library: &mut Library, rng: &mut Rng) {
        let theirs = library.game(&self.round.name);
        if theirs.as_ref() != Some(&self.round) {
            if theirs.is_some() && theirs != self.stored {
                (self.round.name, self.stored) = (Name::random(rng), None);
            }
            library.put_game(&self.round);
            if self.stored.as_ref().and_then(Round::result) != self.round.result() {
                library.count(&self.round, self.round.result());
                self.score = library.score(self.round.table()).total();
            }
        }
        self.stored = Some(self.round.clone());
    }
}

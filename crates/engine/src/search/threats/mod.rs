//! A prover for wins by continuous threats, by depth-first proof-number search.
//!
//! A threat is any move after which the attacker could win by continuous fours, so open threes are among them. The
//! prover may overlook an attack, but never a defence. It leaves out only moves that provably do not touch the chain
//! of fours: those off its squares that give the defender no four of its own at any point along it.

mod standing;
#[cfg(test)]
mod tests;

use tictac_rules::Mark;

use super::board::{Board, Spot};
use super::cells::SPOTS;
use super::evaluator::Move;
use super::fours::Chain;
use super::moves::{self, Pressure};
use super::pattern::Pattern;
use super::threat::Threat;
use crate::budget::{Budget, Spent};
use crate::table::Table;
use standing::{Child, NEVER, Standing};

const LONGEST_CHAIN: i32 = 12;

/// A win within so many moves of the attacker's, and the best move for the side to move.
#[derive(Clone, Copy, Debug)]
pub struct Proof {
    pub moves: u8,
    pub best: Spot,
}

/// What the prover keeps from one attempt to the next.
pub struct Memory {
    table: Table<Standing>,
    /// For each move, the reply that last proved a win. Lines that differ by some idle fours are won alike.
    replies: Box<[u16; SPOTS]>,
}

impl Memory {
    pub fn new(bytes: usize) -> Self {
        Self { table: Table::at_most(bytes), replies: Box::new([0; SPOTS]) }
    }

    pub fn forget(&mut self) {
        self.table.forget();
        self.replies.fill(0);
    }
}

/// Tries to prove that `attacker` wins, whoever is to move. After an error, the board must be loaded again.
pub fn prove(
    board: &mut Board,
    memory: &mut Memory,
    attacker: Mark,
    budget: &mut Budget,
) -> Result<Option<Proof>, Spent> {
    let mut prover = Prover {
        board,
        memory,
        attacker,
        budget,
        children: Vec::new(),
        moves: Vec::new(),
        fours: Vec::new(),
    };
    let standing = prover.search(0, NEVER, NEVER)?;
    Ok(standing.is_won().then_some(Proof { moves: standing.moves, best: standing.best.into() }))
}

struct Prover<'a, 'b> {
    board: &'a mut Board,
    memory: &'a mut Memory,
    attacker: Mark,
    budget: &'a mut Budget<'b>,
    /// The moves of all the positions being searched, end to end.
    children: Vec<Child>,
    moves: Vec<Move>,
    fours: Vec<Spot>,
}

impl Prover<'_, '_> {
    /// Works on the position that `last` has led to, until one of its estimates reaches its limit.
    fn search(&mut self, last: Spot, success_limit: u16, failure_limit: u16) -> Result<Standing, Spent> {
        self.budget.tick()?;
        let (attacking, start) = (self.board.turn == self.attacker, self.children.len());
        let standing = match if attacking { self.list_attacks() } else { self.list_defences() } {
            Err(settled) => settled,
            Ok(unlisted) => {
                self.add_children(last, attacking);
                loop {
                    let (standing, index, second) =
                        Standing::of(&self.children[start..], attacking, unlisted);
                    if standing.success >= success_limit || standing.failure >= failure_limit {
                        break standing;
                    }
                    // The best child gets a good lead on the second, so that the search does not dither between them.
                    let Child { spot, standing: child, toll } = self.children[start + index];
                    let lead = second.saturating_add(second / 2 + 2).min(success_limit);
                    let lead = if lead == NEVER { lead } else { lead - toll };
                    let room = (failure_limit - standing.failure).saturating_add(child.success);
                    self.board.play(spot);
                    self.children[start + index].standing = self.search(spot, room, lead)?;
                    self.board.take_back(spot);
                }
            }
        };
        self.children.truncate(start);
        if attacking && standing.is_won() {
            self.memory.replies[last % SPOTS] = standing.best;
        }
        self.memory.table.put(self.board.hash ^ self.attacker as u64, standing);
        Ok(standing)
    }

    /// Makes children of the listed moves.
    fn add_children(&mut self, last: Spot, attacking: bool) {
        let Some(top) = self.moves.iter().map(|candidate| candidate.promise).max() else { return };
        let has_choice = attacking && Pressure::on(self.board) != Pressure::Four;
        let score = has_choice.then(|| self.board.evaluate());
        let reply = usize::from(self.memory.replies[last % SPOTS]);
        for &Move { spot, promise } in &self.moves {
            let mut child =
                Child::new(spot, attacking, if spot == reply { 0 } else { top - promise + 16 }, score);
            let known = self.memory.table.get(self.board.hash ^ self.board.key(spot) ^ self.attacker as u64);
            child.standing = known.unwrap_or(child.standing);
            self.children.push(child);
        }
    }

    /// Lists the moves that may be threats. The error is the standing of a position that needs no search.
    fn list_attacks(&mut self) -> Result<u8, Standing> {
        let (board, me) = (&mut *self.board, self.attacker);
        if board.count(me, Threat::Five) > 0 {
            return Err(Standing::settled(
                true,
                Some(1),
                board.first_four(me, Threat::Five).expect("a four"),
            ));
        } else if (Chain { board, fours: &mut self.fours }).find(LONGEST_CHAIN) {
            return Err(Standing::settled(
                true,
                Some(self.fours.len() + 1),
                self.fours[self.fours.len() - 1],
            ));
        }
        self.moves.clear();
        match Pressure::on(board) {
            Pressure::None => {
                // A mere two can be a threat only if there are fours to make more of it.
                let least = if board.first_four(me, Threat::Four).is_some() {
                    Pattern::OpenTwo
                } else {
                    Pattern::Three
                };
                let spots = board.spots.iter().filter(|&&spot| board.shape(spot, me) >= least);
                self.moves.extend(spots.map(|&spot| Move { spot, promise: 0 }));
                board.rate(&mut self.moves);
            }
            pressure => moves::generate(board, pressure, &mut self.moves),
        }
        Ok(0)
    }

    /// Lists every move that could stop the threat. Any other loses within the number of moves that is returned.
    fn list_defences(&mut self) -> Result<u8, Standing> {
        let (board, attacker) = (&mut *self.board, self.attacker);
        let holds = Err(Standing::settled(false, None, 0));
        self.moves.clear();
        if board.count(attacker.other(), Threat::Five) > 0 {
            return holds;
        } else if board.count(attacker, Threat::Five) > 0 {
            moves::generate(board, Pressure::Four, &mut self.moves);
            return Ok(1);
        }
        board.pass();
        let threatened = Chain { board, fours: &mut self.fours }.find(LONGEST_CHAIN);
        if threatened {
            touching(board, &self.fours, &mut self.moves);
        }
        board.pass();
        self.moves.retain(|candidate| board.is_free(candidate.spot));
        if !threatened {
            return holds;
        }
        board.rate(&mut self.moves);
        Ok(self.fours.len() as u8 + 1)
    }
}

/// Plays a chain of fours through, and adds the squares on which an extra mark of the defender's could change it.
fn touching(board: &mut Board, fours: &[Spot], list: &mut Vec<Move>) {
    let Some((&four, later)) = fours.split_last() else { return };
    let attacker = board.turn;
    let mut add = |spot| {
        if list.iter().all(|listed| listed.spot != spot) {
            list.push(Move { spot, promise: 0 });
        }
    };
    board.fours(attacker.other(), Threat::Four).chain([four]).for_each(&mut add);
    board.play(four);
    board.fours(attacker, Threat::Five).for_each(&mut add);
    if !later.is_empty() {
        let block = board.first_four(attacker, Threat::Five).expect("a four");
        board.play(block);
        touching(board, later, list);
        board.take_back(block);
    }
    board.take_back(four);
}

//! A prover for wins by continuous threats, by depth-first proof-number search.
//!
//! A threat is any move after which the attacker could win by continuous fours, so open threes are among them. The
//! prover may overlook an attack, but never a defence. It leaves out only moves that provably do not touch the chain
//! of fours: those off its squares that give the defender no four of its own at any point along it. Where a
//! chain rests on a foul or an open end, it plays every move to see.

mod standing;
#[cfg(test)]
mod tests;

use tictac_rules::{Mark, Position};

use super::board::{self, Board, Spot};
use super::cells::SPOTS;
use super::evaluator::Move;
use super::fours::Chain;
use super::moves::{self, Pressure};
use super::pattern::Pattern;
use super::threat::Threat;
use crate::budget::{Budget, Spent};
use crate::table::Table;
use crate::{Analysis, Rating, Value};
use standing::{Child, NEVER, Standing};

const LONGEST_CHAIN: i32 = 12;

/// A win within so many moves of the attacker's, and the best move for the side to move.
#[derive(Clone, Copy, Debug)]
pub struct Proof {
    pub moves: u8,
    pub best: Spot,
}

impl Proof {
    /// Lends a prover so many positions. One that runs out leaves its stones behind, so the board is then loaded again.
    pub fn seek(
        board: &mut Board,
        position: &Position,
        budget: &mut Budget,
        positions: u32,
        prover: impl FnOnce(&mut Board, &mut Budget) -> Result<Option<Self>, Spent>,
    ) -> Option<Self> {
        budget.lend(positions, |budget| prover(board, budget)).inspect_err(|_| board.load(position)).ok()?
    }

    /// With the attacker to move.
    pub fn analysis(self) -> Analysis {
        Analysis { rating: Rating::Proven(Value::Win(self.moves)), best: board::square(self.best) }
    }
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
        let standing = match if attacking { self.list_attacks() } else { self.list_defences()? } {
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
        let has_choice = attacking && self.board.five(self.attacker.other()).is_none();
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
        if let Some(five) = board.five(me) {
            return Err(Standing::settled(true, Some(1), five));
        } else if Chain::new(board, &mut self.fours).find(LONGEST_CHAIN) {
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
                let spots = board
                    .spots
                    .iter()
                    .filter(|&&spot| board.shape(spot, me) >= least && board.allows(spot, me));
                self.moves.extend(spots.map(|&spot| Move { spot, promise: 0 }));
                board.rate(&mut self.moves);
            }
            pressure => moves::generate_allowed(board, pressure, &mut self.moves),
        }
        Ok(0)
    }

    /// Lists every move that could stop the threat. Any other loses within the number of moves that is returned.
    fn list_defences(&mut self) -> Result<Result<u8, Standing>, Spent> {
        let (board, attacker) = (&mut *self.board, self.attacker);
        let holds = Ok(Err(Standing::settled(false, None, 0)));
        self.moves.clear();
        if board.five(attacker.other()).is_some() {
            return holds;
        } else if let Some(five) = board.five(attacker) {
            moves::generate(board, Pressure::Four(five), &mut self.moves);
            return Ok(Ok(1));
        }
        board.pass();
        let mut chain = Chain::new(board, &mut self.fours);
        let (threatened, is_delicate) = (chain.find(LONGEST_CHAIN), chain.is_delicate);
        if threatened && !is_delicate {
            touching(board, &self.fours, &mut self.moves);
        }
        board.pass();
        self.moves
            .retain(|candidate| board.is_free(candidate.spot) && board.allows(candidate.spot, board.turn));
        if !threatened {
            return holds;
        }
        let fours = if is_delicate { self.list_spoilers()? } else { self.fours.len() };
        self.board.rate(&mut self.moves);
        Ok(Ok(fours as u8 + 1))
    }

    /// Lists the moves after which no chain is found. Returns the length of the longest that is, a pass included.
    fn list_spoilers(&mut self) -> Result<usize, Spent> {
        let (board, mut longest) = (&mut *self.board, self.fours.len());
        for index in 0..board.spots.len() {
            let spot = board.spots[index];
            if board.is_free(spot) && board.allows(spot, board.turn) {
                self.budget.tick()?;
                board.play(spot);
                if !Chain::new(board, &mut self.fours).find(LONGEST_CHAIN) {
                    self.moves.push(Move { spot, promise: 0 });
                }
                longest = longest.max(self.fours.len());
                board.take_back(spot);
            }
        }
        Ok(longest)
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

//! A prover for wins by continuous threats, by depth-first proof-number search.
//!
//! A threat is any move after which the attacker could win by continuous fours, so open threes are among them. The
//! prover may overlook an attack, but never a defence. It leaves out only moves that provably do not touch the chain
//! of fours: those off its squares that give the defender no four of its own at any point along it.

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

const NEVER: u16 = u16::MAX;
const LONGEST_CHAIN: i32 = 12;

/// How a position stands for the side to move, who succeeds by winning if it attacks, and by holding if it defends.
#[derive(Clone, Copy)]
struct Standing {
    /// Estimates of the work that it would take to show success, and failure.
    success: u16,
    failure: u16,
    best: u16,
    /// Once the attacker is proven to win, the most moves of its own that this takes.
    moves: u8,
    attacking: bool,
}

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

impl Standing {
    fn settled(attacking: bool, won: Option<usize>, best: Spot) -> Self {
        let (success, failure) = if attacking == won.is_some() { (0, NEVER) } else { (NEVER, 0) };
        Self { success, failure, best: best as u16, moves: won.unwrap_or(0) as u8, attacking }
    }

    fn is_won(self) -> bool {
        (if self.attacking { self.success } else { self.failure }) == 0
    }
}

struct Prover<'a, 'b> {
    board: &'a mut Board,
    memory: &'a mut Memory,
    attacker: Mark,
    budget: &'a mut Budget<'b>,
    /// The moves of all the positions being searched, end to end, each with how it leaves the opponent.
    children: Vec<(Spot, Standing)>,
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
                    let (standing, index, second) = self.sum_up(start, attacking, unlisted);
                    if standing.success >= success_limit || standing.failure >= failure_limit {
                        break standing;
                    }
                    // The best child gets a good lead on the second, so that the search does not dither between them.
                    let (spot, child) = self.children[index];
                    let lead = second.saturating_add(second / 2 + 2).min(success_limit);
                    let room = (failure_limit - standing.failure).saturating_add(child.success);
                    self.board.play(spot);
                    self.children[index].1 = self.search(spot, room, lead)?;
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

    /// The position's standing, the index of its most promising child, and what the next best would take.
    fn sum_up(&self, start: usize, attacking: bool, unlisted: u8) -> (Standing, usize, u16) {
        let children = &self.children[start..];
        let (mut best, mut success, mut second, mut failure) = (0, NEVER, NEVER, 0u32);
        for (index, (_, child)) in children.iter().enumerate() {
            failure += u32::from(child.success);
            if child.failure < success {
                (best, success, second) = (index, child.failure, success);
            } else {
                second = second.min(child.failure);
            }
        }
        let failure = if success == 0 { NEVER } else { failure.min(u32::from(NEVER) - 1) as u16 };
        let mut standing = Standing { success, failure, best: 0, moves: unlisted, attacking };
        if let Some(&(spot, child)) = children.get(best).filter(|_| attacking) {
            (standing.best, standing.moves) = (spot as u16, child.moves.saturating_add(1));
        } else if let Some(&(spot, child)) = children.iter().max_by_key(|(_, child)| child.moves) {
            (standing.best, standing.moves) = (spot as u16, child.moves.max(unlisted));
        }
        (standing, start + best, second)
    }

    /// Makes children of the listed moves. A move that looks unlikely starts as if it were much work.
    fn add_children(&mut self, last: Spot, attacking: bool) {
        let top = self.moves.iter().map(|candidate| candidate.promise).max().unwrap_or(0);
        for &Move { spot, promise } in &self.moves {
            let gap = if usize::from(self.memory.replies[last % SPOTS]) == spot {
                0
            } else {
                (top - promise + 16).min(400)
            };
            let known = self.memory.table.get(self.board.hash ^ self.board.key(spot) ^ self.attacker as u64);
            let failure = 1 + (gap * gap / 512) as u16;
            let new = Standing { success: 1, failure, best: 0, moves: 0, attacking: !attacking };
            self.children.push((spot, known.unwrap_or(new)));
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

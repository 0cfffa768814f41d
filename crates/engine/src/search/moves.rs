//! Which moves are worth trying, and in what order.

use std::cmp::Reverse;

use super::board::{Board, Spot};
use super::evaluator::Evaluator;
use super::threat::Threat;

/// What the side to move has to deal with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pressure {
    /// The opponent is about to win. Only the block is listed.
    Four,
    /// The opponent is about to make an open four. Every move that is not listed loses to it.
    Three,
    /// Nothing is forced, and the list leaves out squares that look useless.
    None,
}

impl Pressure {
    pub fn on(board: &Board<impl Evaluator>) -> Self {
        let opponent = board.turn.other();
        if board.count(opponent, Threat::Five) > 0 {
            Self::Four
        } else if board.count(opponent, Threat::OpenFour) > 0 {
            Self::Three
        } else {
            Self::None
        }
    }
}

#[derive(Clone, Copy)]
pub struct Move {
    pub spot: Spot,
    pub promise: i32,
}

/// Adds the moves to `list`, rated by attack plus defence.
pub fn generate(board: &Board<impl Evaluator>, pressure: Pressure, list: &mut Vec<Move>) {
    let (me, opponent) = (board.turn, board.turn.other());
    let start = list.len();
    let add = |list: &mut Vec<Move>, spot| list.push(Move { spot, promise: board.promise(spot) });
    match pressure {
        Pressure::Four => add(list, board.first_four(opponent, Threat::Five).expect("a four")),
        Pressure::Three => {
            // A four of our own puts the threat off.
            let mut last = 0;
            while let Some(spot) = board.next_four(me, Threat::Four, last) {
                add(list, spot);
                last = spot;
            }
            // Otherwise we must take the fork's square, or one that it would threaten to win on. The
            // opponent can make a four on each of those too.
            let fork = board.first_four(opponent, Threat::OpenFour).expect("a three");
            last = 0;
            while let Some(spot) = board.next_four(opponent, Threat::Four, last) {
                if board.in_line(spot, fork) && board.threat(spot, me) < Threat::Four {
                    add(list, spot);
                }
                last = spot;
            }
        }
        Pressure::None => {
            for lone_too in [false, true] {
                for &spot in &board.spots {
                    let lone = |mark| board.threat(spot, mark) == Threat::Lone;
                    if board.is_free(spot) && (lone_too || !lone(me) || !lone(opponent)) {
                        add(list, spot);
                    }
                }
                if list.len() > start {
                    break;
                }
            }
        }
    }
}

/// Brings the most promising move to the front. Most lists are cut off early, so this beats sorting them.
pub fn bring_best_forward(moves: &mut [Move]) -> Spot {
    let best = moves.iter().enumerate().min_by_key(|(_, candidate)| Reverse(candidate.promise));
    let (best, _) = best.expect("a move to try");
    moves.swap(0, best);
    moves[0].spot
}

//! Which moves are worth trying, and in what order.

use super::board::{Board, Spot};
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
    #[inline(always)]
    pub fn on(board: &Board) -> Self {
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
pub fn generate(board: &Board, pressure: Pressure, list: &mut Vec<Move>) {
    let (me, opponent) = (board.turn, board.turn.other());
    let start = list.len();
    let add = |list: &mut Vec<Move>, spot| {
        let promise = board.worth(spot, me).attack + board.worth(spot, opponent).defence;
        list.push(Move { spot, promise: promise.into() });
    };
    match pressure {
        Pressure::Four => add(list, board.next_four(opponent, Threat::Five, 0).unwrap_or_default()),
        Pressure::Three => {
            // A four of our own puts the threat off.
            let mut last = 0;
            while let Some(spot) = board.next_four(me, Threat::Four, last) {
                add(list, spot);
                last = spot;
            }
            // Otherwise we must take the fork's square, or one that it would threaten to win on. The
            // opponent can make a four on each of those too.
            let fork = board.next_four(opponent, Threat::OpenFour, 0).unwrap_or_default();
            last = 0;
            while let Some(spot) = board.next_four(opponent, Threat::Four, last) {
                if board.in_line(spot, fork) && board.worth(spot, me).threat < Threat::Four {
                    add(list, spot);
                }
                last = spot;
            }
        }
        Pressure::None => {
            for lone_too in [false, true] {
                for &spot in &board.spots {
                    let lone = |mark| board.worth(spot, mark).threat == Threat::Lone;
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
    let (mut best, mut index) = (0, 1);
    while index < moves.len() {
        if moves[index].promise > moves[best].promise {
            best = index;
        }
        index += 1;
    }
    moves.swap(0, best);
    moves[0].spot
}

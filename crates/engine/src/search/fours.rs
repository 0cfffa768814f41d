//! Winning by continuous fours: every move threatens to win, so the opponent never has a choice.

use super::board::{Board, Spot};
use super::evaluator::Evaluator;
use super::threat::Threat;

/// Longer chains are left to the main search, which extends them.
const MAX_FOURS: i32 = 10;

/// The plies to a win by the side to move, who must not be facing a four. It can miss a win, but any that
/// it finds is proven.
pub fn win(board: &mut Board<impl Evaluator>) -> Option<i32> {
    chain(board, None, MAX_FOURS)
}

fn chain(board: &mut Board<impl Evaluator>, previous: Option<Spot>, fours_left: i32) -> Option<i32> {
    let (me, opponent) = (board.turn, board.turn.other());
    if board.count(opponent, Threat::Five) > 0 {
        // The last block made a four. We must block in turn, and go on only if that is a four too.
        let spot = board.first_four(opponent, Threat::Five)?;
        let goes_on = board.count(opponent, Threat::Five) == 1 && board.threat(spot, me) >= Threat::Four;
        return if goes_on { after_four(board, spot, fours_left) } else { None };
    }
    if board.count(me, Threat::OpenFour) > 0 {
        return Some(3);
    }
    let mut last = 0;
    while let Some(spot) = board.next_four(me, Threat::FourPlus, last).filter(|_| fours_left > 0) {
        // Fours that do not build on the last one would only be the same chains in another order.
        if previous.is_none_or(|previous| board.in_line(previous, spot))
            && let Some(plies) = after_four(board, spot, fours_left)
        {
            return Some(plies);
        }
        last = spot;
    }
    None
}

fn after_four(board: &mut Board<impl Evaluator>, spot: Spot, fours_left: i32) -> Option<i32> {
    let me = board.turn;
    if board.threat(spot, me) == Threat::OpenFour {
        return Some(3);
    }
    board.play(spot);
    let plies = board.first_four(me, Threat::Five).and_then(|block| {
        board.play(block);
        let plies = chain(board, Some(spot), fours_left - 1);
        board.take_back(block);
        plies
    });
    board.take_back(spot);
    Some(plies? + 2)
}

//! Winning by continuous fours: every move threatens to win, so the opponent never has a choice.

use super::board::{Board, Spot};
use super::threat::Threat;

/// A search for one chain. It can miss a win, but any that it finds is proven.
pub struct Chain<'a> {
    pub board: &'a mut Board,
    /// The fours of the chain that is found are added to this, the last first. The last has two ways to win.
    pub fours: &'a mut Vec<Spot>,
}

impl Chain<'_> {
    /// Whether the side to move, who must have no win at once, wins with up to `most` fours before the last.
    pub fn find(&mut self, most: i32) -> bool {
        self.fours.clear();
        self.extend(None, most)
    }

    fn extend(&mut self, previous: Option<Spot>, left: i32) -> bool {
        let (board, me) = (&*self.board, self.board.turn);
        if board.count(me.other(), Threat::Five) > 0 {
            // The last block made a four. We must block in turn, and go on only if that is a four too.
            let spot = board.first_four(me.other(), Threat::Five).expect("a four");
            let goes_on =
                board.count(me.other(), Threat::Five) == 1 && board.threat(spot, me) >= Threat::Four;
            return goes_on && self.wins_with(spot, left);
        } else if board.count(me, Threat::OpenFour) > 0 {
            return self.wins_with(board.first_four(me, Threat::OpenFour).expect("a fork"), left);
        } else if left <= 0 || board.count(me, Threat::FourPlus) + board.count(me, Threat::FourThree) == 0 {
            return false;
        }
        let mut last = 0;
        while let Some(spot) = self.board.next_four(me, Threat::FourPlus, last) {
            // Fours that do not build on the last one would only be the same chains in another order.
            if previous.is_none_or(|previous| self.board.in_line(previous, spot))
                && self.wins_with(spot, left)
            {
                return true;
            }
            last = spot;
        }
        false
    }

    fn wins_with(&mut self, spot: Spot, left: i32) -> bool {
        let me = self.board.turn;
        let mut wins = self.board.threat(spot, me) == Threat::OpenFour;
        if !wins {
            self.board.play(spot);
            let block = self.board.first_four(me, Threat::Five).expect("a four");
            self.board.play(block);
            wins = self.extend(Some(spot), left - 1);
            self.board.take_back(block);
            self.board.take_back(spot);
        }
        if wins {
            self.fours.push(spot);
        }
        wins
    }
}

//! Grading the moves of a game.

use super::analyses::Standing;
use super::reasons::Wins;
use super::{Analyses, Threat, reasons};
use tictac_engine::{Analysis, Rating, Value};
use tictac_rules::{Mark, Position, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    MissedWin,
    MissedBlock,
    MissedFork,
    AllowedFork,
    /// The mover had a longer forced win.
    MissedForce,
    /// The opponent now has a longer forced win.
    AllowedForce,

    // Misère
    MadeLine,
    MissedSqueeze,
    AllowedSqueeze,

    // The vanishing game: a line whose blocker is about to vanish
    MissedAim,
    AllowedAim,

    // The ultimate game
    AllowedWin,
}

impl Cause {
    /// Whether it lies in the opponent's reply, and not in a move that the mover passed over.
    pub fn is_reply(self) -> bool {
        use Cause::*;
        match self {
            MissedBlock | AllowedFork | AllowedForce | AllowedSqueeze | AllowedAim | AllowedWin => true,
            MissedWin | MissedFork | MissedForce | MadeLine | MissedSqueeze | MissedAim => false,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub cause: Cause,
    /// The move that was missed, or the one that was allowed.
    pub threat: Threat,
}

/// One move, rated for the side that made it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade {
    /// The best that was to be had.
    pub before: Analysis,
    pub after: Rating,
    /// Present if the move made the result worse.
    pub mistake: Option<Mistake>,
}

impl Grade {
    pub fn is_proven(&self) -> bool {
        matches!((self.before.rating, self.after), (Rating::Proven(_), Rating::Proven(_)))
    }
}

/// A grade for each move, or `None` where the engine has not got to it yet. It works back from the end, since
/// what is known of a later position sheds light on the one before.
pub fn grades(analyses: &mut Analyses, moves: &[Square]) -> Vec<Option<Grade>> {
    let mut grades = vec![None; moves.len()];
    let mut next = analyses.standing(moves);
    for index in (0..moves.len()).rev() {
        let before = analyses.analysis(&moves[..index]);
        next = before.zip(next).map(|(before, next)| {
            let (played, after) = (moves[index], next.rating().before());
            let before = with_hindsight(before, played, after);
            // A punishment that passes through this position should use what hindsight has found.
            analyses.insert(&moves[..index], before.into());
            let worse = played != before.best && after.side() < before.rating.side();
            let mistake = worse.then(|| explain(&analyses.position(&moves[..index]), played, before, next));
            grades[index] = Some(Grade { before, after, mistake });
            Standing::Open(before)
        });
    }
    grades
}

/// Corrects an estimate by how the move that was played turned out. A proof is never changed.
fn with_hindsight(before: Analysis, played: Square, after: Rating) -> Analysis {
    let rating = match (before.rating, after) {
        (Rating::Proven(_), _) => return before,
        (_, Rating::Proven(Value::Win(_))) => after,
        // This is no proof: some other move may still be better.
        _ if played == before.best || after.side() > before.rating.side() => {
            Rating::Estimate(after.side() * Rating::DECISIVE)
        }
        _ => return before,
    };
    Analysis { rating, best: played }
}

fn explain(position: &Position, played: Square, before: Analysis, next: Standing) -> Mistake {
    let reasons = reasons(position.rules());
    let plain_cause = if next.rating().side() > 0 { Cause::AllowedForce } else { Cause::MissedForce };
    let cause = reasons.cause(Wins::around(before.rating, next.rating())).unwrap_or(plain_cause);
    let threat = match next {
        Standing::Open(reply) if cause.is_reply() => reasons.threat(&position.after(played), reply.best),
        Standing::Open(_) | Standing::Over(_) => reasons.threat(position, before.best),
    };
    Mistake { cause, threat }
}

/// The mistake that decided the game: the last one by `loser`, or if nobody lost, the last of all.
pub fn decisive(grades: &[Option<Grade>], loser: Option<Mark>) -> Option<usize> {
    (0..grades.len()).rfind(|&index| {
        let by_loser = loser.is_none_or(|loser| loser == Mark::of_move(index));
        by_loser && grades[index].as_ref().is_some_and(|grade| grade.mistake.is_some())
    })
}

/// `moves`, followed by the best play of both sides to the end of the game. A tie that goes round and round is cut
/// short.
pub fn punishment(analyses: &mut Analyses, moves: &[Square]) -> Option<Vec<Square>> {
    let (mut line, mut position) = (moves.to_vec(), analyses.position(moves));
    while position.outcome().is_none() {
        let best = match reasons(analyses.rules).instinct(&position) {
            Some(square) => square,
            None => match analyses.analysis(&line)? {
                tie if tie.rating.side() == 0 && line.len() - moves.len() >= analyses.rules.area() => break,
                analysis => analysis.best,
            },
        };
        position = position.after(best);
        line.push(best);
    }
    Some(line)
}

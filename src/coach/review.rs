//! Grading the moves of a game.

use super::analyses::Standing;
use super::{Analyses, Threat};
use tictac_engine::{Analysis, Rating, Value, tactics};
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
    let missed = |cause| Mistake { cause, threat: Threat::of(position, before.best) };
    let allowed =
        |cause, reply: Analysis| Mistake { cause, threat: Threat::of(&position.after(played), reply.best) };
    let wins_in = |analysis: Analysis, moves| analysis.rating == Rating::Proven(Value::Win(moves));
    match next {
        _ if wins_in(before, 1) => missed(Cause::MissedWin),
        Standing::Open(reply) if wins_in(reply, 1) => allowed(Cause::MissedBlock, reply),
        Standing::Open(reply) if wins_in(reply, 2) => allowed(Cause::AllowedFork, reply),
        _ if wins_in(before, 2) => missed(Cause::MissedFork),
        Standing::Open(reply) if reply.rating.side() > 0 => allowed(Cause::AllowedForce, reply),
        Standing::Open(_) | Standing::Over(_) => missed(Cause::MissedForce),
    }
}

/// The mistake that decided the game: the last one by `loser`, or if nobody lost, the last of all.
pub fn decisive(grades: &[Option<Grade>], loser: Option<Mark>) -> Option<usize> {
    (0..grades.len()).rfind(|&index| {
        let by_loser = loser.is_none_or(|loser| loser == Mark::of_move(index));
        by_loser && grades[index].as_ref().is_some_and(|grade| grade.mistake.is_some())
    })
}

/// `moves`, followed by the best play of both sides to the end of the game.
pub fn punishment(analyses: &mut Analyses, moves: &[Square]) -> Option<Vec<Square>> {
    let (mut line, mut position) = (moves.to_vec(), analyses.position(moves));
    while position.outcome().is_none() {
        // Even in a lost game, a person would block.
        let best = match tactics::blocks(&position).first() {
            Some(&block) if tactics::wins(&position).is_empty() => block,
            _ => analyses.analysis(&line)?.best,
        };
        position = position.after(best);
        line.push(best);
    }
    Some(line)
}

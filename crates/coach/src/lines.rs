//! How a game could go on.

use tictac_engine::{Analysis, Limit, Rating, Study, Task, is_solved};
use tictac_rules::Ply;

use crate::analyses::{GLANCE, Need};
use crate::{Analyses, reasons};

/// The thousands of positions for a move that the player tries out.
const TRIAL: u16 = 100;
/// And for a position that has been set up, which is often a problem from a book.
const PROBLEM: u16 = 1500;

/// The first `count` moves of `game`, followed by the best play of both sides to the end. Until there is a proof it
/// follows the game's own moves. It stops early after a line that is only a guess, or in a tie that goes round and round.
pub fn punishment(analyses: &mut Analyses, game: &[Ply], count: usize) -> Option<Vec<Ply>> {
    let (rules, mut line) = (analyses.rules, game[..count].to_vec());
    loop {
        let (position, proof) = (analyses.position(&line), analyses.proof(&line).cloned());
        // If a proof begins with the same move it is followed instead, since it may not be found again a move later.
        let is_unproven = |&square: &_| proof.as_ref().is_none_or(|proof| proof.analysis.best != square);
        if position.outcome().is_some() {
            return Some(line);
        } else if let Some(square) = reasons(rules).instinct(&position).filter(is_unproven) {
            line.push(square.into());
            continue;
        }
        let report = match proof {
            Some(proof) if is_solved(rules) || !proof.sequel.is_empty() => proof,
            None if !is_solved(rules) && game.len() > line.len() && game.starts_with(&line) => {
                line.push(analyses.winning_step(&line).unwrap_or(game[line.len()]));
                continue;
            }
            Some(_) | None => {
                let study = Study { limit: Limit::Thousands(GLANCE), except: Vec::new(), with_sequel: true };
                analyses.ask(&line, Task::Study(study), Need::Now)?.clone()
            }
        };
        if report.analysis.rating.side() == 0 && line.len() - count >= rules.area() {
            return Some(line);
        }
        line.extend([report.analysis.best].into_iter().chain(report.sequel).map(Ply::from));
        if !report.analysis.rating.is_proven() {
            return Some(line);
        }
    }
}

/// How the side to move stands before the first move of a game that was set up.
pub fn solution(analyses: &mut Analyses) -> Option<Analysis> {
    let analysis = analyses.study(&[], PROBLEM, &[], Need::Now)?;
    Some(Analysis { rating: analysis.rating.rounded(), ..analysis })
}

/// How the side to move stands in an unfinished position that the player has tried.
pub fn trial(analyses: &mut Analyses, moves: &[Ply]) -> Option<Analysis> {
    let quick = analyses.study(moves, TRIAL, &[], Need::Now)?;
    let analysis = if quick.rating.is_proven() { quick } else { analyses.hardest(moves).unwrap_or(quick) };
    let implied = analyses.implied(moves).filter(|_| !analysis.rating.is_proven());
    // A win that is only implied comes with no move that is proven to keep it.
    let rating = implied.map_or(analysis.rating, |rating| Rating::Estimate(rating.merit()));
    Some(Analysis { rating: rating.rounded(), ..analysis })
}

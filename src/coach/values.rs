//! What each move leads to.

use super::Analyses;
use tictac_engine::{Rating, Report, is_solved};
use tictac_rules::Square;

/// The moves that are rated so far, for the side to move in an unfinished game. On a solved board that comes
/// to all of them, and elsewhere to the few that are worth a look.
pub fn values(analyses: &mut Analyses, moves: &[Square]) -> Vec<(Square, Rating)> {
    let mut values = Vec::new();
    let Some(Report { analysis, mut shortlist }) = analyses.report(moves).cloned() else { return values };
    if is_solved(analyses.rules) {
        shortlist = analyses.position(moves).legal_moves();
    }
    for square in shortlist {
        if square == analysis.best && matches!(analysis.rating, Rating::Proven(_)) {
            values.push((square, analysis.rating));
        } else if let Some(next) = analyses.standing(&[moves, &[square]].concat()) {
            values.push((square, next.rating().before()));
        }
    }
    values
}

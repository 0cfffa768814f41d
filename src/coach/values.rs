//! What each move leads to.

use super::Notebook;
use crate::engine::{self, Rating, Report};
use crate::rules::Square;

/// The moves that are rated so far, for the side to move in an unfinished game. On a solved board that comes
/// to all of them, and elsewhere to the few that are worth a look.
pub fn values(notebook: &mut Notebook, moves: &[Square]) -> Vec<(Square, Rating)> {
    let mut values = Vec::new();
    let Some(Report { analysis, mut shortlist }) = notebook.report(moves).cloned() else { return values };
    if engine::is_solved(notebook.rules) {
        shortlist = notebook.position(moves).legal_moves();
    }
    for square in shortlist {
        if square == analysis.best && matches!(analysis.rating, Rating::Proven(_)) {
            values.push((square, analysis.rating));
        } else if let Some(next) = notebook.analysis(&[moves, &[square]].concat()) {
            values.push((square, next.rating.before()));
        }
    }
    values
}

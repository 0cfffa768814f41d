//! What is true of every game: the board, its squares, the two marks and who has won.
//!
//! The `tictac` crate re-exports the main types, and their documented methods are its public interface. The
//! methods in `#[doc(hidden)]` blocks are for the project's own crates, and may change in any release.

mod game;
mod line;
mod mark;
mod position;
mod rules;
mod square;
mod ultimate;
mod vanishing;
mod variant;

pub use game::Game;
pub use line::{DIRECTIONS, Line};
pub use mark::Mark;
pub use position::{IllegalMove, Outcome, Position};
pub use rules::Rules;
pub use square::{ParseSquareError, Square};
pub use ultimate::{Boards, SmallBoard, THREES};
pub use vanishing::Ages;
pub use variant::Variant;

//! Why a move is good or bad, as data and not yet as words.

mod analyses;
mod blunders;
pub mod chances;
mod deep_analysis;
mod hint;
mod lines;
mod mistake;
mod reasons;
mod review;
pub mod shapes;
#[cfg(test)]
mod tests;
mod threat;
mod values;

pub use analyses::Analyses;
pub use blunders::{JUDGING, blunder};
pub use deep_analysis::DeepAnalysis;
pub use hint::{Hint, danger, hint};
pub use lines::{punishment, solution, trial};
pub use mistake::{Mistake, threat_of};
pub use reasons::reasons;
pub use reasons::terms::{Cause, Idea, Prize, Sending};
pub use review::{Grade, grades};
pub use threat::{Threat, Trap};
pub use values::values;

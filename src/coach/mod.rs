//! Why a move is good or bad, as data and not yet as words.

mod analyses;
mod hint;
mod reasons;
mod review;
#[cfg(test)]
mod tests;
mod threat;
mod values;

pub use analyses::Analyses;
pub use hint::{Hint, Idea, hint};
pub use reasons::{Prize, Sending, reasons};
pub use review::{Cause, Grade, Mistake, decisive, grades, punishment};
pub use threat::Threat;
pub use values::values;

//! Puts the checker's reports into words, in English and German.

mod answer;
mod batch;
mod prose;
mod reading;
mod unreadable;

pub use answer::CheckedAnswer;
pub use batch::FindingKind;
pub use prose::capitalised;

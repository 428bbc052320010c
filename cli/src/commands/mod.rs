//! Carries out the commands, each in a module.

pub mod build;
pub mod check;
pub mod list;
pub mod queens_count;
pub mod sum;
pub mod tour_count;

use crate::call::{Call, Outcome, Status};
use locale::Digits;

/// Ends a count with its summary, and holds it against the published value. Where they differ, the machine or a file
/// has failed, and the count must not pass for a result.
fn conclude_count(call: &mut Call, digits: &str, published: Option<&str>, summary: &str) -> Outcome {
    let status = if digits == "0" { Status::Negative } else { Status::Success };
    match published {
        None => call.conclude(status, summary),
        Some(published) if published == digits => call
            .conclude(status, &format!("{summary} ({})", call.t.agrees_with_published(&Digits(published)))),
        Some(published) => {
            let warning = call.t.differs_from_published(&Digits(published));
            call.conclude(Status::Undecided, &format!("{summary} ({warning})"))
        }
    }
}

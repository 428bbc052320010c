//! Counts solutions without listing them.
//!
//! A [`Plan`] chooses the method, and cuts its work into numbered items. [`Engines`] count any run of them, on
//! whatever thread, and the tallies of all items add up to the count.

mod backtracking;
mod file;
mod join;
mod plan;
mod record;
mod scramble;
mod tally;
mod threads;
mod vectors;

pub use backtracking::{Counter, PlainCounter, Queen, Remainder, Tickets, VectorCounter};
pub use file::{CountFile, FileError, Part};
pub use plan::{Engines, Method, Plan, SMALL_ITEMS_PER_JOB};
pub use record::{Record, RecordError};
pub use tally::Tally;
pub use threads::{MAX_THREADS, tally_on_threads};
pub use vectors::Vectors;

/// The largest n whose solutions are counted.
pub const MAX_COUNTED: usize = 27;

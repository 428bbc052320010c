//! Drives long work without freezing the page: across animation frames, on the pool of workers, or on a
//! worker of its own.

mod connection;
pub mod download;
mod driver;
pub mod knight_job;
pub mod long_job;
pub mod pace;
pub mod pool;
mod runtime;
pub mod subtree_counting;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use connection::WorkerError;
pub use driver::{Driver, Next, RunState, Work};
pub use runtime::{Run, Runtime};

/// The budget of the queens' search for one slice: so many queens placed or taken back.
pub const SEARCH_BUDGET: u32 = 50_000;
/// Work that is mostly short shows its progress only after this long, so that it does not flicker.
pub const A_MOMENT_MS: f64 = 300.0;

//! Drives long work without freezing the page: across animation frames, on the pool of workers, or on a worker of its
//! own.
//!
//! [`Work`] is any long computation, done in *slices* of about a millisecond. A [`Driver`] calls those slices, and
//! starts, pauses, stops and times the work. A [`Run`] is the work together with its driver. The [`Runtime`] makes
//! runs, and gives work the clock, the workers and the storage.

pub(crate) mod connection;
pub mod download;
mod driver;
pub mod long_job;
pub mod pace;
pub mod pool;
mod runtime;
#[cfg(test)]
mod tests;

pub use connection::WorkerError;
pub use driver::{Driver, Next, RunState, Work};
pub use runtime::{Run, Runtime};

/// The time for which work that is usually short hides its progress, so that the progress bar does not flicker.
pub const PROGRESS_DELAY_MS: f64 = 300.0;

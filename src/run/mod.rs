//! Drives long work without freezing the page: across animation frames, on the pool of workers, or on a
//! worker of its own.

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

/// Work that is mostly short shows its progress only after this long, so that it does not flicker.
pub const A_MOMENT_MS: f64 = 300.0;

//! Counts solutions without listing them.

mod border;
mod kernel;
mod lanes;
mod remainder;
#[cfg(target_arch = "wasm32")]
mod simd;
mod symmetric;
mod tally;
mod tickets;

pub use kernel::PortableCounter;
pub use remainder::{PlainCounter, Remainder};
#[cfg(target_arch = "wasm32")]
pub use simd::SimdCounter;
pub use tally::{Record, RecordError, Tally};
pub use tickets::Tickets;

pub const MAX_COUNTED: usize = 27;

/// Both count from 0, and rows from the top.
#[derive(Clone, Copy, Debug, Default)]
pub struct Queen {
    pub row: u32,
    pub column: u32,
}

pub trait Counter {
    /// The ways to fill the empty rows.
    fn count(&mut self, remainder: &Remainder) -> u64;
}

//! Counts by backtracking: it places a few queens for each item, and searches the rows that they leave.

mod border;
mod branches;
mod kernel;
mod remainder;
mod symmetric;
mod taken;
mod tickets;

pub use branches::Branches;
pub use kernel::VectorCounter;
pub use remainder::{PlainCounter, Remainder};
pub use tickets::Tickets;

use super::MAX_COUNTED;
use crate::bits::set_bits;

/// Holds a queen's row and column. Both count from 0, and rows from the top.
#[derive(Clone, Copy, Debug, Default)]
pub struct Queen {
    pub row: u32,
    pub column: u32,
}

/// Counts the completions of a partly filled board.
pub trait Counter {
    /// Returns the number of ways to fill the empty rows.
    fn count(&mut self, remainder: &Remainder) -> u64;
}

/// Returns the index of the set bit that has `index` set bits below it.
fn nth_set_bit(mask: u32, index: u32) -> Option<u32> {
    set_bits(mask).nth(index as usize).map(|place| place as u32)
}

//! Addresses, and the checking of their parameters. Knows no browser and no page.

mod address;
pub mod parameters;
mod position;
mod spec;

pub use address::{Address, LONGEST_ADDRESS, MOST_PARAMETERS};
pub use parameters::{Expected, Parameters, Refusal};
pub use position::{BLOCKED, QUEENS};
pub use spec::HOLES;

/// No search gets further than this, and arithmetic on it stays clear of overflow.
pub const MAX_POSITION: u64 = 1_000_000_000_000_000_000;
/// Set while a board is enlarged in a dialog, on any page. Back closes that dialog.
pub const ENLARGED: &str = "enlarged";

//! Drives long work without freezing the page: across animation frames, or on a pool of workers.

pub mod building;
pub mod checking;
pub mod counting;
mod driver;
pub mod export;
pub mod growth;
pub mod listing;
mod numbering;
mod pace;
pub mod playback;
pub mod playing;
pub mod pool;
pub mod ride;
mod surveying;

pub use driver::{Driver, Flow, State, Work};

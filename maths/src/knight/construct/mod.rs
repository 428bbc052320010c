//! Builds a tour of a board without holes from the paths through a few small blocks.

pub mod arms;
pub mod between;
pub mod block;
pub mod route;
mod warnsdorff;

#![doc = include_str!("../README.md")]
#![cfg_attr(not(feature = "internals"), allow(dead_code, unused_imports))]

/// These serve the web app and change with it, so only its feature makes them public.
#[path = "."]
mod internals {
    pub mod board;
    pub mod formats;
    pub mod game;
    pub mod knight;
    pub mod queens;
    pub mod timeline;
}
mod library;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub use internals::*;
#[cfg(not(feature = "internals"))]
use internals::*;

pub use library::{Error, Tour, count_solutions, solutions};
pub use queens::queen_pos;

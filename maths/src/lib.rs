//! The mathematics of Queens & Knights, for the web app and the library. It knows no browser and no clock.
//!
//! It changes with them, and is no interface for other programs: that is `queens-and-knights-solver`.

pub mod board;
pub mod formats;
pub mod game;
pub mod knight;
pub mod queens;
pub mod timeline;

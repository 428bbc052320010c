//! What the page shares with its workers. Imports run downwards only: `jobs`, `run`, `platform`.
//!
//! The page itself is the program in `main.rs`, so an edit of a page rebuilds no worker. This library is no
//! interface for other programs.

pub mod jobs;
pub mod platform;
pub mod run;
pub mod testing;

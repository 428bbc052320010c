//! Provides what every board to play on has: its marks, its verdict, its keys, and its reply to a touch.

pub mod keys;
pub mod marks;
pub mod reply;
mod texts;
pub mod verdict;

pub use texts::GameTexts;

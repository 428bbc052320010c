//! Reads typed text, and writes positions and tours as CSV and SVG.

pub mod csv;
pub mod svg;
pub mod typed;

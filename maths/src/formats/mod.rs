//! Numbers, positions and tours as text, CSV and SVG.

pub mod csv;
pub mod svg;
pub mod typed;

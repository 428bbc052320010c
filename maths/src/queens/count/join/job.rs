//! Describes a *job* of the join: the solutions whose top half has one set of columns.

use super::cut::Both;
use super::quadrants::Quadrants;
use super::symmetry::Symmetry;
use super::tiles::Tile;
use std::ops::Range;

/// Holds all that is needed to count one job.
pub struct Job<'a> {
    pub tile: &'a Tile,
    /// The numbers of the cells to pair in each half, for each [`Group`](super::symmetry::Group).
    pub cells: Both<[Range<usize>; 2]>,
    /// The two lists of quadrants of each half. The side with fewer queens comes first.
    pub sides: Both<[&'a Quadrants; 2]>,
    pub symmetry: Symmetry,
}

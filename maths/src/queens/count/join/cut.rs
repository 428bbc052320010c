//! Describes where the board is cut, and which of a square's diagonals reach across the cut.
//!
//! A half counts its rows by their *depth* from the board's edge, so that each half is a reflection of the
//! other.

use std::ops::Range;

/// The largest n that the join counts. Beyond it, the lists of one job outgrow 128 MB.
pub const MAX_JOINED: usize = 24;
/// The largest number of rows in a half, and so of queens in a quadrant.
pub const MAX_HEIGHT: usize = MAX_JOINED.div_ceil(2);
/// The bit at which the rising diagonals begin in a mask of crossings. The falling ones begin at bit 0.
pub const RISING: u32 = 32;
/// The bit at which the rising diagonals begin in a mask from [`Half::sideways`].
const RISING_SIDEWAYS: u32 = 16;

#[derive(Clone, Copy)]
pub enum Side {
    Left,
    Right,
}

/// Holds one value for the top half and one for the bottom half.
#[derive(Clone, Copy)]
pub struct Both<T> {
    pub top: T,
    pub bottom: T,
}

/// Describes the top or the bottom half of a board.
#[derive(Clone, Copy)]
pub struct Half {
    pub n: u32,
    pub height: u32,
    is_top: bool,
}

fn bit_if_within(place: i32, range: Range<i32>) -> u64 {
    if range.contains(&place) { 1 << place } else { 0 }
}

impl Half {
    pub fn top(n: u32) -> Self {
        Self { n, height: n.div_ceil(2), is_top: true }
    }

    pub fn bottom(n: u32) -> Self {
        Self { n, height: n / 2, is_top: false }
    }

    /// Returns the square's diagonals that reach the other half, each named by its column in the bottom
    /// half's upper row.
    pub fn crossings(self, depth: u32, column: u32) -> u64 {
        let row = if self.is_top { depth } else { self.n - 1 - depth };
        let rows_to_go = self.n.div_ceil(2) as i32 - row as i32;
        let (n, column) = (self.n as i32, column as i32);
        bit_if_within(column + rows_to_go, 1..n) | bit_if_within(column - rows_to_go, 0..n - 1) << RISING
    }

    /// Returns the square's diagonals that reach the middle column within this half, each named by its depth
    /// there.
    pub fn sideways(self, depth: u32, column: u32) -> u32 {
        let columns_to_go = (self.n / 2) as i32 - column as i32;
        let bit = |depth| bit_if_within(depth, 0..self.height as i32) as u32;
        bit(depth as i32 + columns_to_go) | bit(depth as i32 - columns_to_go) << RISING_SIDEWAYS
    }
}

//! Describes where the board is cut, and which of a square's diagonals reach across the cut.
//!
//! A half counts its rows by their *depth* from the board's edge, so that each half is a reflection of the
//! other.

use crate::bits::lowest_bits;
use crate::queens::count::MAX_COUNTED;
use crate::queens::count::vectors::Lanes;
use std::ops::Range;

/// The largest number of rows in a half, and so of queens in a quadrant.
pub const MAX_HEIGHT: usize = MAX_COUNTED.div_ceil(2);
/// Holds a mask of the falling diagonals across the cut that some queens use, and one of the rising diagonals.
pub type Crossings = [u32; 2];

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

fn bit_if_within(place: i32, range: Range<i32>) -> u32 {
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
    #[inline(always)]
    pub fn crossings(self, depth: u32, column: u32) -> Crossings {
        let row = if self.is_top { depth } else { self.n - 1 - depth };
        let rows_to_go = self.n.div_ceil(2) as i32 - row as i32;
        let (n, column) = (self.n as i32, column as i32);
        [bit_if_within(column + rows_to_go, 1..n), bit_if_within(column - rows_to_go, 0..n - 1)]
    }

    /// Returns a square's two diagonals, each as a bit: the one that goes deeper to the right, and the one that goes
    /// out. Each side numbers its own, as those of a whole half do not fit into a mask.
    pub fn diagonals(self, side: Side, depth: u32, column: u32) -> [u32; 2] {
        let column = column - self.first_column(side);
        [1 << (column + self.height - 1 - depth), 1 << (column + depth)]
    }

    fn first_column(self, side: Side) -> u32 {
        match side {
            Side::Left => 0,
            Side::Right => self.n / 2,
        }
    }

    /// Returns the [`Self::crossings`] among a side's [`Self::diagonals`].
    #[inline(always)]
    pub fn crossings_of<L: Lanes>(self, side: Side, [deeper, out]: [L; 2]) -> [L; 2] {
        let (first, height) = (self.first_column(side) as i32, self.height as i32);
        let [falling, rising] = if self.is_top {
            [shifted(deeper, first + 1), shifted(out, first - height)]
        } else {
            [shifted(out, first + 1 - height), shifted(deeper, first)]
        };
        let reaching = lowest_bits(self.n as usize - 1);
        [falling.and(L::splat(reaching << 1)), rising.and(L::splat(reaching))]
    }

    /// Returns those of a side's [`Self::diagonals`] that meet the middle column within this half, in one mask. Both
    /// sides name them alike.
    #[inline(always)]
    pub fn sideways_of<L: Lanes>(self, side: Side, [deeper, out]: [L; 2]) -> L {
        let columns_to_go = self.n / 2 - self.first_column(side);
        let within = L::splat(lowest_bits(self.height as usize));
        let [deeper, out] = [deeper.shifted_down(columns_to_go), out.shifted_down(columns_to_go)];
        deeper.and(within).or(out.and(within).shifted_up(u16::BITS))
    }
}

/// Shifts up by a positive number of bits, or down by a negative one.
#[inline(always)]
fn shifted<L: Lanes>(masks: L, by: i32) -> L {
    masks.shifted_up(by.max(0).unsigned_abs()).shifted_down(by.min(0).unsigned_abs())
}

//! Describes the size of a board, and numbers its squares.

use super::Square;
use std::fmt;

/// Holds the sides of a rectangle with at least one square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Size {
    columns: u64,
    rows: u64,
}

impl Size {
    /// Returns the size with these sides.
    ///
    /// # Panics
    /// Panics if a side is 0.
    pub fn new(columns: u64, rows: u64) -> Self {
        assert!(columns > 0 && rows > 0, "a board has at least one square");
        Self { columns, rows }
    }

    pub fn square(side: u64) -> Self {
        Self::new(side, side)
    }

    pub fn columns(self) -> u64 {
        self.columns
    }

    pub fn rows(self) -> u64 {
        self.rows
    }

    pub fn short_side(self) -> u64 {
        self.columns.min(self.rows)
    }

    pub fn long_side(self) -> u64 {
        self.columns.max(self.rows)
    }

    /// Returns the number of squares, or `u64::MAX` if there are more.
    pub fn area(self) -> u64 {
        self.columns.saturating_mul(self.rows)
    }

    pub fn contains(self, square: Square) -> bool {
        square.column < self.columns && square.row < self.rows
    }

    /// Returns whether a square is light. The top left one is light on every board.
    pub fn is_light(self, square: Square) -> bool {
        square.has_colour_of_a1() == (self.rows % 2 == 1)
    }

    /// Returns the index of a square in [`Self::squares`]. The board must fit into memory.
    pub fn index_of(self, square: Square) -> usize {
        (square.row * self.columns + square.column) as usize
    }

    /// Returns the square with this index in [`Self::squares`].
    pub fn square_at(self, index: usize) -> Square {
        Square::new(index as u64 % self.columns, index as u64 / self.columns)
    }

    /// Returns every square, row by row from `a1`.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.rows).flat_map(move |row| (0..self.columns).map(move |column| Square::new(column, row)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}

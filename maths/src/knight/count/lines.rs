//! Divides a board into the lines that a sweep takes one after the other: its columns, or its rows. Lines at the edge
//! that hold only holes are left out, so 8 × 8 without its first two columns is swept like 6 × 8.

use crate::board::Square;
use crate::knight::spec::TourSpec;

/// Describes the lines of the smallest rectangle round a board's squares.
#[derive(Clone, Copy)]
pub struct Lines {
    pub are_columns: bool,
    // These are the rectangle's bottom left and top right corners.
    low: Square,
    high: Square,
}

impl Lines {
    pub fn of(spec: &TourSpec, are_columns: bool) -> Self {
        let corner = |pick: fn(u64, u64) -> u64| {
            let outer = |a: Square, b: Square| Square::new(pick(a.column, b.column), pick(a.row, b.row));
            spec.squares().reduce(outer).unwrap_or_default()
        };
        Self { are_columns, low: corner(u64::min), high: corner(u64::max) }
    }

    /// Returns the number of lines.
    pub fn count(self) -> u64 {
        self.line_and_place(self.high).0 + 1
    }

    /// Returns the number of places in a line.
    pub fn length(self) -> usize {
        self.line_and_place(self.high).1 as usize + 1
    }

    /// Returns a square's line, and its place in that line. Both count from 0.
    pub fn line_and_place(self, square: Square) -> (u64, u64) {
        let (column, row) = (square.column - self.low.column, square.row - self.low.row);
        if self.are_columns { (column, row) } else { (row, column) }
    }

    /// Returns the key that orders the squares: one line after the other, up its even places and down its odd ones.
    /// The squares of one such run move to the same few squares two lines on, so this halves the states against going
    /// straight along the line.
    pub fn sort_key(self, square: Square) -> (u64, u64) {
        let (line, place) = self.line_and_place(square);
        (line, if place % 2 == 0 { place } else { u64::MAX - place })
    }

    /// Returns the square that lies as far from the other end of its line.
    pub fn reflection(self, square: Square) -> Square {
        if self.are_columns {
            Square { row: self.low.row + self.high.row - square.row, ..square }
        } else {
            Square { column: self.low.column + self.high.column - square.column, ..square }
        }
    }
}

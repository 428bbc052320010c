//! Tracks the columns and diagonals that some queens take.

use super::Queen;

/// Holds a bit for each column and each diagonal that has a queen.
#[derive(Clone, Copy, Default)]
pub struct Taken {
    columns: u32,
    rising: u64,
    falling: u64,
}

impl Taken {
    /// Returns the `allowed` squares of an empty row that no queen attacks.
    pub fn free(self, row: u32, allowed: u32) -> u32 {
        allowed & !(self.columns | (self.rising >> row | self.falling >> (u32::BITS - row)) as u32)
    }

    pub fn with(self, Queen { row, column }: Queen) -> Self {
        Self {
            columns: self.columns | 1 << column,
            rising: self.rising | 1 << (column + row),
            falling: self.falling | 1 << (column + u32::BITS - row),
        }
    }
}

//! The queens' methods, one step at a time. Rows count from the top here, as they do in a student's program.

mod permutations;
mod repair;
mod rows;

pub use permutations::Permutations;
pub use repair::{MAX_SEED, Repair, RepairEvent};
pub use rows::{Foresight, RowEvent, RowSearch, squares_tried};

use crate::board::Square;

/// The largest board: a row is one 16-bit mask.
pub const MAX_STEPPED: usize = 16;

fn square(n: usize, row: usize, column: usize) -> Square {
    Square::new(column as u64, (n - 1 - row) as u64)
}

/// The squares of a board that has a queen in each of its top rows.
fn squares(n: usize, columns: &[u8]) -> Vec<Square> {
    columns.iter().enumerate().map(|(row, &column)| square(n, row, column.into())).collect()
}

/// Whether queens in these columns of two different rows attack each other.
fn attack(column: u8, other_column: u8, rows_apart: usize) -> bool {
    column == other_column || usize::from(column.abs_diff(other_column)) == rows_apart
}

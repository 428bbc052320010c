//! Runs the queens' methods one step at a time. Rows count from the top here, as they do in a student's
//! program.
//!
//! From a position, a method fills the empty rows. The given queens never move, and no counter includes them.

mod permutations;
mod repair;
mod rows;

pub use permutations::Permutations;
pub use repair::{MAX_SEED, Repair, RepairEvent};
pub use rows::{Lookahead, RowEvent, RowSearch, squares_tried};

use super::{Givens, RowMasks};
use crate::board::Square;
use crate::stepping::Status;

/// The largest n that can be stepped through: a row is one 16-bit mask.
pub const MAX_STEPPED: usize = 16;

fn square(n: usize, row: usize, column: usize) -> Square {
    Square::new(column as u64, (n - 1 - row) as u64)
}

/// Holds the position that a method starts from.
#[derive(Clone, Debug)]
struct Start {
    givens: Givens,
    /// The rows without a given queen, top first.
    empty_rows: Vec<usize>,
    free: RowMasks,
}

impl Start {
    fn new(givens: Givens) -> Self {
        Self { givens, empty_rows: givens.empty_rows().collect(), free: givens.free() }
    }

    fn n(&self) -> usize {
        self.givens.n()
    }

    /// Returns the status at step 0. A position that is full, or that breaks a rule, leaves nothing to
    /// search.
    fn status(&self) -> Status {
        let is_legal = !self.givens.breaks_a_rule();
        let mut status = Status { is_over: !is_legal || self.empty_rows.is_empty(), ..Status::default() };
        if is_legal && self.empty_rows.is_empty() {
            status.note_solution();
        }
        status
    }

    /// Returns the given queens, and queens in these columns of the empty rows, top row first.
    fn queens_with(&self, columns: &[u8]) -> Vec<Square> {
        let mut queens = self.givens.position().pieces;
        for (&row, &column) in self.empty_rows.iter().zip(columns) {
            let queen = square(self.n(), row, column.into());
            queens.insert(queens.partition_point(|above| above.row > queen.row), queen);
        }
        queens
    }
}

/// Returns whether queens in these columns of two different rows attack each other.
fn attack(column: u8, other_column: u8, rows_apart: usize) -> bool {
    column == other_column || usize::from(column.abs_diff(other_column)) == rows_apart
}

//! Describes the rows that some queens leave empty, and counts the ways to fill them by plain recursion.

use super::{Counter, MAX_COUNTED, Queen};
use crate::bits::lowest_bits;
use crate::queens::RowMasks;

/// Describes an empty row.
#[derive(Clone, Copy, Debug, Default)]
pub struct Row {
    /// The number of the row, counted from the top.
    pub index: u32,
    /// The squares that no queen attacks, counted from the first open column.
    pub allowed: u32,
}

/// Holds what some queens leave of a board: the empty rows and their free squares.
#[derive(Clone, Copy, Debug)]
pub struct Remainder {
    rows: [Row; MAX_COUNTED],
    len: usize,
    open_columns: u32,
    first_column: u32,
}

impl Remainder {
    /// Returns what these queens leave, or `None` if two of them attack each other. A queen may be given
    /// twice.
    pub fn after(n: usize, queens: &[Queen]) -> Option<Self> {
        let attacked = |index: u32, &Queen { row, column }: &Queen| {
            let (queen, distance) = (1u64 << column, row.abs_diff(index));
            if distance == 0 { !queen as u32 } else { (queen | queen << distance | queen >> distance) as u32 }
        };
        let allowed = |index: u32| {
            queens.iter().fold(lowest_bits(n), |allowed, queen| allowed & !attacked(index, queen))
        };
        if queens.iter().any(|queen| allowed(queen.row) >> queen.column & 1 == 0) {
            return None;
        }
        let open_columns = queens.iter().fold(lowest_bits(n), |open, queen| open & !(1 << queen.column));
        let first_column = open_columns.trailing_zeros() % 32;
        let mut remainder = Self { rows: Default::default(), len: 0, open_columns, first_column };
        for index in (0..n as u32).filter(|&index| queens.iter().all(|queen| queen.row != index)) {
            remainder.rows[remainder.len] = Row { index, allowed: allowed(index) >> first_column };
            remainder.len += 1;
        }
        Some(remainder)
    }

    /// Rules out all squares but the `allowed` ones.
    pub(super) fn within(mut self, allowed: &RowMasks) -> Self {
        for row in &mut self.rows[..self.len] {
            row.allowed &= allowed[row.index as usize] >> self.first_column;
        }
        self
    }

    /// Returns the empty rows, top first.
    pub fn rows(&self) -> &[Row] {
        &self.rows[..self.len]
    }

    /// Returns whether 16 bits hold a row, and can be shifted across any two gaps between the rows.
    pub fn is_narrow(&self) -> bool {
        let has_short_gaps =
            self.rows().windows(2).all(|rows| 2 * (rows[1].index - rows[0].index) < u16::BITS);
        has_short_gaps && self.open_columns >> self.first_column <= u16::MAX.into()
    }
}

/// Counts by plain recursion, as a reference for the vector counter.
pub struct PlainCounter;

impl Counter for PlainCounter {
    fn count(&mut self, remainder: &Remainder) -> u64 {
        fn count(rows: &[Row], columns: u32, going_right: u32, going_left: u32) -> u64 {
            let Some((row, below)) = rows.split_first() else { return 1 };
            let gap = below.first().map_or(0, |next| next.index - row.index);
            let (mut untried, mut solutions) = (row.allowed & !(columns | going_right | going_left), 0);
            while untried != 0 {
                let queen = untried & untried.wrapping_neg();
                untried ^= queen;
                solutions +=
                    count(below, columns | queen, (going_right | queen) << gap, (going_left | queen) >> gap);
            }
            solutions
        }
        count(remainder.rows(), 0, 0, 0)
    }
}

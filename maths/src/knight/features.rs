//! What is special about a finished tour.

use super::moves::is_move;
use crate::board::{Size, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    QuarterTurn,
    HalfTurn,
    Mirror,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features {
    pub is_closed: bool,
    /// The first of those under which its line stays the same.
    pub likeness: Option<Likeness>,
    /// The step numbers, from 1, of each row add up to this, if they do so alike.
    pub row_sum: Option<u64>,
    pub column_sum: Option<u64>,
}

/// Two squares are no round trip.
pub fn is_closed(tour: &[Square]) -> bool {
    matches!(*tour, [first, _, .., last] if is_move(first, last))
}

impl Features {
    /// In time linear in the board.
    pub fn of(size: Size, tour: &[Square]) -> Self {
        if tour.len() == 1 {
            return Self::default();
        }
        let mut step_on = vec![None; size.area() as usize];
        let mut row_sums = vec![0; size.rows() as usize];
        let mut column_sums = vec![0; size.columns() as usize];
        for (step, &square) in tour.iter().enumerate() {
            step_on[size.index_of(square)] = Some(step);
            row_sums[square.row as usize] += step as u64 + 1;
            column_sums[square.column as usize] += step as u64 + 1;
        }
        let is_closed = is_closed(tour);
        let are_joined = |a: Square, b: Square| {
            let steps = step_on[size.index_of(a)].zip(step_on[size.index_of(b)]);
            steps.is_some_and(|(a, b)| a.abs_diff(b) == 1 || is_closed && a.abs_diff(b) == tour.len() - 1)
        };
        let is_kept_by = |&&(_, is_transposed, flips_columns, flips_rows): &&(Likeness, bool, bool, bool)| {
            let image = |Square { column, row }| {
                let (column, row) = if is_transposed { (row, column) } else { (column, row) };
                let column = if flips_columns { size.columns() - 1 - column } else { column };
                Square::new(column, if flips_rows { size.rows() - 1 - row } else { row })
            };
            (!is_transposed || size.columns() == size.rows())
                && tour.windows(2).all(|pair| are_joined(image(pair[0]), image(pair[1])))
        };
        let common = |sums: &[u64]| sums.iter().all(|&sum| sum == sums[0]).then(|| sums[0]);
        Self {
            is_closed,
            likeness: SYMMETRIES.iter().find(is_kept_by).map(|&(likeness, ..)| likeness),
            row_sum: common(&row_sums),
            column_sum: common(&column_sums),
        }
    }
}

/// Each with whether it swaps columns and rows, then reverses the columns, and reverses the rows.
const SYMMETRIES: [(Likeness, bool, bool, bool); 6] = [
    (Likeness::QuarterTurn, true, false, true),
    (Likeness::HalfTurn, false, true, true),
    (Likeness::Mirror, false, true, false),
    (Likeness::Mirror, false, false, true),
    (Likeness::Mirror, true, false, false),
    (Likeness::Mirror, true, true, true),
];

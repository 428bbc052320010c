//! Finds what is special about a finished tour: whether it is closed, symmetric or magic.

use super::moves::is_move;
use crate::board::{Size, Square};

/// Names a symmetry that maps the moves of a tour onto themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TourSymmetry {
    /// The tour stays the same when it is rotated by 90°.
    QuarterTurn,
    /// The tour stays the same when it is rotated by 180°.
    HalfTurn,
    /// The tour stays the same when it is reflected.
    Reflection,
}

/// Holds what is special about a tour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Features {
    pub is_closed: bool,
    /// The tour's symmetry. Of several, this is the first in the order of [`TourSymmetry`].
    pub symmetry: Option<TourSymmetry>,
    /// The sum of the step numbers in a row, counted from 1, if all rows have the same.
    pub row_sum: Option<u64>,
    /// The sum of the step numbers in a column, if all columns have the same.
    pub column_sum: Option<u64>,
}

/// Tells whether the last square is a move from the first. A tour of only two squares does not count as closed.
pub fn is_closed(tour: &[Square]) -> bool {
    matches!(*tour, [first, _, .., last] if is_move(first, last))
}

impl Features {
    /// Finds the features of a tour, in time linear in the size of the board.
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
        let is_kept_by =
            |&&(_, is_transposed, flips_columns, flips_rows): &&(TourSymmetry, bool, bool, bool)| {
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
            symmetry: SYMMETRIES.iter().find(is_kept_by).map(|&(symmetry, ..)| symmetry),
            row_sum: common(&row_sums),
            column_sum: common(&column_sums),
        }
    }
}

/// The symmetries to try, each with whether it swaps columns and rows, whether it then reverses the columns, and
/// whether it reverses the rows.
const SYMMETRIES: [(TourSymmetry, bool, bool, bool); 6] = [
    (TourSymmetry::QuarterTurn, true, false, true),
    (TourSymmetry::HalfTurn, false, true, true),
    (TourSymmetry::Reflection, false, true, false),
    (TourSymmetry::Reflection, false, false, true),
    (TourSymmetry::Reflection, true, false, false),
    (TourSymmetry::Reflection, true, true, true),
];

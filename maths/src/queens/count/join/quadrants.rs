//! Lists every way to put one queen into each of some columns of a half. This is stage 1 of the join.
//!
//! Placements that take the same rows form a *cell*. A left and a right cell have the same number if their
//! rows complement each other, so a quadrant's partners are all in the other side's cell of the same number.

use super::cut::{Half, MAX_HEIGHT, Side};
use super::symmetry;
use crate::bits::{lowest_bits, set_bits};
use std::ops::Range;

/// The largest number of quadrants that a block has of one side. A quadrant's *slot* is its index in the
/// block.
pub const SLOTS: usize = 256;

/// Holds a quadrant's rows, with a digit for every two of its columns: `first + height * second`.
pub type Digits = [u8; 8];
pub const MAX_DIGITS: usize = MAX_HEIGHT.div_ceil(2);

/// Numbers the cells of a half in the order of their ranks.
pub struct Cells {
    pub half: Half,
    pub ranks: Vec<u32>,
    /// The number of the cell for each set of rows that the left side may take.
    numbers: Vec<u16>,
    /// The further rows that lead towards a wanted cell, for each side and each set of rows.
    next_rows: [Vec<u32>; 2],
}

impl Cells {
    /// Numbers the cells. `wanted` gets the ranks of all cells, and picks those that the lists are to hold.
    pub fn new(half: Half, left_queens: u32, wanted: impl Fn(&[u32]) -> [Range<usize>; 2]) -> Self {
        let all_rows = lowest_bits(half.height as usize);
        let rank = |rows| symmetry::rank(rows, half.height);
        let mut sets: Vec<u32> = (0..=all_rows).filter(|rows| rows.count_ones() == left_queens).collect();
        sets.sort_unstable_by_key(|&rows| (rank(rows), rows));
        let mut numbers = vec![0; all_rows as usize + 1];
        for (number, &rows) in (0..).zip(&sets) {
            numbers[rows as usize] = number;
        }
        let ranks: Vec<u32> = sets.iter().copied().map(rank).collect();
        let left_rows = || wanted(&ranks).into_iter().flatten().map(|cell| sets[cell]);
        let next_rows = [0, all_rows].map(|flip| rows_towards(all_rows, left_rows().map(|rows| rows ^ flip)));
        Self { half, ranks, numbers, next_rows }
    }
}

/// Returns, for each set of rows, the rows that can be added on the way to one of the goals.
fn rows_towards(all_rows: u32, goals: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut next_rows = vec![0; all_rows as usize + 1];
    let mut to_visit: Vec<u32> = goals.collect();
    while let Some(rows) = to_visit.pop() {
        for row in set_bits(rows) {
            let fewer = rows ^ 1 << row;
            to_visit.extend((next_rows[fewer as usize] == 0).then_some(fewer));
            next_rows[fewer as usize] |= 1 << row;
        }
    }
    next_rows
}

/// Holds the placements in one quadrant as three parallel lists, cell after cell.
///
/// Each list ends in [`SLOTS`] unused entries, so that a reader can take that many from any start.
pub struct Quadrants {
    pub columns: u32,
    pub crossings: Vec<u64>,
    pub sideways: Vec<u32>,
    pub digits: Vec<Digits>,
    cell_starts: Vec<usize>,
}

/// Describes the queens in the first few columns of a quadrant.
#[derive(Clone, Copy, Default)]
struct Partial {
    crossings: u64,
    digits: u64,
    sideways: u32,
    rows: u32,
    /// The rows of the last column that are attacked along a diagonal that goes deeper to the right.
    going_deeper: u32,
    going_out: u32,
}

impl Partial {
    /// Describes a single queen in the quadrant's column number `index`.
    fn queen(half: Half, depth: u32, column: u32, index: usize) -> Self {
        let digit = if index.is_multiple_of(2) { depth } else { half.height * depth };
        Self {
            crossings: half.crossings(depth, column) | symmetry::middle_distances(half, depth, column),
            digits: u64::from(digit) << (index / 2 * 8),
            sideways: half.sideways(depth, column),
            rows: 1 << depth,
            going_deeper: 1 << depth,
            going_out: 1 << depth,
        }
    }

    fn with(self, queen: &Self) -> Self {
        Self {
            crossings: self.crossings | queen.crossings,
            digits: self.digits + queen.digits,
            sideways: self.sideways | queen.sideways,
            rows: self.rows | queen.rows,
            going_deeper: self.going_deeper | queen.going_deeper,
            going_out: self.going_out | queen.going_out,
        }
    }
}

fn placements(half: Half, columns: u32, next_rows: &[u32]) -> Vec<Partial> {
    let mut partials = vec![Partial::default()];
    let mut last_column = 0;
    for (index, column) in set_bits(columns).enumerate() {
        let column = column as u32;
        let gap = column - std::mem::replace(&mut last_column, column);
        let queens: Vec<Partial> =
            (0..half.height).map(|depth| Partial::queen(half, depth, column, index)).collect();
        // Each queen takes about two rows from the next.
        let children = (half.height as usize).saturating_sub(2 * index).max(2);
        let mut longer = Vec::with_capacity(partials.len() * children);
        for mut partial in partials {
            partial.going_deeper <<= gap;
            partial.going_out >>= gap;
            for depth in
                set_bits(next_rows[partial.rows as usize] & !(partial.going_deeper | partial.going_out))
            {
                longer.push(partial.with(&queens[depth]));
            }
        }
        partials = longer;
    }
    partials
}

impl Quadrants {
    /// Lists the placements in these columns that belong to a wanted cell, sorted by cell.
    pub fn list(cells: &Cells, side: Side, columns: u32) -> Self {
        let placements = placements(cells.half, columns, &cells.next_rows[side as usize]);
        let to_left_rows = match side {
            Side::Left => 0,
            Side::Right => lowest_bits(cells.half.height as usize),
        };
        let cell_of =
            |placement: &Partial| usize::from(cells.numbers[(placement.rows ^ to_left_rows) as usize]);

        // A counting sort. Each cell is filled from its end, so that the ends turn into the starts.
        let mut cell_starts = vec![0; cells.ranks.len() + 1];
        placements.iter().for_each(|placement| cell_starts[cell_of(placement)] += 1);
        (1..cell_starts.len()).for_each(|cell| cell_starts[cell] += cell_starts[cell - 1]);
        let len = placements.len() + SLOTS;
        let mut crossings = vec![0; len];
        let mut sideways = vec![0; len];
        let mut digits = vec![Digits::default(); len];
        for placement in &placements {
            let place = &mut cell_starts[cell_of(placement)];
            *place -= 1;
            crossings[*place] = placement.crossings;
            sideways[*place] = placement.sideways;
            digits[*place] = placement.digits.to_le_bytes();
        }
        Self { columns, crossings, sideways, digits, cell_starts }
    }

    /// Returns the indices of the quadrants in the cell with this number.
    pub fn cell(&self, number: usize) -> Range<usize> {
        self.cell_starts[number]..self.cell_starts[number + 1]
    }

    /// Returns the depth and the column of each queen of one quadrant.
    pub fn queens(&self, index: usize, height: u32) -> impl Iterator<Item = (u32, u32)> {
        let depths = self.digits[index].into_iter().flat_map(move |digit| {
            let digit = u32::from(digit);
            [digit % height, digit / height]
        });
        depths.zip(set_bits(self.columns).map(|column| column as u32))
    }
}

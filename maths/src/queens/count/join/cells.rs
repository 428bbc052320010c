//! Numbers the *cells* of a half. A cell holds the placements in a quadrant that take the same rows.
//!
//! A left and a right cell have the same number if their rows complement each other, so a quadrant's partners are
//! all in the other side's cell of the same number.

use super::cut::{Half, Side};
use super::symmetry;
use crate::bits::{lowest_bits, set_bits};
use std::ops::Range;

/// Holds the cells of a half in the order of their ranks, and the ways to those that are wanted.
pub struct Cells {
    pub half: Half,
    pub ranks: Vec<u32>,
    /// The rows that the left side takes in each cell.
    left_rows: Vec<u32>,
    /// For each side, [`Self::on_the_way`].
    on_the_way: [Vec<Vec<u32>>; 2],
}

impl Cells {
    /// Numbers the cells. `wanted` gets the ranks of all cells, and picks those that the lists are to hold.
    pub fn new(half: Half, left_queens: u32, wanted: impl Fn(&[u32]) -> [Range<usize>; 2]) -> Self {
        let all_rows = lowest_bits(half.height as usize);
        let rank = |rows| symmetry::rank(rows, half.height);
        let mut left_rows: Vec<u32> =
            (0..=all_rows).filter(|rows| rows.count_ones() == left_queens).collect();
        left_rows.sort_unstable_by_key(|&rows| (rank(rows), rows));
        let ranks: Vec<u32> = left_rows.iter().copied().map(rank).collect();
        let goals =
            |flip: u32| wanted(&ranks).into_iter().flatten().map(|cell| left_rows[cell] ^ flip).collect();
        let on_the_way = [0, all_rows].map(|flip| subsets_by_size(all_rows, goals(flip)));
        Self { half, ranks, left_rows, on_the_way }
    }

    /// Returns the rows that a side takes in each cell.
    pub fn rows(&self, side: Side) -> impl Iterator<Item = u32> {
        let flip = match side {
            Side::Left => 0,
            Side::Right => lowest_bits(self.half.height as usize),
        };
        self.left_rows.iter().map(move |rows| rows ^ flip)
    }

    /// Returns the sets of so many rows that are part of a wanted cell. The wanted cells themselves are in order.
    pub fn on_the_way(&self, side: Side, rows: usize) -> &[u32] {
        self.on_the_way[side as usize].get(rows).map_or(&[], Vec::as_slice)
    }
}

/// Returns all subsets of the goals, in a list for each size. The goals must have one size.
fn subsets_by_size(all_rows: u32, goals: Vec<u32>) -> Vec<Vec<u32>> {
    let mut is_listed = vec![false; all_rows as usize + 1];
    let mut lists = vec![goals];
    while let Some(larger) = lists.last().filter(|sets| sets.first().is_some_and(|&rows| rows != 0)) {
        let subsets = larger.iter().flat_map(|&rows| set_bits(rows).map(move |row| rows ^ 1 << row));
        lists.push(subsets.filter(|&rows| !std::mem::replace(&mut is_listed[rows as usize], true)).collect());
    }
    lists.reverse();
    lists
}

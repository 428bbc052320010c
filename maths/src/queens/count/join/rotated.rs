//! Counts the solutions that a rotation leaves unchanged.
//!
//! The bottom of such a solution is its top, rotated by 180°. So only a job whose bottom has the top's
//! columns in reverse can have any, and each of its tops has one candidate.

use super::cut::MAX_JOINED;
use super::halves::{Block, Pair, Pairing, slots};
use super::job::Job;
use super::symmetry::Group;
use super::tiles::reflected;
use crate::queens::count::Tally;

/// Counts the job's solutions that a half turn and a quarter turn leave unchanged. The figure `all` stays 0.
pub fn tally(&Job { tile, ref cells, sides, symmetry }: &Job, pairing: &mut Pairing) -> Tally {
    let mut tally = Tally::default();
    let top_columns = sides.top[0].columns | sides.top[1].columns;
    let bottom_columns = sides.bottom[0].columns | sides.bottom[1].columns;
    if reflected(tile.n, bottom_columns) & !top_columns != 0 || tile.share.bottom.index > 0 {
        return tally;
    }
    for group in Group::ALL {
        let weight = symmetry.weight_if_symmetric(group);
        pairing.pair(sides.top, cells.top[group as usize].clone(), &mut |block| {
            for columns in block.pairs.iter().filter_map(|&pair| symmetric_solution(tile.n, block, pair)) {
                let column_of = |row: u32| columns[row as usize];
                tally.half_turn += weight;
                if (0..tile.n).all(|row| column_of(column_of(row)) == tile.n - 1 - row) {
                    tally.quarter_turn += weight;
                }
            }
        });
    }
    tally
}

/// Returns the column of each row, if this top makes a solution with its own rotation by 180°.
fn symmetric_solution(n: u32, block: &Block, pair: Pair) -> Option<[u32; MAX_JOINED]> {
    let last = n - 1;
    let mut columns = [0; MAX_JOINED];
    let mut falling = 0u64;
    let mut rising = 0u64;
    for (side, slot) in slots(pair).into_iter().enumerate() {
        for (row, column) in block.sides[side].queens(block.quadrants[side].start + slot, n.div_ceil(2)) {
            for (row, column) in [(row, column), (last - row, last - column)] {
                columns[row as usize] = column;
                falling |= 1 << (column + last - row);
                rising |= 1 << (column + row);
            }
        }
    }
    // A queen of the middle row who is not in the centre has an image of her own, which makes one too many.
    let has_one_middle_queen = n.is_multiple_of(2) || columns[n as usize / 2] == n / 2;
    (has_one_middle_queen && falling.count_ones() == n && rising.count_ones() == n).then_some(columns)
}

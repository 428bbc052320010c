//! Decides which of a solution's eight rotations and reflections, its *images*, is counted, and for how many.
//!
//! # Even boards
//!
//! Along each side of the board, the lines that meet it have their queen in one half or in the other. For the
//! left side, say, the left columns are split between top and bottom. The [`rank`] of that split is a number
//! that no symmetry changes: they only move it to another side. For the solution in the picture of the cut,
//!
//! ```text
//! left columns, from the edge     top, bottom, bottom, bottom     0001 or 1110     rank 1
//! right columns, from the edge    top, bottom, top, top           1101 or 0010     rank 2
//! top rows, from the edge         left, right, right, right       0001 or 1110     rank 1
//! bottom rows, from the edge      left, left, right, left         1011 or 0100     rank 4
//! ```
//!
//! An image is counted if its left side has the highest rank, and its innermost left column is in the bottom
//! half. That leaves a quarter of the jobs, and of their tops and bottoms only those of no higher rank. Where
//! ranks tie, several images are counted, each for fewer.
//!
//! # Odd boards
//!
//! The queens of the middle row and the middle column decide. An image is counted if the second is in the top
//! half and further from the centre than the first, and if the left columns of the top half make the larger
//! number. With one queen in the centre, only that last rule holds.

use super::cut::{Crossings, Half};
use super::share::Share;
use crate::bits::lowest_bits;
use crate::queens::count::vectors::{LaneSet, Lanes};
use std::cmp::Ordering;
use std::ops::Range;

/// The bit from which a top on an odd board notes how far from the centre a queen is: that of the middle row beside
/// its falling crossings, and that of the middle column beside its rising ones.
const DISTANCE: u32 = 28;
/// The bit of the crossings that marks a top of [`Group::Special`].
pub const SPECIAL: Crossings = [1 << (DISTANCE - 1), 0];
/// The bits of either mask that hold these marks, and no diagonal.
pub const MARKS: u32 = u32::MAX << (DISTANCE - 1);

/// Returns a number that is the same for a set of `lines` lines and for its complement. Bit 0 is the line at
/// the edge.
pub fn rank(set: u32, lines: u32) -> u32 {
    set.min(set ^ lowest_bits(lines as usize))
}

/// Returns the bits that a queen in the middle row or column of an odd board adds to the crossings of the top
/// half: her distance from the centre, or [`SPECIAL`] in the centre itself. Any other queen adds none.
pub fn middle_marks(half: Half, depth: u32, column: u32) -> Crossings {
    let middle = half.n / 2;
    match (half.height > middle, depth == middle, column == middle) {
        (true, true, true) => SPECIAL,
        (true, true, false) => [column.abs_diff(middle) << DISTANCE, 0],
        (true, false, true) => [0, (middle - depth) << DISTANCE],
        _ => [0, 0],
    }
}

/// Returns a bit for each top of an odd board that is counted: its queen of the middle row is no further out than that of the
/// middle column. Equally far they would share a diagonal.
#[inline(always)]
pub fn counted_tops<L: Lanes>([falling, rising]: [L; 2]) -> LaneSet {
    let in_row = falling.shifted_down(DISTANCE);
    in_row.min(rising.shifted_down(DISTANCE)).xor(in_row).zero_lanes()
}

/// Names a class of halves that have the same weight.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Usual,
    /// Marks the halves that tie with the left side on an even board, and the tops with a queen in the centre
    /// on an odd one.
    Special,
}

impl Group {
    pub const ALL: [Self; 2] = [Self::Usual, Self::Special];
}

/// Decides which halves of one job are counted, and with what weight.
#[derive(Clone, Copy)]
pub struct Symmetry {
    is_odd: bool,
    left_rank: u32,
    /// The number of jobs that this one stands for, by reflection from left to right.
    jobs: u64,
}

impl Symmetry {
    /// Returns the rank of a side whose columns in the top half are `set`.
    pub fn rank_of_columns(n: u32, set: u32) -> u32 {
        if n % 2 == 1 { set } else { rank(set, n / 2) }
    }

    /// Returns the rules for the job with these ranks, or `None` if another job stands for it.
    pub fn of_job(n: u32, left_rank: u32, right_rank: u32) -> Option<Self> {
        let jobs = match left_rank.cmp(&right_rank) {
            Ordering::Less => return None,
            Ordering::Equal => 1,
            Ordering::Greater => 2,
        };
        Some(Self { is_odd: n % 2 == 1, left_rank, jobs })
    }

    /// Returns this share of the cells that hold each group's halves, given the ranks of all cells. On an odd
    /// board, the special tops are among the usual ones' cells.
    pub fn cells(self, ranks: &[u32], share: Share) -> [Range<usize>; 2] {
        let below = |rank| ranks.partition_point(|&other| other < rank);
        let tied = if self.is_odd {
            ranks.len()..ranks.len()
        } else {
            below(self.left_rank)..below(self.left_rank + 1)
        };
        [share.of(0..tied.start), share.of(tied)]
    }

    /// Returns how many solutions a top of this group stands for, with a bottom of each group.
    pub fn weights(self, top: Group) -> [u64; 2] {
        let weights = match (self.is_odd, top) {
            (false, Group::Usual) => [4, 2],
            (false, Group::Special) => [2, 2],
            (true, Group::Usual) => [4, 0],
            (true, Group::Special) => [1, 0],
        };
        weights.map(|weight| self.jobs * weight)
    }

    /// Returns the weight of a solution that a half turn leaves unchanged, and whose top is in the cells of
    /// this group. Its bottom has the same rank, and on an odd board it has a queen in the centre.
    pub fn weight_if_symmetric(self, cells_of: Group) -> u64 {
        let top = if self.is_odd { Group::Special } else { cells_of };
        self.weights(top)[cells_of as usize]
    }
}

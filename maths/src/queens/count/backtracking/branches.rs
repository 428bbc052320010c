//! Cuts the count from a position into numbered *branches* of its search tree, which are the items of its
//! plan. A position has no symmetry to save work with.
//!
//! A branch stands for a code, whose digits fill the first few open rows: each picks one of the squares that are
//! still free in its row. A digit beyond the last of them leaves the branch empty.

use super::taken::Taken;
use super::{Counter, Queen, Remainder, nth_set_bit};
use crate::bits::set_bits;
use crate::queens::count::scramble::{Digits, Scramble};
use crate::queens::{Givens, RowMasks};
use std::ops::Range;

/// The number of nodes of a plain search that a branch should have at most. The vector counter takes about a
/// millisecond for them.
const NODES_PER_BRANCH: f64 = 500_000.0;
/// The number of nodes above which a count is long. They take about a quarter of a minute.
const NODES_OF_A_LONG_COUNT: f64 = 1e10;
/// The number of boards at each depth from which the size of the search is estimated.
const SAMPLES: usize = 200;

/// Numbers the branches of the search from one position, and counts their solutions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Branches {
    n: usize,
    allowed: RowMasks,
    /// The number of open rows that a branch fills.
    depth: usize,
    is_long: bool,
}

impl Branches {
    pub fn new(givens: &Givens) -> Self {
        let mut branches = Self { n: givens.n(), allowed: givens.allowed(), depth: 0, is_long: false };
        let nodes = branches.estimated_nodes_by_depth();
        let nodes_from = |depth: usize| nodes[depth..].iter().sum::<f64>();
        while nodes_from(branches.depth) > NODES_PER_BRANCH * nodes[branches.depth] {
            branches.depth += 1;
        }
        branches.is_long = nodes_from(0) > NODES_OF_A_LONG_COUNT;
        branches
    }

    /// Returns each row with its allowed squares, top first.
    fn rows(&self) -> impl Iterator<Item = (u32, u32)> {
        (0..).zip(self.allowed[..self.n].iter().copied())
    }

    /// Returns the rows whose queen is not settled, with their allowed squares.
    fn open_rows(&self) -> impl Iterator<Item = (u32, u32)> {
        self.rows().filter(|(_, allowed)| !allowed.is_power_of_two())
    }

    /// Estimates the number of nodes at each depth by Knuth's method, with many probes at once. The nodes of
    /// one depth, times the mean number of children in a sample of them, give those of the next.
    fn estimated_nodes_by_depth(&self) -> Vec<f64> {
        let mut nodes = vec![1.0];
        let mut sample = vec![Taken::default()];
        for (row, allowed) in self.open_rows() {
            let mut children = Vec::new();
            for board in &sample {
                let columns = set_bits(board.free(row, allowed)).map(|column| column as u32);
                children.extend(columns.map(|column| board.with(Queen { row, column })));
            }
            nodes.push(nodes[nodes.len() - 1] * children.len() as f64 / sample.len().max(1) as f64);
            let kept = children.len().min(SAMPLES);
            let picks = Scramble::new(children.len().max(1) as u64).codes(0..kept as u64);
            sample = picks.map(|index| children[index as usize]).collect();
        }
        nodes
    }

    /// Returns each row that a branch fills, with its allowed squares and the base of its digit.
    fn filled_rows(&self) -> impl Iterator<Item = (u32, u32, u32)> {
        let open_columns = (1..=self.open_rows().count() as u32).rev();
        let rows = self.open_rows().zip(open_columns).take(self.depth);
        rows.map(|((row, allowed), open)| (row, allowed, allowed.count_ones().min(open)))
    }

    pub fn is_long(&self) -> bool {
        self.is_long
    }

    pub fn count(&self) -> u64 {
        self.filled_rows().map(|(.., base)| u64::from(base)).product()
    }

    pub fn solutions_in(&self, branches: Range<u64>, counter: &mut dyn Counter) -> u64 {
        let settled = self.rows().filter(|(_, allowed)| allowed.is_power_of_two());
        let mut queens: Vec<Queen> =
            settled.map(|(row, allowed)| Queen { row, column: allowed.trailing_zeros() }).collect();
        let settled_count = queens.len();
        let start = queens.iter().fold(Taken::default(), |taken, &queen| taken.with(queen));
        let filled_rows: Vec<_> = self.filled_rows().collect();
        let solutions_of = |code| {
            let mut digits = Digits(code);
            let mut taken = start;
            queens.truncate(settled_count);
            for &(row, allowed, base) in &filled_rows {
                let queen = Queen { row, column: nth_set_bit(taken.free(row, allowed), digits.take(base))? };
                taken = taken.with(queen);
                queens.push(queen);
            }
            Some(counter.count(&Remainder::after(self.n, &queens)?.within(&self.allowed)))
        };
        Scramble::new(self.count()).codes(branches).filter_map(solutions_of).sum()
    }
}

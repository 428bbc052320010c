//! Lists solutions by backtracking with bitmasks and an explicit stack: top row first, each row from the
//! left.

use super::Givens;
use super::givens::RowMasks;
use super::placement::{MAX_LISTED, Placement};
use crate::bits::lowest_bits;
use std::task::Poll;

/// The size of the stack, which is deeper than any search goes. As a power of two, it spares the inner loop
/// its bounds checks.
const STACK: usize = 64;

/// Says which solutions a search reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Scope {
    All,
    /// Reports only the fundamental solutions: the first of each class of rotations and reflections.
    Fundamental,
    /// Reports only the solutions that keep to these squares: see [`Givens::allowed`].
    Within(RowMasks),
}

impl Scope {
    /// Returns the scope of the solutions that complete the givens. `is_fundamental` counts only on the empty board,
    /// as no other has fundamental solutions.
    pub fn of(givens: &Givens, is_fundamental: bool) -> Self {
        match (givens.is_empty(), is_fundamental) {
            (true, false) => Self::All,
            (true, true) => Self::Fundamental,
            (false, _) => Self::Within(givens.allowed()),
        }
    }
}

/// Says where [`Search::advance`] has arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reached {
    /// A solution stands on the board: see [`Search::placement`].
    Solution,
    End,
}

/// Holds what the queens above a row leave of it. Bit 0 is the left column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Row {
    untried: u32,
    columns: u32,
    going_right: u32,
    going_left: u32,
}

impl Row {
    fn below(self, queen: u32, allowed: u32) -> Self {
        let columns = self.columns | queen;
        let going_right = (self.going_right | queen) << 1;
        let going_left = (self.going_left | queen) >> 1;
        Self { untried: allowed & !(columns | going_right | going_left), columns, going_right, going_left }
    }
}

/// Finds the solutions one after another, in sorted order.
#[derive(Clone, Debug)]
pub struct Search {
    n: usize,
    is_fundamental_only: bool,
    /// The number of queens on the board.
    depth: usize,
    stack: [Row; STACK + 1],
    allowed: [u32; STACK + 1],
    placed: u64,
}

impl Search {
    /// Starts a search on the empty board.
    ///
    /// # Panics
    /// Panics unless `n` is 1 to [`MAX_LISTED`].
    pub fn new(n: usize, scope: Scope) -> Self {
        assert!((1..=MAX_LISTED).contains(&n), "n is 1 to {MAX_LISTED}");
        let mut allowed = [0; STACK + 1];
        allowed[..n].fill(lowest_bits(n));
        match scope {
            Scope::All => {}
            Scope::Fundamental => allowed[0] = lowest_bits(n.div_ceil(2)),
            Scope::Within(squares) => allowed[..n].copy_from_slice(&squares[..n]),
        }
        let mut stack = [Row::default(); STACK + 1];
        stack[0].untried = allowed[0];
        Self { n, is_fundamental_only: scope == Scope::Fundamental, depth: 0, stack, allowed, placed: 0 }
    }

    /// Returns the search as it stands just before it reaches `start`.
    pub fn starting_at(n: usize, scope: Scope, start: &Placement) -> Self {
        let mut search = Self::new(n, scope);
        for (row, &column) in start.columns().iter().enumerate() {
            search.stack[row].untried &= u32::MAX << column;
            if row + 1 == start.columns().len() || search.next_column() != Some(column) {
                break;
            }
            let _ = search.advance(&mut 1);
        }
        search
    }

    /// Returns a search below these top rows, and nowhere else. At least one row must be left.
    pub fn confined_to(n: usize, scope: Scope, top_rows: &Placement) -> Self {
        let mut search = Self::new(n, scope);
        for (row, &column) in top_rows.columns().iter().enumerate() {
            search.stack[row].untried &= 1 << column;
            if search.next_column().is_none() {
                break;
            }
            let _ = search.advance(&mut 1);
        }
        search
    }

    /// Searches on to the next solution. Each queen placed or taken back costs 1 of the budget.
    pub fn advance(&mut self, budget: &mut u32) -> Poll<Reached> {
        loop {
            let progress = self.advance_to_any_solution(budget);
            let is_repeat = progress == Poll::Ready(Reached::Solution)
                && self.is_fundamental_only
                && !self.placement().is_fundamental();
            if !is_repeat {
                return progress;
            }
        }
    }

    fn advance_to_any_solution(&mut self, budget: &mut u32) -> Poll<Reached> {
        let (n, mut depth, mut left) = (self.n, self.depth, *budget);
        let progress = loop {
            let row = self.stack[depth % STACK];
            let queen = row.untried & row.untried.wrapping_neg();
            if row.untried | depth as u32 == 0 {
                break Poll::Ready(Reached::End);
            }
            if left == 0 {
                break Poll::Pending;
            }
            if depth == 0 && self.is_fundamental_only {
                self.keep_border_queens_from_corners(queen.trailing_zeros() as usize);
            }
            // Placing and taking back are the same code: a branch between them would mostly be mispredicted.
            left -= 1;
            self.stack[depth % STACK].untried ^= queen;
            self.stack[depth % STACK + 1] = row.below(queen, self.allowed[depth % STACK + 1]);
            depth = depth + 2 * usize::from(row.untried != 0) - 1;
            if depth == n {
                break Poll::Ready(Reached::Solution);
            }
        };
        // Every move went one row down or up.
        self.placed += (u64::from(*budget - left) + depth as u64 - self.depth as u64) / 2;
        (self.depth, *budget) = (depth, left);
        progress
    }

    /// Rules out the border squares that are nearer than `distance` to a corner. In a fundamental solution,
    /// no border queen is nearer to a corner than the top one.
    #[cold]
    fn keep_border_queens_from_corners(&mut self, distance: usize) {
        let (n, all) = (self.n, lowest_bits(self.n));
        let inner = |margin: usize| (all << margin) & (all >> margin);
        for row in 1..n {
            self.allowed[row] = if row < distance || row >= n - distance { inner(1) } else { all };
        }
        self.allowed[n - 1] &= inner(distance);
    }

    /// Returns the queens on the board.
    pub fn placement(&self) -> Placement {
        (0..self.depth).map(|row| self.column_in(row)).collect()
    }

    /// Returns whether the solution on the board comes after its reflection from left to right.
    pub(super) fn is_past_the_middle(&self) -> bool {
        let (top_two, reflected) =
            (self.stack[2].columns, |mask: u32| mask.reverse_bits() >> (MAX_LISTED - self.n));
        let top = self.stack[1].columns;
        (top, top_two) > (reflected(top), reflected(top_two))
    }

    /// Returns the column in which the next move places a queen, or `None` if it takes one back.
    fn next_column(&self) -> Option<u8> {
        let untried = self.stack[self.depth].untried;
        (untried != 0).then(|| untried.trailing_zeros() as u8)
    }

    fn column_in(&self, row: usize) -> u8 {
        (self.stack[row].columns ^ self.stack[row + 1].columns).trailing_zeros() as u8
    }

    /// Returns how many queens have been placed so far, those taken back included.
    pub fn placed(&self) -> u64 {
        self.placed
    }

    /// Returns the share of the search tree that is done, as if all branches of a node were equally large.
    pub fn fraction_done(&self) -> f64 {
        let (mut done, mut share) = (0.0, 1.0);
        for (depth, (row, allowed)) in self.stack[..=self.depth].iter().zip(self.allowed).enumerate() {
            let branches = (allowed & !(row.columns | row.going_right | row.going_left)).count_ones();
            let open = row.untried.count_ones() + u32::from(depth < self.depth);
            share /= f64::from(branches.max(1));
            done += share * f64::from(branches - open);
        }
        done
    }
}

/// Returns the solutions in sorted order. Each is searched for without a break, so this suits only small boards.
pub fn solutions(n: usize, scope: Scope) -> impl Iterator<Item = Placement> {
    let mut search = Search::new(n, scope);
    std::iter::from_fn(move || {
        (search.advance(&mut { u32::MAX }) == Poll::Ready(Reached::Solution)).then(|| search.placement())
    })
}

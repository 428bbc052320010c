//! Generate and test: a step sets up the next board with one queen in each row and column, and tests it.
//!
//! The boards come in sorted order, and a queen stays where the next board has her too. From `1 3 4 2` to
//! `1 4 2 3`, three queens are taken back and three are placed. A last step clears the board.

use super::{attack, square, squares};
use crate::board::Square;
use crate::stepping::{Branch, Finding, Status, Trace};

#[derive(Clone, Debug)]
pub struct Permutations {
    n: usize,
    /// Empty before the first board and after the last.
    columns: Vec<u8>,
    status: Status,
}

impl Permutations {
    pub fn new(n: usize) -> Self {
        Self { n, columns: Vec::new(), status: Status::default() }
    }

    pub fn n(&self) -> u64 {
        self.n as u64
    }

    /// Top row first.
    pub fn queens(&self) -> Vec<Square> {
        squares(self.n, &self.columns)
    }

    /// Goes on to the next permutation, and tells how many rows have changed. `None` after the last.
    fn permute(&mut self) -> Option<usize> {
        if self.columns.is_empty() {
            self.columns.extend(0..self.n as u8);
            return Some(self.n);
        }
        // The rows below the last rise have been through all their orders.
        let row = self.columns.windows(2).rposition(|pair| pair[0] < pair[1])?;
        let next_larger = self.columns.iter().rposition(|&column| column > self.columns[row])?;
        self.columns.swap(row, next_larger);
        self.columns[row + 1..].reverse();
        self.status.taken_back += (self.n - row) as u64;
        Some(self.n - row)
    }

    fn has_attack(&self) -> bool {
        let columns = &self.columns;
        (1..self.n).any(|row| (0..row).any(|above| attack(columns[row], columns[above], row - above)))
    }
}

impl Trace for Permutations {
    fn step(&mut self) {
        self.status.begin_step();
        let Some(changed_rows) = self.permute() else {
            self.columns.clear();
            self.status.taken_back = self.status.placed;
            self.status.is_over = true;
            return;
        };
        self.status.placed += changed_rows as u64;
        self.status.tried += 1;
        if self.has_attack() {
            self.status.finding = Some(Finding::DeadEnd);
        } else {
            self.status.note_solution();
        }
    }

    fn status(&self) -> &Status {
        &self.status
    }

    fn branch_taken(&self, depth: usize) -> Option<Branch> {
        let column = usize::from(*self.columns.get(depth)?);
        Some(Branch::new(column, square(self.n, depth, column)))
    }

    fn open_branches(&self, depth: usize) -> Vec<Branch> {
        let is_open = |column: &usize| match self.columns.get(depth) {
            Some(&taken) => *column > taken.into() && self.columns[depth..].contains(&(*column as u8)),
            None => self.status.steps == 0,
        };
        (0..self.n).filter(is_open).map(|column| Branch::new(column, square(self.n, depth, column))).collect()
    }
}

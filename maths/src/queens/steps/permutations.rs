//! Searches by generate and test: a step sets up the next board with one queen in each row and column, and
//! tests it.
//!
//! The boards come in sorted order, and a queen stays where the next board has her too. From `1 3 4 2` to
//! `1 4 2 3`, three queens are taken back and three are placed. A last step clears the board.

use super::{Start, attack, square};
use crate::bits::set_bits;
use crate::board::Square;
use crate::queens::Givens;
use crate::stepping::{Branch, Finding, Status, Trace};

/// Steps through the permutations of the empty columns, and tests each.
#[derive(Clone, Debug)]
pub struct Permutations {
    start: Start,
    /// The column of the queen in each empty row. The list is empty before the first board and after the
    /// last.
    columns: Vec<u8>,
    status: Status,
}

impl Permutations {
    pub fn new(givens: Givens) -> Self {
        let start = Start::new(givens);
        Self { columns: Vec::new(), status: start.status(), start }
    }

    pub fn givens(&self) -> Givens {
        self.start.givens
    }

    /// Returns the queens on the board, top row first.
    pub fn queens(&self) -> Vec<Square> {
        self.start.queens_with(&self.columns)
    }

    fn branch(&self, depth: usize, column: usize) -> Branch {
        Branch::new(column, square(self.start.n(), self.start.empty_rows[depth], column))
    }

    /// Goes on to the next permutation, and returns how many rows have changed, or `None` after the last.
    fn permute(&mut self) -> Option<usize> {
        if self.columns.is_empty() {
            self.columns.extend(set_bits(self.start.givens.empty_columns()).map(|column| column as u8));
            return Some(self.columns.len());
        }
        // The rows below the last rise have been through all their orders.
        let row = self.columns.windows(2).rposition(|pair| pair[0] < pair[1])?;
        let next_larger = self.columns.iter().rposition(|&column| column > self.columns[row])?;
        self.columns.swap(row, next_larger);
        self.columns[row + 1..].reverse();
        let changed_rows = self.columns.len() - row;
        self.status.taken_back += changed_rows as u64;
        Some(changed_rows)
    }

    fn has_fault(&self) -> bool {
        let Start { empty_rows: rows, free, .. } = &self.start;
        let columns = &self.columns;
        (0..columns.len()).any(|own| {
            free[rows[own]] >> columns[own] & 1 == 0
                || (0..own).any(|above| attack(columns[own], columns[above], rows[own] - rows[above]))
        })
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
        if self.has_fault() {
            self.status.finding = Some(Finding::DeadEnd);
        } else {
            self.status.note_solution();
        }
    }

    fn status(&self) -> &Status {
        &self.status
    }

    fn branch_taken(&self, depth: usize) -> Option<Branch> {
        Some(self.branch(depth, usize::from(*self.columns.get(depth)?)))
    }

    fn open_branches(&self, depth: usize) -> Vec<Branch> {
        let is_open = |column: &usize| match self.columns.get(depth) {
            Some(&taken) => *column > taken.into() && self.columns[depth..].contains(&(*column as u8)),
            None => self.status.steps == 0 && !self.status.is_over,
        };
        let columns = set_bits(self.start.givens.empty_columns());
        columns.filter(is_open).map(|column| self.branch(depth, column)).collect()
    }
}

//! Builds one queens solution, by formula or at random, and then verifies it.

use crate::run::{Next, Work};
use maths::board::Square;
use maths::queens::{MAX_VERIFIED, RandomSearch, Strips, Verifier};
use std::rc::Rc;
use std::task::Poll;

const QUEENS_PER_SLICE: u32 = 10_000;

/// Gives the row of each column's queen, from the formula or from a stored list.
#[derive(Clone)]
pub enum Rows {
    Strips(Strips),
    Stored(Rc<Vec<u32>>),
}

impl Rows {
    pub fn queen(&self, column: u64) -> Square {
        match self {
            Self::Strips(strips) => Square::new(column, strips.row(column)),
            Self::Stored(rows) => Square::new(column, rows[column as usize].into()),
        }
    }
}

/// Holds the work of building a solution and then verifying it.
pub struct Building {
    n: u64,
    search: Option<RandomSearch>,
    verifier: Option<Verifier>,
    pub rows: Option<Rows>,
    /// The number of queens that have passed verification. Verifying ends at the first queen that is attacked.
    pub verified: u64,
}

impl Building {
    /// Prepares a random solution if there is a seed, and otherwise the formula's. There must be a solution for
    /// `n`.
    pub fn new(n: u64, seed: Option<u64>) -> Self {
        let rows = seed.is_none().then(|| Rows::Strips(Strips::for_solution(n)));
        Self { n, search: seed.map(|seed| RandomSearch::new(n, seed)), verifier: None, rows, verified: 0 }
    }

    pub fn fraction_done(&self) -> f64 {
        self.search.as_ref().map_or(self.verified as f64 / self.n as f64, RandomSearch::fraction_done)
    }
}

impl Work for Building {
    fn slice(&mut self) -> Next {
        if let Some(Poll::Ready(rows)) = self.search.as_mut().map(|search| search.advance(QUEENS_PER_SLICE)) {
            (self.search, self.rows) = (None, Some(Rows::Stored(Rc::new(rows))));
        }
        let Some(rows) = &self.rows else { return Next::Now };
        if self.n > MAX_VERIFIED {
            return Next::Never;
        }
        let verifier = self.verifier.get_or_insert_with(|| Verifier::new(self.n));
        let end = self.n.min(self.verified + u64::from(QUEENS_PER_SLICE));
        self.verified =
            (self.verified..end).find(|&column| !verifier.admits(rows.queen(column))).unwrap_or(end);
        if self.verified == end && end < self.n {
            return Next::Now;
        }
        self.verifier = None;
        Next::Never
    }
}

//! The listing's own search, slowed down to single steps. Its masks pass over attacked squares all
//! at once; here each of them is a step, as in a search that tries square after square.

use super::{Reached, Scope, Search};
use crate::board::Square;
use crate::timeline::{Status, Trace};
use std::task::Poll;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Start,
    Attacked(Square),
    Placed(Square),
    TakenBack(Square),
}

#[derive(Clone, Debug)]
pub struct Steps {
    search: Search,
    n: u64,
    queens: u64,
    /// The next column to try in the first empty row.
    column: u64,
    has_row_had_queen: bool,
    event: Event,
    status: Status,
}

impl Steps {
    pub fn new(n: usize) -> Self {
        let search = Search::new(n, Scope::All);
        Self {
            search,
            n: n as u64,
            queens: 0,
            column: 0,
            has_row_had_queen: false,
            event: Event::Start,
            status: Status::default(),
        }
    }

    pub fn n(&self) -> u64 {
        self.n
    }

    pub fn event(&self) -> Event {
        self.event
    }

    /// Top row first.
    pub fn queens(&self) -> Vec<Square> {
        self.search.placement().squares(self.n).collect()
    }
}

impl Trace for Steps {
    fn step(&mut self) {
        let Self { search, n, status, .. } = self;
        status.steps += 1;
        status.is_solution = false;
        if self.queens == *n || self.column == *n {
            let column = search.last_column().into();
            let _ = search.advance(&mut 1);
            self.event = Event::TakenBack(Square::new(column, *n - self.queens));
            (self.queens, self.column, self.has_row_had_queen) = (self.queens - 1, column + 1, true);
        } else {
            let square = Square::new(self.column, *n - 1 - self.queens);
            status.tried += 1;
            if search.next_column().map(u64::from) == Some(self.column) {
                status.is_solution = search.advance(&mut 1) == Poll::Ready(Reached::Solution);
                status.solutions += u64::from(status.is_solution);
                status.placed = search.placed();
                self.event = Event::Placed(square);
                (self.queens, self.column, self.has_row_had_queen) = (self.queens + 1, 0, false);
            } else {
                self.event = Event::Attacked(square);
                self.column += 1;
            }
        }
        status.is_dead_end = self.column == *n && !self.has_row_had_queen;
        status.is_over = self.column == *n && self.queens == 0;
    }

    fn status(&self) -> Status {
        self.status
    }
}

/// How many squares a whole search tries: all of the first row, and all below each queen but the last.
pub fn squares_tried(n: u64, placed: u64, solutions: u64) -> u64 {
    n * (1 + placed - solutions)
}

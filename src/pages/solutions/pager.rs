//! The page of solutions that is shown. It fills by a few boards a frame, as far as the listing allows.

use crate::run::{Next, SEARCH_BUDGET, Work};
use maths::queens::{Cursor, Listing, Placement};
use std::cell::RefCell;
use std::rc::Rc;
use std::task::Poll;

// Tables are costly to lay out.
const CELLS_PER_PAGE: usize = 6200;
const CELLS_PER_FRAME: usize = 750;
const MOST_BOARDS: usize = 96;
/// Beyond this n, the search needs the frames more than the tables do: a dozen on a page, one in a frame.
const LARGEST_QUICK_N: usize = 12;
/// Whole dozens fill the last row of most grids.
const DOZEN: usize = 12;

pub struct Pager {
    listing: Rc<RefCell<Listing>>,
    n: usize,
    first: u64,
    solutions: Vec<Placement>,
    cursor: Option<Cursor>,
    cells_this_frame: usize,
}

impl Pager {
    pub fn new(listing: Rc<RefCell<Listing>>, n: usize) -> Self {
        Self { listing, n, first: 1, solutions: Vec::new(), cursor: None, cells_this_frame: 0 }
    }

    /// How many boards a page holds: 96 for n = 8, 72 for n = 9, and 6 for n = 32.
    pub fn capacity(&self) -> u64 {
        let most = if self.n > LARGEST_QUICK_N { DOZEN } else { MOST_BOARDS };
        let boards = (CELLS_PER_PAGE / (self.n * self.n)).min(most);
        (if boards < DOZEN { boards } else { boards - boards % DOZEN }) as u64
    }

    /// Turns to the page that holds solution `number`.
    pub fn turn_to(&mut self, number: u64) {
        let first = number - (number - 1) % self.capacity();
        if first != self.first {
            self.first = first;
            self.solutions.clear();
        }
    }

    pub fn first(&self) -> u64 {
        self.first
    }

    /// Each with its number.
    pub fn solutions(&self) -> impl Iterator<Item = (u64, Placement)> {
        (self.first..).zip(self.solutions.iter().copied())
    }

    pub fn can_grow(&self) -> bool {
        (self.solutions.len() as u64) < self.capacity()
            && self.next_number() <= self.listing.borrow().reachable()
    }

    fn next_number(&self) -> u64 {
        self.first + self.solutions.len() as u64
    }
}

impl Work for Pager {
    fn slice(&mut self) -> Next {
        if !self.can_grow() {
            return Next::Never;
        }
        let most_cells = if self.n > LARGEST_QUICK_N { 1 } else { CELLS_PER_FRAME };
        if self.cells_this_frame >= most_cells {
            self.cells_this_frame = 0;
            return Next::Frame;
        }
        let mut budget = SEARCH_BUDGET;
        if let Poll::Ready(solution) =
            self.listing.borrow().fetch(self.next_number(), &mut self.cursor, &mut budget)
        {
            self.solutions.push(solution);
            self.cells_this_frame += self.n * self.n;
        }
        Next::Now
    }
}

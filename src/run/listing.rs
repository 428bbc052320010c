//! Listing the queens solutions, and filling one page with them.

use super::surveying::Surveying;
use super::{Flow, Work};
use maths::queens::{Cursor, Listing, Placement, Scope, Subtrees};
use std::cell::RefCell;
use std::rc::Rc;
use std::task::Poll;

/// Queens placed or taken back in one slice.
pub const SLICE: u32 = 50_000;
/// Smaller boards are listed in a moment; for larger ones the survey itself takes minutes.
const SURVEYED: std::ops::RangeInclusive<usize> = 15..=17;
// Tables are costly to lay out.
const CELLS_PER_PAGE: usize = 6200;
const CELLS_PER_FRAME: usize = 750;

pub struct Lister {
    pub listing: Rc<RefCell<Listing>>,
    surveying: Surveying,
}

impl Lister {
    pub fn new(n: usize, scope: Scope) -> Self {
        Self {
            listing: Rc::new(RefCell::new(Listing::new(n, scope))),
            surveying: Surveying::new(SURVEYED.contains(&n).then_some(Subtrees { n, scope })),
        }
    }
}

impl Work for Lister {
    fn engage(&mut self, _: Rc<dyn Fn()>) {
        self.surveying.engage();
    }

    fn advance(&mut self) -> Flow {
        let mut listing = self.listing.borrow_mut();
        self.surveying.deliver(&mut listing);
        if listing.advance(SLICE).is_ready() { Flow::Done } else { Flow::More }
    }

    fn release(&mut self) {
        self.surveying.release();
    }
}

/// One page of solutions. It fills by a few boards a frame, as far as the listing allows.
pub struct Sheet {
    listing: Rc<RefCell<Listing>>,
    cells: usize,
    first: u64,
    solutions: Vec<Placement>,
    cursor: Option<Cursor>,
    cells_this_frame: usize,
}

impl Sheet {
    pub fn new(listing: Rc<RefCell<Listing>>, n: usize, at: u64) -> Self {
        let mut sheet = Self {
            listing,
            cells: n * n,
            first: 0,
            solutions: Vec::new(),
            cursor: None,
            cells_this_frame: 0,
        };
        sheet.turn_to(at);
        sheet
    }

    /// Their search needs the frames more than their tables do: a dozen on a page, one in a frame.
    fn has_large_boards(&self) -> bool {
        self.cells > 12 * 12
    }

    /// Whole dozens fill the last row of most grids.
    pub fn capacity(&self) -> u64 {
        let boards = (CELLS_PER_PAGE / self.cells).min(if self.has_large_boards() { 12 } else { 96 }) as u64;
        if boards < 12 { boards } else { boards / 12 * 12 }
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

    pub fn solutions(&self) -> impl Iterator<Item = (u64, Placement)> {
        (self.first..).zip(self.solutions.iter().copied())
    }

    fn next_number(&self) -> u64 {
        self.first + self.solutions.len() as u64
    }

    pub fn can_grow(&self) -> bool {
        (self.solutions.len() as u64) < self.capacity()
            && self.next_number() <= self.listing.borrow().reachable()
    }
}

impl Work for Sheet {
    fn advance(&mut self) -> Flow {
        if !self.can_grow() {
            return Flow::Done;
        }
        if self.cells_this_frame >= if self.has_large_boards() { 1 } else { CELLS_PER_FRAME } {
            self.cells_this_frame = 0;
            return Flow::NextFrame;
        }
        if let Poll::Ready(solution) =
            self.listing.borrow().fetch(self.next_number(), &mut self.cursor, &mut { SLICE })
        {
            self.solutions.push(solution);
            self.cells_this_frame += self.cells;
        }
        Flow::More
    }
}

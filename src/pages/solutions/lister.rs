//! The search that finds and numbers the solutions.

use crate::run::subtree_counting::SubtreeCounting;
use crate::run::{Next, Runtime, SEARCH_BUDGET, Work};
use maths::queens::{Listing, Subtrees};
use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// Smaller boards are listed in a moment; for larger ones, counting the subtrees itself takes minutes.
const WITH_SUBTREE_COUNTS: RangeInclusive<usize> = 15..=17;

pub struct Lister {
    listing: Rc<RefCell<Listing>>,
    counting: SubtreeCounting,
}

impl Lister {
    pub fn new(runtime: &Runtime, listing: Rc<RefCell<Listing>>, subtrees: Subtrees) -> Self {
        let subtrees = WITH_SUBTREE_COUNTS.contains(&subtrees.n).then_some(subtrees);
        Self { listing, counting: SubtreeCounting::new(runtime, subtrees) }
    }
}

impl Work for Lister {
    fn on_start(&mut self, _: Rc<dyn Fn()>) {
        self.counting.start();
    }

    fn slice(&mut self) -> Next {
        let mut listing = self.listing.borrow_mut();
        self.counting.deliver(&mut listing);
        if listing.advance(SEARCH_BUDGET).is_ready() { Next::Never } else { Next::Now }
    }

    fn on_halt(&mut self) {
        self.counting.halt();
    }
}

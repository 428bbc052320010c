//! Runs the search that finds and numbers the solutions.

use super::catalogue::Catalogue;
use crate::jobs::subtree_counting::SubtreeCounting;
use crate::run::{Next, Runtime, Work};
use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::rc::Rc;

/// The values of n for which the workers count subtrees ahead of the listing. Smaller boards are listed in a
/// moment; for larger ones, counting the subtrees itself takes minutes.
const WITH_SUBTREE_COUNTS: RangeInclusive<usize> = 15..=17;

/// Holds the work of searching through a catalogue to its end.
pub struct Lister {
    catalogue: Rc<RefCell<Catalogue>>,
    counting: SubtreeCounting,
}

impl Lister {
    pub fn new(runtime: &Runtime, catalogue: Rc<RefCell<Catalogue>>) -> Self {
        let subtrees = match &*catalogue.borrow() {
            Catalogue::Queens { listing, .. } => {
                listing.subtrees().filter(|subtrees| WITH_SUBTREE_COUNTS.contains(&subtrees.n))
            }
            Catalogue::Knight { .. } => None,
        };
        Self { catalogue, counting: SubtreeCounting::new(runtime, subtrees) }
    }
}

impl Work for Lister {
    fn on_start(&mut self, _: Rc<dyn Fn()>) {
        self.counting.start();
    }

    fn slice(&mut self) -> Next {
        let mut catalogue = self.catalogue.borrow_mut();
        match &mut *catalogue {
            Catalogue::Queens { listing, .. } => self.counting.deliver(listing),
            Catalogue::Knight { .. } => {}
        }
        if catalogue.advance().is_ready() { Next::Never } else { Next::Now }
    }

    fn on_halt(&mut self) {
        self.counting.halt();
    }
}

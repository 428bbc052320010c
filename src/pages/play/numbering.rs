//! Finds the position number of a queens solution.

use crate::jobs::subtree_counting::SubtreeCounting;
use crate::pages::shared::givens::SEARCH_BUDGET;
use crate::run::Runtime;
use maths::board::Position;
use maths::queens::{Cursor, Listing, Placement, Scope, Subtrees};
use std::task::Poll;

const MAX_NUMBERED: usize = 16;
/// Below this, walking the list is quicker than asking the workers.
const SMALLEST_WITH_SUBTREE_COUNTS: usize = 13;

pub struct Numbering {
    solution: Placement,
    listing: Listing,
    cursor: Option<Cursor>,
    counting: SubtreeCounting,
}

impl Numbering {
    pub fn of(runtime: &Runtime, solved: &Position) -> Option<Self> {
        let n = solved.pieces.len();
        if n > MAX_NUMBERED {
            return None;
        }
        let subtrees = (n >= SMALLEST_WITH_SUBTREE_COUNTS).then_some(Subtrees { n, scope: Scope::All });
        let mut counting = SubtreeCounting::new(runtime, subtrees);
        counting.start();
        let solution = Placement::from_squares(solved.pieces.iter().copied());
        Some(Self { solution, listing: Listing::new(n, Scope::All), cursor: None, counting })
    }

    pub fn advance(&mut self) -> Poll<u64> {
        self.counting.deliver(&mut self.listing);
        self.listing.number_of(&self.solution, &mut self.cursor, &mut { SEARCH_BUDGET })
    }
}

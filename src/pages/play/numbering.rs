//! Finds the number that a queens solution has in the list of all solutions.

use crate::jobs::subtree_counting::SubtreeCounting;
use crate::pages::shared::givens::SEARCH_BUDGET;
use crate::run::Runtime;
use maths::board::Position;
use maths::queens::{Cursor, Listing, Placement, Scope, Subtrees};
use std::task::Poll;

/// The largest n whose solutions are given their number.
const MAX_NUMBERED: usize = 16;
/// The smallest n for which the workers count subtrees. Below it, walking the list is quicker than asking them.
const SMALLEST_WITH_SUBTREE_COUNTS: usize = 13;

/// Holds the search for a solution's number.
pub struct Numbering {
    solution: Placement,
    listing: Listing,
    cursor: Option<Cursor>,
    counting: SubtreeCounting,
}

impl Numbering {
    /// Starts the search for the number of a solved position, or returns `None` if the board is too large.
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

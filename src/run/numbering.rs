//! Finds the position number of a queens solution.

use super::listing::SLICE;
use super::surveying::Surveying;
use maths::board::Position;
use maths::queens::{Cursor, Listing, Placement, Scope, Subtrees};
use std::task::Poll;

const MAX_NUMBERED: usize = 16;
/// Below this, walking the list is quicker than asking the workers.
const SMALLEST_SURVEYED: usize = 13;

pub struct Numbering {
    solution: Placement,
    listing: Listing,
    cursor: Option<Cursor>,
    surveying: Surveying,
}

impl Numbering {
    pub fn of(solved: &Position) -> Option<Self> {
        let (n, scope) = (solved.pieces.len(), Scope::All);
        if n > MAX_NUMBERED {
            return None;
        }
        let mut surveying = Surveying::new((n >= SMALLEST_SURVEYED).then_some(Subtrees { n, scope }));
        surveying.engage();
        let solution = Placement::from_squares(solved.pieces.iter().copied());
        Some(Self { solution, listing: Listing::new(n, scope), cursor: None, surveying })
    }

    pub fn advance(&mut self) -> Poll<u64> {
        self.surveying.deliver(&mut self.listing);
        self.listing.number_of(&self.solution, &mut self.cursor, &mut { SLICE })
    }
}

//! Gives the listings of both variants, and their solutions, one interface.

use crate::pages::shared::givens::SEARCH_BUDGET;
use crate::pages::shared::tour_spec::KNIGHT_BUDGET;
use maths::Variant;
use maths::board::{Position, Size, Square};
use maths::formats::csv::Delimiter;
use maths::knight::{self, TourSpec};
use maths::queens::{self, Givens, Placement, Scope};
use std::rc::Rc;
use std::task::Poll;

/// Holds one listed solution, with the givens or the spec that it solves.
#[derive(Clone, PartialEq)]
pub enum Solution {
    Queens(Rc<Givens>, Placement),
    Tour(Rc<TourSpec>, Rc<[Square]>),
}

impl Solution {
    pub fn variant(&self) -> Variant {
        match self {
            Self::Queens(..) => Variant::Queens,
            Self::Tour(..) => Variant::Knight,
        }
    }

    pub fn position(&self) -> Position {
        match self {
            Self::Queens(givens, placement) => {
                Position { pieces: placement.squares(givens.n() as u64).collect(), ..givens.position() }
            }
            Self::Tour(spec, tour) => spec.board().with(tour),
        }
    }
}

/// Holds the listing of the queens' solutions or the knight's tours, with what was asked for.
pub enum Catalogue {
    Queens { givens: Rc<Givens>, is_fundamental: bool, listing: Box<queens::Listing> },
    Knight { spec: Rc<TourSpec>, listing: Box<knight::Listing> },
}

/// Holds how far a reader of a catalogue has got.
#[derive(Default)]
pub struct Cursor {
    queens: Option<queens::Cursor>,
    knight: Option<knight::Cursor>,
}

impl Catalogue {
    pub fn of_queens(givens: Rc<Givens>, is_fundamental: bool) -> Self {
        let scope = Scope::of(&givens, is_fundamental);
        Self::Queens { listing: Box::new(queens::Listing::new(givens.n(), scope)), givens, is_fundamental }
    }

    pub fn of_tours(spec: &TourSpec) -> Self {
        Self::Knight { spec: Rc::new(spec.clone()), listing: Box::new(knight::Listing::new(spec)) }
    }

    pub fn variant(&self) -> Variant {
        match self {
            Self::Queens { .. } => Variant::Queens,
            Self::Knight { .. } => Variant::Knight,
        }
    }

    pub fn size(&self) -> Size {
        match self {
            Self::Queens { givens, .. } => Size::square(givens.n() as u64),
            Self::Knight { spec, .. } => spec.size,
        }
    }

    /// Searches on for one slice, and returns `Ready` once all solutions are found.
    pub fn advance(&mut self) -> Poll<()> {
        match self {
            Self::Queens { listing, .. } => listing.advance(SEARCH_BUDGET),
            Self::Knight { listing, .. } => listing.advance(KNIGHT_BUDGET),
        }
    }

    pub fn found(&self) -> u64 {
        match self {
            Self::Queens { listing, .. } => listing.found(),
            Self::Knight { listing, .. } => listing.found(),
        }
    }

    /// Returns the number of all solutions, if it is known yet.
    pub fn total(&self) -> Option<u64> {
        match self {
            Self::Queens { listing, .. } => listing.total(),
            Self::Knight { listing, .. } => listing.total(),
        }
    }

    /// Returns the number up to which solutions can be fetched without waiting for the search.
    pub fn reachable(&self) -> u64 {
        self.total().unwrap_or(self.found())
    }

    pub fn fraction_done(&self) -> f64 {
        match self {
            Self::Queens { listing, .. } => listing.fraction_done(),
            Self::Knight { listing, .. } => listing.fraction_done(),
        }
    }

    pub fn budget_of_a_slice(&self) -> u32 {
        match self {
            Self::Queens { .. } => SEARCH_BUDGET,
            Self::Knight { .. } => KNIGHT_BUDGET,
        }
    }

    /// Moves `cursor` towards solution `number`, which must be reachable, and returns it on arrival.
    pub fn fetch(&self, number: u64, cursor: &mut Cursor, budget: &mut u32) -> Poll<Solution> {
        match self {
            Self::Queens { givens, listing, .. } => listing
                .fetch(number, &mut cursor.queens, budget)
                .map(|placement| Solution::Queens(givens.clone(), placement)),
            Self::Knight { spec, listing } => listing
                .fetch(number, &mut cursor.knight, budget)
                .map(|tour| Solution::Tour(spec.clone(), tour.into())),
        }
    }

    pub fn csv_header(&self, delimiter: Delimiter) -> String {
        match self {
            Self::Queens { .. } => delimiter.solutions_header(),
            Self::Knight { .. } => delimiter.tours_header(),
        }
    }
}

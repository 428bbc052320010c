//! Chooses the method of a count, and cuts its work into numbered *items*.
//!
//! An item is a *ticket* of the backtracker (see [`Tickets`]), a *tile* of the join (see [`Tiles`]), or a
//! *branch* of the search from a position (see [`Branches`]). A *job* is a run of items that one thread
//! counts in one go, but the plan itself knows nothing of threads or workers.

use super::backtracking::{Branches, Tickets, VectorCounter};
use super::join::{Joiner, Tiles};
use super::{MAX_COUNTED, Tally, Vectors};
use crate::queens::Givens;
use std::ops::{Range, RangeInclusive};

/// The smallest n for which the join is faster than the backtracker.
const SMALLEST_FOR_THE_JOIN: usize = 16;
/// The largest n that either method counts in seconds.
const LARGEST_QUICK_N: usize = 18;
/// The number of items in a job where most are empty, and none takes much more than a millisecond.
pub const SMALL_ITEMS_PER_JOB: RangeInclusive<u64> = 32..=u64::MAX;

/// Names a method of counting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    Backtracking,
    Join,
}

impl Method {
    pub const ALL: [Self; 2] = [Self::Backtracking, Self::Join];
    /// The methods' names in addresses and options, in the order of [`Self::ALL`].
    pub const NAMES: [&str; 2] = ["backtracking", "join"];

    pub fn largest_n_in_a_browser(self) -> usize {
        match self {
            Self::Backtracking => MAX_COUNTED,
            // Beyond that, a tile takes seconds and hundreds of megabytes.
            Self::Join => 24,
        }
    }
}

/// Says into which kind of item a count is cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
enum Cut {
    Tickets,
    Tiles,
    Branches(Branches),
}

/// Describes a count: its board, its method and its items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Plan {
    n: usize,
    cut: Cut,
    items: u64,
}

impl Plan {
    /// Plans a count of the empty board by this method. `n` must be 1 to [`MAX_COUNTED`].
    pub fn by(method: Method, n: usize) -> Self {
        match method {
            Method::Backtracking => Self { n, cut: Cut::Tickets, items: Tickets::new(n).count() },
            Method::Join => Self { n, cut: Cut::Tiles, items: Tiles::new(n).count() },
        }
    }

    /// Plans a count of the solutions that complete a position. Its tally has only the figure `all`.
    pub fn from_position(givens: &Givens) -> Self {
        let branches = Branches::new(givens);
        Self { n: givens.n(), cut: Cut::Branches(branches), items: branches.count() }
    }

    /// Plans the count of a board that may be empty, by each method that can do it. The fastest comes first.
    pub fn all_for(givens: &Givens) -> Vec<Self> {
        let methods = match givens.n() {
            _ if !givens.is_empty() => return vec![Self::from_position(givens)],
            ..SMALLEST_FOR_THE_JOIN => [Method::Backtracking, Method::Join],
            _ => [Method::Join, Method::Backtracking],
        };
        methods.map(|method| Self::by(method, givens.n())).into()
    }

    /// Returns those of [`Self::all_for`] that a browser can count.
    pub fn all_in_a_browser(givens: &Givens) -> Vec<Self> {
        let mut plans = Self::all_for(givens);
        plans.retain(|plan| plan.n <= plan.method().largest_n_in_a_browser());
        plans
    }

    pub fn n(self) -> usize {
        self.n
    }

    pub fn method(self) -> Method {
        match self.cut {
            Cut::Tickets | Cut::Branches(_) => Method::Backtracking,
            Cut::Tiles => Method::Join,
        }
    }

    pub fn is_from_position(self) -> bool {
        matches!(self.cut, Cut::Branches(_))
    }

    /// Returns whether the count may take more than some seconds.
    pub fn is_long(self) -> bool {
        match self.cut {
            Cut::Tickets | Cut::Tiles => self.n > LARGEST_QUICK_N,
            Cut::Branches(branches) => branches.is_long(),
        }
    }

    /// Returns roughly the most memory that a thread needs, as measured on the largest tiles.
    pub fn bytes_per_thread(self) -> f64 {
        match (self.cut, self.n) {
            (Cut::Tiles, 25) => 0.6e9,
            (Cut::Tiles, 26..) => 1.5e9,
            (Cut::Tiles, 19..) => 50e6,
            _ => 10e6,
        }
    }

    /// Returns the number of items.
    pub fn items(self) -> u64 {
        self.items
    }

    /// Returns how many items are safe for a first job, and how many a job may have, if it is to end in a
    /// moment.
    pub fn items_per_job(self) -> RangeInclusive<u64> {
        match self.cut {
            Cut::Tickets | Cut::Branches(_) => SMALL_ITEMS_PER_JOB,
            Cut::Tiles => 1..=1,
        }
    }
}

/// Holds the working memory of both methods. Each thread needs its own.
#[derive(Default)]
pub struct Engines {
    pub backtracker: VectorCounter,
    joiner: Joiner,
}

impl Engines {
    /// Returns engines that keep to these instructions. The default ones take the fastest.
    pub fn with(vectors: Vectors) -> Self {
        Self { backtracker: VectorCounter::with(vectors), joiner: Joiner::with(vectors) }
    }

    /// Counts the solutions that these items of the plan stand for.
    pub fn tally(&mut self, plan: Plan, items: Range<u64>) -> Tally {
        match plan.cut {
            Cut::Tickets => Tickets::new(plan.n).tally(items, &mut self.backtracker),
            Cut::Tiles => Tiles::new(plan.n).numbered(items).map(|tile| self.joiner.tally(&tile)).sum(),
            Cut::Branches(branches) => {
                Tally { all: branches.solutions_in(items, &mut self.backtracker), ..Tally::default() }
            }
        }
    }
}

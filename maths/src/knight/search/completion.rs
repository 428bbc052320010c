//! Completes a path to a tour, or proves that this is impossible.
//!
//! Quick checks come first, since they give a reason that a player can see. The rest is a tour of its own for the
//! 2-factor search: it starts on the knight's square, and the squares visited before are holes.

use super::find::{begin_search, path_along};
use super::two_factor::TwoFactorSearch;
use crate::board::{Position, Square};
use crate::knight::existence::Obstacle;
use crate::knight::graph::pruning::{PartialPath, PruneReason};
use crate::knight::graph::{Graph, Nodes};
use crate::knight::moves::moves_from;
use crate::knight::spec::TourSpec;
use std::task::{Poll, ready};

/// The budget that one step of the 2-factor search costs, as it passes over the whole board.
const COST_OF_A_STEP: u32 = 4;

/// Says why a path that keeps the rules cannot become a tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lost {
    /// The knight has no move left from this square.
    DeadEnd(Square),
    /// No tour starts where the path does. If the path is empty, no tour starts anywhere.
    AtTheStart(Obstacle),
    /// A quick check shows that the free squares cannot all be visited.
    Pruned(PruneReason<Square>),
    /// A complete search found no way to finish.
    Exhausted,
}

/// Searches for the squares that complete a path to a tour.
pub struct PathCompletion {
    search: Result<Search, Lost>,
    /// Is true if the path has a square. The search's tour then starts with the path's last one.
    is_begun: bool,
    tries: u64,
}

/// Holds what is left of the board, and the search for a tour of it.
struct Search {
    rest: TourSpec,
    two_factor: TwoFactorSearch,
}

impl Search {
    /// Sets up the search, unless a quick check shows that the path is lost.
    fn new(path: &Position) -> Result<Self, Lost> {
        let size = path.size;
        let spec =
            TourSpec::new(size).with_holes(&path.blocked).with_ends(path.pieces.first().copied(), None);
        // Among holes, there is no telling which start works.
        if path.pieces.is_empty() && !path.blocked.is_empty() {
            let two_factor = begin_search(&spec).map_err(Lost::AtTheStart)?;
            return Ok(Self { rest: spec, two_factor });
        }
        // Where any start works, a corner does.
        let (&at, passed) = path.pieces.split_last().unwrap_or((&Square { column: 0, row: 0 }, &[]));
        if !passed.is_empty() && moves_from(at, path).next().is_none() {
            return Err(Lost::DeadEnd(at));
        }
        if let Some(obstacle) = spec.obstacle() {
            return Err(Lost::AtTheStart(obstacle));
        }
        let rest = spec.with_holes(&[&path.blocked, passed].concat()).with_ends(Some(at), None);
        let (graph, at) = (Graph::of_board(size), size.index_of(at));
        let remaining: Nodes = rest.squares().map(|square| size.index_of(square)).collect();
        let partial = PartialPath { graph: &graph, at, free: remaining.without(at) };
        match partial
            .check_degrees()
            .or_else(|| partial.check_connectivity())
            .or_else(|| partial.check_matching())
        {
            Some(reason) => Err(Lost::Pruned(reason.on_board(size))),
            None => Ok(Self { two_factor: TwoFactorSearch::new(&rest), rest }),
        }
    }
}

impl PathCompletion {
    /// Begins the search. The path must keep the rules and be unfinished, on a board with more than one square
    /// and with sides up to [`crate::knight::MAX_SEARCHED_SIDE`].
    pub fn new(path: &Position) -> Self {
        Self { search: Search::new(path), is_begun: !path.pieces.is_empty(), tries: 0 }
    }

    /// Returns about how many moves the search has tried: one for each of its steps.
    pub fn tries(&self) -> u64 {
        self.tries
    }

    /// Searches on, and returns the squares still to visit, in order. A budget of 100 takes at most about a
    /// millisecond.
    pub fn advance(&mut self, budget: u32) -> Poll<Result<Vec<Square>, Lost>> {
        let steps = budget.div_ceil(COST_OF_A_STEP);
        self.tries += u64::from(steps);
        let Search { rest, two_factor } = self.search.as_mut().map_err(|reason| *reason)?;
        let moves = ready!(two_factor.advance(steps)).ok_or(Lost::Exhausted)?;
        Poll::Ready(Ok(path_along(rest, &moves).split_off(usize::from(self.is_begun))))
    }
}

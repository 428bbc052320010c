//! Finishes a ride that has been begun, or proves that it cannot be finished.

use super::edge_branching::LinkSearch;
use super::find::{begin_search, path_along};
use super::two_factor::RingSearch;
use crate::board::{Position, Square};
use crate::knight::existence::Obstacle;
use crate::knight::graph::Graph;
use crate::knight::graph::pruning::{Hopeless, PartialPath};
use crate::knight::moves::moves_from;
use crate::knight::spec::TourSpec;
use std::task::{Poll, ready};

/// Why a ride that keeps the rules cannot become a tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lost {
    DeadEnd(Square),
    /// No tour starts where the ride does; on an empty board, no tour starts anywhere.
    AtTheStart(Obstacle),
    Hopeless(Hopeless<Square>),
    Exhausted,
}

pub struct Finishing {
    spec: TourSpec,
    search: Result<Search, Lost>,
    tries: u64,
}

enum Search {
    Onward(LinkSearch),
    /// Among holes, there is no telling which start works.
    FromAnyStart(RingSearch),
}

fn search(spec: &TourSpec, path: &Position) -> Result<Search, Lost> {
    if path.pieces.is_empty() && !path.blocked.is_empty() {
        return begin_search(spec).map(Search::FromAnyStart).map_err(Lost::AtTheStart);
    }
    // Where any start works, a corner does.
    let (size, start) = (path.size, spec.start.unwrap_or_default());
    let at = path.pieces.last().copied().unwrap_or(start);
    if path.pieces.len() > 1 && moves_from(at, path).next().is_none() {
        return Err(Lost::DeadEnd(at));
    }
    if let Some(obstacle) = spec.obstacle() {
        return Err(Lost::AtTheStart(obstacle));
    }
    let (graph, at) = (Graph::of_board(size), size.index_of(at));
    let visited = path.pieces.iter().chain(&path.blocked).map(|&square| size.index_of(square)).collect();
    let partial = PartialPath { graph: &graph, at, free: graph.nodes().without(at) - visited };
    match partial
        .check_degrees()
        .or_else(|| partial.check_connectivity())
        .or_else(|| partial.check_matching())
    {
        Some(reason) => Err(Lost::Hopeless(reason.on_board(size))),
        None => Ok(Search::Onward(LinkSearch::new(partial))),
    }
}

impl Finishing {
    /// The ride must keep the rules and be unfinished, on a board with more than one square and with
    /// sides up to [`crate::knight::MAX_SEARCHED_SIDE`].
    pub fn new(path: &Position) -> Self {
        let spec =
            TourSpec::new(path.size).with_holes(&path.blocked).with_ends(path.pieces.first().copied(), None);
        Self { search: search(&spec, path), spec, tries: 0 }
    }

    pub fn tries(&self) -> u64 {
        self.tries
    }

    /// The squares still to ride.
    pub fn advance(&mut self, budget: u32) -> Poll<Result<Vec<Square>, Lost>> {
        self.tries += u64::from(budget);
        let rest = match self.search.as_mut().map_err(|reason| *reason)? {
            Search::Onward(search) => ready!(search.advance(budget)).map(|path| {
                let rest = path.into_iter().skip(usize::from(self.spec.start.is_some()));
                rest.map(|node| self.spec.size.square_at(node)).collect()
            }),
            Search::FromAnyStart(search) => {
                ready!(search.advance(budget)).map(|moves| path_along(&self.spec, &moves))
            }
        };
        Poll::Ready(rest.ok_or(Lost::Exhausted))
    }
}

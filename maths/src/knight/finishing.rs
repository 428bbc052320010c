//! Finishes a ride that has been begun, or proves that it cannot be finished.

use super::graph::Graph;
use super::hopeless::PartialPath;
use super::links::LinkSearch;
use super::{Ending, Hopeless, MOVES, Obstacle, obstacle};
use crate::board::{Position, Size, Square};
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

/// The unvisited squares that are one move from `from`.
pub fn moves_from(from: Square, ride: &Position) -> impl Iterator<Item = Square> {
    let targets = MOVES.iter().filter_map(move |&jump| from.moved(jump));
    targets.filter(|target| ride.size.contains(*target) && !ride.pieces.contains(target))
}

pub struct Finishing {
    size: Size,
    has_begun: bool,
    search: Result<LinkSearch, Lost>,
    tries: u64,
}

fn search(ride: &Position) -> Result<LinkSearch, Lost> {
    // Where any start works, a corner does.
    let (size, start) = (ride.size, ride.pieces.first().copied().unwrap_or_default());
    let at = ride.pieces.last().copied().unwrap_or(start);
    if ride.pieces.len() > 1 && moves_from(at, ride).next().is_none() {
        return Err(Lost::DeadEnd(at));
    }
    if let Some(obstacle) = obstacle(size, start, Ending::Open) {
        return Err(Lost::AtTheStart(obstacle));
    }
    let (graph, at) = (Graph::of_board(size), size.index_of(at));
    let visited = ride.pieces.iter().map(|&square| size.index_of(square)).collect();
    let partial = PartialPath { graph: &graph, at, free: graph.nodes().without(at) - visited };
    match partial
        .check_degrees()
        .or_else(|| partial.check_connectivity())
        .or_else(|| partial.check_matching())
    {
        Some(reason) => Err(Lost::Hopeless(reason.on_board(size))),
        None => Ok(LinkSearch::new(partial)),
    }
}

impl Finishing {
    /// The ride must keep the rules and be unfinished, on a board with more than one square and with
    /// sides up to [`super::MAX_SEARCHED_SIDE`].
    pub fn new(ride: &Position) -> Self {
        Self { size: ride.size, has_begun: !ride.pieces.is_empty(), search: search(ride), tries: 0 }
    }

    pub fn tries(&self) -> u64 {
        self.tries
    }

    /// The squares still to ride.
    pub fn advance(&mut self, budget: u32) -> Poll<Result<Vec<Square>, Lost>> {
        self.tries += u64::from(budget);
        let search = self.search.as_mut().map_err(|reason| *reason)?;
        let path = ready!(search.advance(budget)).ok_or(Lost::Exhausted)?;
        let rest = path.into_iter().skip(usize::from(self.has_begun));
        Poll::Ready(Ok(rest.map(|node| self.size.square_at(node)).collect()))
    }
}

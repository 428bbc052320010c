//! Searches one small block for a path that leaves it once for each detour, and comes back.

use super::route::{Point, Route};
use super::warnsdorff::PathSearch;
use crate::board::{Size, Square};
use crate::knight::graph::{Graph, Nodes};
use crate::knight::spec::Ending;
use std::task::Poll;

/// The most steps that the search of a block may take. No block of a tour with a free end needs a tenth of this;
/// the tests go through them all.
pub const SEARCH_LIMIT: u32 = 1_000_000;
const NODES_PER_DETOUR: usize = 4;

/// Describes a rectangle of the board by its lower left corner and its size.
#[derive(Clone, Copy)]
pub struct Block {
    pub corner: Point,
    pub width: i32,
    pub height: i32,
}

/// Holds the first and last square of a path outside the block. That path has an even number of squares.
#[derive(Clone, Copy)]
pub struct Detour {
    pub entry: Point,
    pub exit: Point,
}

impl Detour {
    pub fn moved(self, by: Point) -> Self {
        Self { entry: self.entry + by, exit: self.exit + by }
    }
}

/// Says where a path must end.
pub enum Goal {
    Anywhere,
    At(Point),
    /// The path ends a move from this square.
    NextTo(Point),
}

impl Goal {
    /// Returns the goal of a whole tour from `start`.
    pub fn of(start: Point, ending: Ending) -> Self {
        if ending == Ending::Closed { Self::NextTo(start) } else { Self::Anywhere }
    }
}

/// Holds a piece of a path that stays within the block.
pub struct Leg {
    pub route: Route,
    /// The index of the detour that follows. The last leg has none.
    pub detour: Option<usize>,
}

/// Says why a search returned no path.
pub enum Failure {
    NoPath,
    GaveUp,
}

impl Block {
    pub fn moved(self, by: Point) -> Self {
        Self { corner: self.corner + by, ..self }
    }

    /// Finds a path from `start` to the goal that takes every detour, and covers those squares of the block that
    /// `includes` accepts.
    pub fn find_path(
        self,
        includes: &dyn Fn(Point) -> bool,
        start: Point,
        goal: Goal,
        detours: &[Detour],
        search_limit: u32,
    ) -> Result<Vec<Leg>, Failure> {
        let size = Size::new(self.width as u64, self.height as u64);
        let place = |square: Square| self.corner + Point { x: square.column as i32, y: square.row as i32 };
        let squares: Vec<Point> = size.squares().map(place).collect();
        let nodes = |wanted: &dyn Fn(Point) -> bool| {
            (0..squares.len()).filter(|&node| wanted(squares[node])).collect::<Nodes>()
        };
        let next_to = |square: Point| nodes(&|other| other.is_a_move_from(square));

        let mut graph = Graph::of_board(size);
        graph.ends = match goal {
            Goal::Anywhere => graph.ends,
            Goal::At(end) => nodes(&|square| square == end),
            Goal::NextTo(square) => next_to(square),
        };
        // A detour stands in as a one-way lane of four nodes. The inner two leave the path no choice.
        for &Detour { entry, exit } in detours {
            let has_corner_colour = (entry.x - self.corner.x + entry.y - self.corner.y) % 2 == 0;
            let mut last = graph.append(next_to(entry), has_corner_colour);
            for is_like_entry in [false, true, false] {
                last = graph.append(Nodes::default().with(last), has_corner_colour == is_like_entry);
            }
            next_to(exit).iter().for_each(|node| graph.join_one_way(last, node));
        }

        let free = graph.nodes() - nodes(&|square| !includes(square));
        let start = squares.iter().position(|&square| square == start).ok_or(Failure::GaveUp)?;
        let path = match PathSearch::new(graph, start, free).advance(search_limit) {
            Poll::Ready(path) => path.ok_or(Failure::NoPath)?,
            Poll::Pending => return Err(Failure::GaveUp),
        };
        Ok(cut_into_legs(&path, &squares))
    }
}

/// Cuts a path at its detours. Its nodes are the block's `squares` and, numbered after them, those of the detours.
fn cut_into_legs(path: &[usize], squares: &[Point]) -> Vec<Leg> {
    let mut legs = Vec::new();
    let mut leg = Vec::new();
    for &node in path {
        match node.checked_sub(squares.len()) {
            None => leg.push(squares[node]),
            Some(lane_node) if lane_node % NODES_PER_DETOUR == 0 => {
                legs.push(Leg { route: Route::squares(&leg), detour: Some(lane_node / NODES_PER_DETOUR) });
                leg.clear();
            }
            Some(_) => {}
        }
    }
    legs.push(Leg { route: Route::squares(&leg), detour: None });
    legs
}

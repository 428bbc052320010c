//! Searches one small block for a path that leaves it once for each detour, and comes back.

use super::Ending;
use super::graph::{Graph, Nodes};
use super::path::PathSearch;
use super::route::{Point, Route};
use crate::board::{Size, Square};

/// No block needs a tenth of this many steps; the tests go through them all.
const SEARCH_LIMIT: u32 = 1_000_000;

#[derive(Clone, Copy)]
pub struct Block {
    pub corner: Point,
    pub width: i32,
    pub height: i32,
}

/// The first and last square of a ride outside the block. It has an even number of squares.
pub type Detour = [Point; 2];

pub enum Goal {
    Anywhere,
    At(Point),
    NextToStart,
}

impl Goal {
    pub fn of(ending: Ending) -> Self {
        if ending == Ending::Closed { Self::NextToStart } else { Self::Anywhere }
    }
}

/// A path in pieces. Each but the last is followed by the detour with that index.
pub type Legs = Vec<(Route, Option<usize>)>;

pub enum Failure {
    NoPath,
    GaveUp,
}

impl Block {
    pub fn moved(self, by: Point) -> Self {
        Self { corner: self.corner + by, ..self }
    }

    /// A path from `start` over those squares of the block that `includes` accepts.
    pub fn find_path(
        self,
        includes: &dyn Fn(Point) -> bool,
        start: Point,
        goal: Goal,
        detours: &[Detour],
    ) -> Result<Legs, Failure> {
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
            Goal::NextToStart => next_to(start),
        };
        // A detour stands in as a one-way lane of four nodes. The inner two leave the path no choice.
        for &[entry, exit] in detours {
            let has_corner_colour = (entry.x - self.corner.x + entry.y - self.corner.y) % 2 == 0;
            let mut last = graph.append(next_to(entry), has_corner_colour);
            for is_like_entry in [false, true, false] {
                last = graph.append(Nodes::default().with(last), has_corner_colour == is_like_entry);
            }
            next_to(exit).iter().for_each(|node| graph.join_one_way(last, node));
        }

        let free = graph.nodes() - nodes(&|square| !includes(square));
        let start = squares.iter().position(|&square| square == start).ok_or(Failure::GaveUp)?;
        let mut search = PathSearch::new(graph, start, free);
        if !search.advance(SEARCH_LIMIT).ok_or(Failure::GaveUp)? {
            return Err(Failure::NoPath);
        }
        let (mut legs, mut leg) = (Legs::new(), Vec::new());
        for node in search.path() {
            match node.checked_sub(squares.len()) {
                None => leg.push(squares[node]),
                Some(lane_node) if lane_node % 4 == 0 => {
                    legs.push((Route::squares(&std::mem::take(&mut leg)), Some(lane_node / 4)))
                }
                Some(_) => {}
            }
        }
        legs.push((Route::squares(&leg), None));
        Ok(legs)
    }
}

//! The backtracking search for a tour, one step at a time. It ends at its first tour.

use super::MOVES;
use super::graph::{Graph, Nodes};
use super::hopeless::{Hopeless, PartialPath};
use crate::board::{Size, Square};
use crate::timeline::{Status, Trace};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Tries the eight moves in their fixed order.
    Backtracking,
    /// The same, but turns back as soon as no tour can follow.
    Pruned,
    /// Tries the free squares, those with the fewest ways on first.
    Warnsdorff,
}

/// Where one of the eight moves leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    OffTheBoard,
    Visited(Square),
    Free { square: Square, ways_on: u32 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Start,
    /// The index of a move in [`MOVES`].
    Rejected(usize),
    Moved,
    TakenBack(Square),
}

#[derive(Clone, Copy, Debug)]
struct Visit {
    node: u8,
    /// A bit for each of the eight moves.
    untried: u8,
    has_moved_on: bool,
}

#[derive(Debug)]
struct Rules {
    size: Size,
    method: Method,
    graph: Graph,
    targets: Vec<[Option<u8>; 8]>,
}

#[derive(Clone, Debug)]
pub struct Steps {
    rules: Rc<Rules>,
    earlier: Vec<Visit>,
    current: Visit,
    free: Nodes,
    hopeless: Option<Hopeless>,
    event: Event,
    status: Status,
}

impl Steps {
    /// The sides must not exceed [`super::MAX_SEARCHED_SIDE`].
    pub fn new(size: Size, start: Square, method: Method) -> Self {
        let target = |square: Square, jump| {
            square.moved(jump).filter(|&to| size.contains(to)).map(|to| size.index_of(to) as u8)
        };
        let targets = size.squares().map(|square| MOVES.map(|jump| target(square, jump))).collect();
        let rules = Rules { size, method, graph: Graph::of_board(size), targets };
        let current = Visit { node: 0, untried: 0, has_moved_on: false };
        let (free, status) = (rules.graph.nodes(), Status::default());
        let mut steps = Self {
            rules: Rc::new(rules),
            earlier: Vec::new(),
            current,
            free,
            hopeless: None,
            event: Event::Start,
            status,
        };
        steps.arrive(size.index_of(start));
        steps.update_status();
        steps
    }

    pub fn size(&self) -> Size {
        self.rules.size
    }

    pub fn method(&self) -> Method {
        self.rules.method
    }

    pub fn event(&self) -> Event {
        self.event
    }

    pub fn path(&self) -> Vec<Square> {
        self.earlier
            .iter()
            .chain([&self.current])
            .map(|visit| self.size().square_at(visit.node.into()))
            .collect()
    }

    /// Why the search has just given up the knight's square.
    pub fn hopeless(&self) -> Option<Hopeless<Square>> {
        self.hopeless.map(|reason| reason.on_board(self.size()))
    }

    /// Where a move leads from the knight's square, and whether it is still to be tried.
    pub fn landing(&self, index: usize) -> (Landing, bool) {
        let landing = match self.target(index) {
            None => Landing::OffTheBoard,
            Some(node) if self.free.contains(node) => {
                Landing::Free { square: self.size().square_at(node), ways_on: self.ways_on(node) }
            }
            Some(node) => Landing::Visited(self.size().square_at(node)),
        };
        (landing, self.current.untried >> index & 1 == 1)
    }

    fn target(&self, index: usize) -> Option<usize> {
        self.rules.targets[usize::from(self.current.node)][index].map(usize::from)
    }

    fn free_target(&self, index: usize) -> Option<usize> {
        self.target(index).filter(|&node| self.free.contains(node))
    }

    fn ways_on(&self, node: usize) -> u32 {
        (self.rules.graph.neighbours[node] & self.free).len()
    }

    fn arrive(&mut self, node: usize) {
        self.free = self.free.without(node);
        self.current = Visit { node: node as u8, untried: u8::MAX, has_moved_on: false };
        match self.method() {
            Method::Pruned if !self.free.is_empty() => {
                let partial = PartialPath { graph: &self.rules.graph, at: node, free: self.free };
                self.hopeless = partial.check_degrees().or_else(|| partial.check_matching());
                self.current.untried = if self.hopeless.is_some() { 0 } else { u8::MAX };
            }
            Method::Warnsdorff => {
                self.current.untried =
                    (0..8).map(|index| u8::from(self.free_target(index).is_some()) << index).sum()
            }
            _ => {}
        }
    }

    fn next_move(&self) -> Option<usize> {
        let mut untried = (0..8).filter(|index| self.current.untried >> index & 1 == 1);
        match self.method() {
            Method::Warnsdorff => {
                untried.min_by_key(|&index| self.target(index).map(|node| self.ways_on(node)))
            }
            _ => untried.next(),
        }
    }

    fn update_status(&mut self) {
        let (is_tour, is_stuck) = (self.free.is_empty(), self.current.untried == 0);
        self.status.is_solution = is_tour;
        self.status.solutions = is_tour.into();
        self.status.is_dead_end = is_stuck && !is_tour && !self.current.has_moved_on;
        self.status.is_over = is_tour || is_stuck && self.earlier.is_empty();
    }
}

impl Trace for Steps {
    fn step(&mut self) {
        self.status.steps += 1;
        self.hopeless = None;
        if let Some(index) = self.next_move() {
            self.status.tried += 1;
            self.current.untried ^= 1 << index;
            self.event = Event::Rejected(index);
            if let Some(node) = self.free_target(index) {
                self.status.placed += 1;
                self.event = Event::Moved;
                self.earlier.push(Visit { has_moved_on: true, ..self.current });
                self.arrive(node);
            }
        } else if let Some(before) = self.earlier.pop() {
            let node = std::mem::replace(&mut self.current, before).node.into();
            self.free = self.free.with(node);
            self.event = Event::TakenBack(self.size().square_at(node));
        }
        self.update_status();
    }

    fn status(&self) -> Status {
        self.status
    }
}

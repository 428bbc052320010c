//! Finds a path through all free nodes, or proves that there is none.
//!
//! Warnsdorff's rule orders the moves, and branches without a path are pruned. One bad early move can cost
//! a long search, so it restarts with other tie-breaks. Each attempt may make more moves than the last,
//! so one of them runs to its end.

use crate::knight::graph::pruning::PartialPath;
use crate::knight::graph::{Graph, Nodes};
use std::task::Poll;

const FIRST_MOVE_LIMIT: u64 = 300;

#[derive(Clone)]
struct Visit {
    node: usize,
    untried: Nodes,
    is_thoroughly_tested: bool,
}

/// Searches a small graph for a Hamiltonian path, by backtracking with restarts.
#[derive(Clone)]
pub struct PathSearch {
    graph: Graph,
    free: Nodes,
    stack: Vec<Visit>,
    attempt: u32,
    move_limit: u64,
    moves_made: u64,
}

impl PathSearch {
    pub fn new(graph: Graph, start: usize, free: Nodes) -> Self {
        let mut search =
            Self { graph, free, stack: Vec::new(), attempt: 0, move_limit: FIRST_MOVE_LIMIT, moves_made: 0 };
        search.enter(start);
        search
    }

    /// Searches on, and returns the whole path from the start on, or `None` if there is none.
    pub fn advance(&mut self, budget: u32) -> Poll<Option<Vec<usize>>> {
        for _ in 0..budget {
            let Some(visit) = self.stack.last() else { return Poll::Ready(None) };
            if self.free.is_empty() {
                return Poll::Ready(Some(self.path().collect()));
            }
            match visit.untried.iter().min_by_key(|&node| self.priority(node)) {
                _ if self.moves_made > self.move_limit => self.restart(),
                Some(node) => self.enter(node),
                None => self.leave(),
            }
        }
        Poll::Pending
    }

    fn path(&self) -> impl Iterator<Item = usize> {
        self.stack.iter().map(|visit| visit.node)
    }

    fn priority(&self, node: usize) -> (u32, u32) {
        // A possible end has an onward move that the others lack.
        let onward_moves =
            (self.graph.neighbours[node] & self.free).len() + u32::from(self.graph.ends.contains(node));
        let mixed = (node as u32 + 256 * self.attempt + 1).wrapping_mul(0x9e37_79b1);
        (onward_moves, (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b))
    }

    fn enter(&mut self, node: usize) {
        if let Some(visit) = self.stack.last_mut() {
            visit.untried = visit.untried.without(node);
        }
        self.free = self.free.without(node);
        self.moves_made += 1;
        let is_pruned =
            PartialPath { graph: &self.graph, at: node, free: self.free }.check_degrees().is_some();
        let untried = if is_pruned { Nodes::default() } else { self.graph.successors[node] & self.free };
        self.stack.push(Visit { node, untried, is_thoroughly_tested: false });
    }

    /// Takes the last move back, and runs the costly checks on the square before. They wait until a move has
    /// failed, since mostly none does.
    fn leave(&mut self) {
        self.free = self.stack.pop().map_or(self.free, |left| self.free.with(left.node));
        if let Some(visit) =
            self.stack.last_mut().filter(|visit| !visit.is_thoroughly_tested && !visit.untried.is_empty())
        {
            visit.is_thoroughly_tested = true;
            let partial = PartialPath { graph: &self.graph, at: visit.node, free: self.free };
            if partial.check_connectivity().or_else(|| partial.check_matching()).is_some() {
                visit.untried = Nodes::default();
            }
        }
    }

    fn restart(&mut self) {
        let start = self.stack[0].node;
        self.free = self.free | self.path().collect();
        self.stack.clear();
        (self.attempt, self.move_limit, self.moves_made) =
            (self.attempt + 1, self.move_limit + self.move_limit / 3, 0);
        self.enter(start);
    }
}

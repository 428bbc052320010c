//! Finds a path through all free nodes, or proves that there is none.
//!
//! Warnsdorff's rule orders the moves, and hopeless branches are cut. One bad early move can cost
//! a long search, so it starts afresh now and then with other tie-breaks, each time with more patience.

use super::graph::{Graph, Nodes};
use super::hopeless::Outlook;

#[derive(Clone)]
struct Visit {
    node: usize,
    untried: Nodes,
    is_thoroughly_tested: bool,
}

#[derive(Clone)]
pub struct PathSearch {
    graph: Graph,
    free: Nodes,
    stack: Vec<Visit>,
    attempt: u32,
    patience: u64,
    moves_made: u64,
}

impl PathSearch {
    pub fn new(graph: Graph, start: usize, free: Nodes) -> Self {
        let mut search = Self { graph, free, stack: Vec::new(), attempt: 0, patience: 300, moves_made: 0 };
        search.enter(start);
        search
    }

    /// `Some(true)` with a whole path, `Some(false)` if there is none, `None` when the budget is spent.
    pub fn advance(&mut self, budget: u32) -> Option<bool> {
        for _ in 0..budget {
            let Some(visit) = self.stack.last() else { return Some(false) };
            if self.free.is_empty() {
                return Some(true);
            }
            match visit.untried.iter().min_by_key(|&node| self.priority(node)) {
                _ if self.moves_made > self.patience => self.restart(),
                Some(node) => self.enter(node),
                None => self.leave(),
            }
        }
        None
    }

    /// From the start on.
    pub fn path(&self) -> impl Iterator<Item = usize> {
        self.stack.iter().map(|visit| visit.node)
    }

    fn priority(&self, node: usize) -> (u32, u32) {
        // A possible end has a way on that the others lack.
        let ways_on =
            (self.graph.neighbours[node] & self.free).len() + u32::from(self.graph.ends.contains(node));
        let mixed = (node as u32 + 256 * self.attempt + 1).wrapping_mul(0x9e37_79b1);
        (ways_on, (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b))
    }

    fn enter(&mut self, node: usize) {
        if let Some(visit) = self.stack.last_mut() {
            visit.untried = visit.untried.without(node);
        }
        self.free = self.free.without(node);
        self.moves_made += 1;
        let is_hopeless = Outlook { graph: &self.graph, at: node, free: self.free }.by_neighbours().is_some();
        let untried = if is_hopeless { Nodes::default() } else { self.graph.successors[node] & self.free };
        self.stack.push(Visit { node, untried, is_thoroughly_tested: false });
    }

    /// The costly tests wait until a move has failed; mostly none does.
    fn leave(&mut self) {
        self.free = self.stack.pop().map_or(self.free, |left| self.free.with(left.node));
        if let Some(visit) =
            self.stack.last_mut().filter(|visit| !visit.is_thoroughly_tested && !visit.untried.is_empty())
        {
            visit.is_thoroughly_tested = true;
            let outlook = Outlook { graph: &self.graph, at: visit.node, free: self.free };
            if outlook.by_reach().or_else(|| outlook.by_flow()).is_some() {
                visit.untried = Nodes::default();
            }
        }
    }

    fn restart(&mut self) {
        let start = self.stack[0].node;
        self.free = self.free | self.path().collect();
        self.stack.clear();
        (self.attempt, self.patience, self.moves_made) =
            (self.attempt + 1, self.patience + self.patience / 3, 0);
        self.enter(start);
    }
}

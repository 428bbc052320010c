//! Finds a path through all free nodes by deciding moves anywhere on the board.
//!
//! This is edge branching with constraint propagation. It decides a move at the square that has the fewest
//! choices or has failed most, and makes the moves that this forces: a square with two moves left uses both.
//! So it finds a hopeless corner at once, where plain backtracking would first try every path on the rest of
//! the board. An imagined node joins the end of the path to its start, making it a ring.

use crate::knight::graph::Nodes;
use crate::knight::graph::pruning::PartialPath;
use std::task::Poll;

#[derive(Clone, Copy)]
struct Node {
    linked: Nodes,
    undecided: Nodes,
    /// For a node at one end of a chain of links, the other end.
    far_end: usize,
}

#[derive(Clone)]
struct Chains {
    nodes: Vec<Node>,
    missing_links: u32,
    changed: Nodes,
}

impl Chains {
    fn rule_out(&mut self, a: usize, b: usize) {
        self.nodes[a].undecided = self.nodes[a].undecided.without(b);
        self.nodes[b].undecided = self.nodes[b].undecided.without(a);
        self.changed = self.changed.with(a).with(b);
    }

    fn link(&mut self, a: usize, b: usize) {
        self.rule_out(a, b);
        let (from, to) = (self.nodes[a].far_end, self.nodes[b].far_end);
        (self.nodes[from].far_end, self.nodes[to].far_end) = (to, from);
        self.missing_links -= 1;
        if self.missing_links > 1 {
            // It would close a ring too early.
            self.rule_out(from, to);
        }
        for (node, other) in [(a, b), (b, a)] {
            self.nodes[node].linked = self.nodes[node].linked.with(other);
            if self.nodes[node].linked.len() == 2 {
                self.nodes[node].undecided.iter().for_each(|third| self.rule_out(node, third));
            }
        }
    }

    /// Makes the forced links, and returns a node that cannot get two, if there is one.
    fn follow_up(&mut self) -> Option<usize> {
        while let Some(node) = self.changed.iter().next() {
            self.changed = self.changed.without(node);
            let Node { linked, undecided, .. } = self.nodes[node];
            match (linked.len() + undecided.len(), undecided.iter().next()) {
                (0 | 1, _) => return Some(node),
                (2, Some(other)) => self.link(node, other),
                _ => {}
            }
        }
        None
    }
}

pub struct LinkSearch {
    start: usize,
    chains: Chains,
    /// For each link that was a guess, the chains without it.
    alternatives: Vec<Chains>,
    failures: Vec<u32>,
}

impl LinkSearch {
    pub fn new(partial: PartialPath) -> Self {
        let PartialPath { graph, at, free } = partial;
        let (members, ends, joint) = (free.with(at), partial.possible_ends(), graph.neighbours.len());
        let node = |node: usize| {
            let undecided = match node {
                _ if node == joint => ends,
                _ if ends.contains(node) => (graph.neighbours[node] & members).with(joint),
                _ if members.contains(node) => graph.neighbours[node] & members,
                _ => Nodes::default(),
            };
            Node { linked: Nodes::default(), undecided, far_end: node }
        };
        let nodes = (0..=joint).map(node).collect();
        let mut chains = Chains { nodes, missing_links: members.len() + 1, changed: members };
        chains.link(joint, at);
        Self { start: at, chains, alternatives: Vec::new(), failures: vec![1; joint + 1] }
    }

    /// The whole path from the start on, or `None` if there is none.
    pub fn advance(&mut self, budget: u32) -> Poll<Option<Vec<usize>>> {
        for _ in 0..budget {
            if let Some(node) = self.chains.follow_up() {
                self.failures[node] = self.failures[node].saturating_add(1);
                let Some(alternative) = self.alternatives.pop() else { return Poll::Ready(None) };
                self.chains = alternative;
                continue;
            }
            let options = |node: usize| self.chains.nodes[node].undecided;
            let open = (0..self.failures.len()).filter(|&node| !options(node).is_empty());
            let tightest = open.min_by_key(|&node| (options(node).len() << 20) / self.failures[node]);
            let Some(node) = tightest else { return Poll::Ready(Some(self.path())) };
            let other = options(node).iter().min_by_key(|&other| options(other).len());
            let other = other.expect("an open node has an option");
            let mut alternative = self.chains.clone();
            alternative.rule_out(node, other);
            self.alternatives.push(alternative);
            self.chains.link(node, other);
        }
        Poll::Pending
    }

    fn path(&self) -> Vec<usize> {
        let (joint, mut path) = (self.failures.len() - 1, Vec::new());
        let (mut before, mut here) = (joint, self.start);
        while here != joint {
            path.push(here);
            (before, here) =
                (here, self.chains.nodes[here].linked.without(before).iter().next().unwrap_or(joint));
        }
        path
    }
}

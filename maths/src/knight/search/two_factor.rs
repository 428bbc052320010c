//! Finds a tour on a board with holes, or proves that there is none.
//!
//! It first gives every square two moves, which is a bipartite matching. These moves form rings that cover the
//! board. Then it joins the smallest ring to another, again and again, mostly by exchanging two moves:
//!
//! ```text
//!  a - b        a   b
//!          =>   |   |
//!  c - d        c   d
//! ```
//!
//! Where no such pair exists, it guesses a move that leaves the ring, and repairs the matching. If that fails,
//! the move is ruled out. An open tour is made a ring by a chain of imagined nodes between its ends.

use crate::board::Square;
use crate::knight::spec::TourSpec;
use std::collections::VecDeque;
use std::task::Poll;

/// After so many wrong guesses it starts anew, with other ones. Each attempt may make more than the last.
const FIRST_FAILURE_LIMIT: u32 = 30;
const NO_RING: usize = usize::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Rule {
    Open,
    Required,
    RuledOut,
}

struct Edge {
    nodes: [usize; 2],
    rule: Rule,
    is_used: bool,
}

pub struct RingSearch {
    /// The first nodes. The rest are imagined.
    squares: Vec<Square>,
    edges: Vec<Edge>,
    edges_at: Vec<Vec<usize>>,
    /// For each node, its used edges: two, unless the matching is under repair.
    used_at: Vec<Vec<usize>>,
    /// The edges that have a rule, in the order in which they got it.
    guesses: Vec<usize>,
    failures: u32,
    failure_limit: u32,
    random: u32,
}

impl RingSearch {
    /// The course must have no [`TourSpec::obstacle`].
    pub fn new(spec: &TourSpec) -> Self {
        let squares: Vec<Square> = spec.squares().collect();
        let mut node_of = vec![0; spec.size.area() as usize];
        for (node, &square) in squares.iter().enumerate() {
            node_of[spec.size.index_of(square)] = node;
        }
        // The chain keeps the two colours equal in number.
        let imagined = if spec.asks_for_cycles() { 0 } else { 4 - squares.len() % 2 };
        let (chain, nodes) = (squares.len(), squares.len() + imagined);
        let mut search = Self {
            squares: squares.clone(),
            edges: Vec::new(),
            edges_at: vec![Vec::new(); nodes],
            used_at: vec![Vec::new(); nodes],
            guesses: Vec::new(),
            failures: 0,
            failure_limit: FIRST_FAILURE_LIMIT,
            random: 1,
        };
        for (node, &square) in squares.iter().enumerate() {
            for neighbour in spec.neighbours(square).filter(|_| square.has_colour_of_a1()) {
                search.add_edge([node, node_of[spec.size.index_of(neighbour)]]);
            }
            let (may_begin, may_finish) = spec.may_begin_and_finish_on(square);
            if may_begin && imagined > 0 {
                search.add_edge([node, chain]);
            }
            if may_finish && imagined > 0 {
                search.add_edge([node, nodes - 1]);
            }
        }
        (chain + 1..nodes).for_each(|node| search.add_edge([node - 1, node]));
        search
    }

    fn add_edge(&mut self, nodes: [usize; 2]) {
        nodes.iter().for_each(|&node| self.edges_at[node].push(self.edges.len()));
        self.edges.push(Edge { nodes, rule: Rule::Open, is_used: false });
    }

    /// Whether each square can have two moves at all. If not, there is no tour.
    pub fn has_enough_moves(&mut self) -> bool {
        (0..self.used_at.len()).all(|node| (self.used_at[node].len()..2).all(|_| self.augment(node)))
    }

    /// The moves of a tour, or `None` if there is none. A unit of the budget is one pass over the board.
    pub fn advance(&mut self, budget: u32) -> Poll<Option<Vec<[Square; 2]>>> {
        for _ in 0..budget {
            if !self.has_enough_moves() {
                if !self.rule_out_last_guess() {
                    return Poll::Ready(None);
                }
                continue;
            }
            let (ring_of, smallest) = self.rings();
            if smallest.len() == ring_of.len() {
                return Poll::Ready(Some(self.moves()));
            }
            let leaves_ring = |&edge: &usize| {
                let Edge { nodes: [a, b], rule, .. } = self.edges[edge];
                rule == Rule::Open && ring_of[a] != ring_of[b]
            };
            let edges = smallest.iter().flat_map(|&node| self.edges_at[node].iter().copied());
            let exits: Vec<usize> =
                edges.filter(leaves_ring).filter(|&edge| self.may_require(edge)).collect();
            if exits.is_empty() {
                if !self.rule_out_last_guess() {
                    return Poll::Ready(None);
                }
            } else if !exits.iter().any(|&exit| self.exchange(exit)) {
                let exit = exits[self.draw(exits.len())];
                self.require(exit);
            }
        }
        Poll::Pending
    }

    fn moves(&self) -> Vec<[Square; 2]> {
        let squares =
            |&Edge { nodes: [a, b], .. }: &Edge| Some([*self.squares.get(a)?, *self.squares.get(b)?]);
        self.edges.iter().filter(|edge| edge.is_used).filter_map(squares).collect()
    }

    fn across(&self, edge: usize, from: usize) -> usize {
        let [a, b] = self.edges[edge].nodes;
        if from == a { b } else { a }
    }

    fn toggle(&mut self, edge: usize) {
        let Edge { nodes, is_used, .. } = &mut self.edges[edge];
        *is_used = !*is_used;
        for node in *nodes {
            if *is_used {
                self.used_at[node].push(edge);
            } else {
                self.used_at[node].retain(|&other| other != edge);
            }
        }
    }

    /// Gives a node one more move, by the shortest path of unused and used edges in turn to another that lacks one.
    fn augment(&mut self, first: usize) -> bool {
        let mut edge_into = vec![None; self.used_at.len()];
        let mut waiting = VecDeque::from([(first, false)]);
        while let Some((node, leaves_by_used_edge)) = waiting.pop_front() {
            for &edge in &self.edges_at[node] {
                let (Edge { rule, is_used, .. }, next) = (&self.edges[edge], self.across(edge, node));
                if *rule != Rule::Open
                    || *is_used != leaves_by_used_edge
                    || next == first
                    || edge_into[next].is_some()
                {
                    continue;
                }
                edge_into[next] = Some(edge);
                if !leaves_by_used_edge && self.used_at[next].len() < 2 {
                    let mut node = next;
                    while let Some(edge) = edge_into[node] {
                        self.toggle(edge);
                        node = self.across(edge, node);
                    }
                    return true;
                }
                waiting.push_back((next, !leaves_by_used_edge));
            }
        }
        false
    }

    /// The number of each node's ring, and the nodes of the smallest.
    fn rings(&self) -> (Vec<usize>, Vec<usize>) {
        let mut ring_of = vec![NO_RING; self.used_at.len()];
        let mut smallest = Vec::new();
        for first in 0..ring_of.len() {
            let mut ring = Vec::new();
            let (mut node, mut edge) = (first, self.used_at[first][0]);
            while ring_of[node] == NO_RING {
                ring_of[node] = first;
                ring.push(node);
                node = self.across(edge, node);
                edge = self.used_at[node][usize::from(self.used_at[node][0] == edge)];
            }
            if smallest.is_empty() || (1..smallest.len()).contains(&ring.len()) {
                smallest = ring;
            }
        }
        (ring_of, smallest)
    }

    /// The used edges of a node that it may give up.
    fn spare_edges(&self, node: usize) -> impl Iterator<Item = usize> {
        self.used_at[node].iter().copied().filter(|&edge| self.edges[edge].rule == Rule::Open)
    }

    /// Joins two rings by this edge between them and one beside it, if there is one.
    fn exchange(&mut self, exit: usize) -> bool {
        let [a, c] = self.edges[exit].nodes;
        let with_way_back = |(from_a, from_c): (usize, usize)| {
            let (b, d) = (self.across(from_a, a), self.across(from_c, c));
            let leads_to_d =
                |&&edge: &&usize| self.edges[edge].rule == Rule::Open && self.across(edge, b) == d;
            Some([exit, from_a, from_c, *self.edges_at[b].iter().find(leads_to_d)?])
        };
        let pairs =
            self.spare_edges(a).flat_map(|from_a| self.spare_edges(c).map(move |from_c| (from_a, from_c)));
        let edges = { pairs }.find_map(with_way_back);
        edges.into_iter().flatten().for_each(|edge| self.toggle(edge));
        edges.is_some()
    }

    fn may_require(&self, edge: usize) -> bool {
        self.edges[edge].nodes.iter().all(|&node| self.spare_edges(node).next().is_some())
    }

    fn require(&mut self, edge: usize) {
        for node in self.edges[edge].nodes {
            let spare: Vec<usize> = self.spare_edges(node).collect();
            let dropped = spare[self.draw(spare.len())];
            self.toggle(dropped);
        }
        self.toggle(edge);
        self.edges[edge].rule = Rule::Required;
        self.guesses.push(edge);
    }

    /// Tells whether a guess was left to take back.
    fn rule_out_last_guess(&mut self) -> bool {
        self.failures += 1;
        while let Some(edge) = self.guesses.pop() {
            if std::mem::replace(&mut self.edges[edge].rule, Rule::Open) == Rule::Required {
                self.toggle(edge);
                self.edges[edge].rule = Rule::RuledOut;
                self.guesses.push(edge);
                if self.failures > self.failure_limit {
                    self.restart();
                }
                return true;
            }
        }
        false
    }

    /// What was ruled out before the first guess is proved, and stays.
    fn restart(&mut self) {
        let proved = self.guesses.iter().take_while(|&&edge| self.edges[edge].rule == Rule::RuledOut).count();
        self.guesses.drain(proved..).for_each(|edge| self.edges[edge].rule = Rule::Open);
        self.failures = 0;
        self.failure_limit = self.failure_limit.saturating_add(self.failure_limit / 4);
    }

    /// A number below `bound`, from a linear congruential generator. It is the same in every run.
    fn draw(&mut self, bound: usize) -> usize {
        self.random = self.random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (self.random >> 16) as usize % bound
    }
}

//! Gives every node of a bipartite graph two of its edges, as a cycle through all nodes would.
//!
//! Such a set of edges is a 2-factor. Each move joins the two colours, so it is a bipartite b-matching, found by
//! augmenting paths. Say that A needs an edge, and its neighbour X has both of its own already, one of them to B.
//! If B can take the edge to another neighbour Y instead, A gets X:
//!
//! ```text
//! A     X          A --- X
//!     /      =>
//! B     Y          B --- Y
//! ```
//!
//! The edges may form several cycles instead of one. So only a failure proves anything about tours.

/// The value that stands for no node. A board of 100 × 100 has far fewer nodes than this.
const NONE: u16 = u16::MAX;

/// Holds a set of edges, at most two at each node.
pub struct Matching {
    /// The nodes to which each node is matched, the older edge first.
    partners: Vec<[u16; 2]>,
    /// The node from which the breadth-first search has reached each node. Between searches, all are [`NONE`].
    parents: Vec<u16>,
    /// The nodes that the breadth-first search has reached, in order. It is kept to save allocations.
    queue: Vec<u16>,
}

impl Matching {
    /// Returns a matching without edges on this many nodes.
    pub fn new(nodes: usize) -> Self {
        assert!(nodes <= usize::from(NONE));
        Self {
            partners: vec![[NONE; 2]; nodes],
            parents: vec![NONE; nodes],
            queue: Vec::with_capacity(nodes),
        }
    }

    /// Returns the nodes to which a node is matched, the older edge first.
    pub fn partners(&self, node: usize) -> impl Iterator<Item = usize> + use<> {
        self.partners[node].into_iter().filter(|&partner| partner != NONE).map(usize::from)
    }

    /// Tells whether the edge between two nodes is in the matching.
    pub fn contains(&self, [a, b]: [usize; 2]) -> bool {
        self.partners[a].contains(&(b as u16))
    }

    /// Adds an edge between two nodes that each lack one.
    pub fn insert(&mut self, [a, b]: [usize; 2]) {
        for (node, other) in [(a, b), (b, a)] {
            debug_assert!(self.lacks_an_edge(node));
            let partners = &mut self.partners[node];
            partners[usize::from(partners[0] != NONE)] = other as u16;
        }
    }

    /// Removes an edge that is in the matching.
    pub fn remove(&mut self, [a, b]: [usize; 2]) {
        debug_assert!(self.contains([a, b]));
        for (node, other) in [(a, b), (b, a)] {
            let partners = &mut self.partners[node];
            *partners = [partners[usize::from(partners[0] == other as u16)], NONE];
        }
    }

    /// Gives a node two edges, and tells whether that is possible. No other node ends up with fewer than it had.
    ///
    /// `neighbours` returns the other ends of those edges of a node that may be added or removed. So a matched edge
    /// that it leaves out stays in the matching.
    pub fn saturate<I>(&mut self, node: usize, neighbours: impl Fn(usize) -> I) -> bool
    where
        I: Iterator<Item = usize>,
    {
        // Most edges are found among the neighbours, with no search.
        let mut untried = neighbours(node);
        while self.lacks_an_edge(node) {
            if let Some(next) = untried.find(|&next| self.lacks_an_edge(next) && !self.contains([node, next]))
            {
                self.insert([node, next]);
                continue;
            }
            let end = self.find_augmenting_path(node, &neighbours);
            if let Some(end) = end {
                self.augment(node, end);
            }
            self.queue.drain(..).for_each(|reached| self.parents[usize::from(reached)] = NONE);
            if end.is_none() {
                return false;
            }
        }
        true
    }

    fn lacks_an_edge(&self, node: usize) -> bool {
        self.partners[node][1] == NONE
    }

    /// Finds a shortest path of unmatched and matched edges in turn, from `first` to another node that lacks an
    /// edge. Returns that node, from which `parents` leads back.
    fn find_augmenting_path<I>(&mut self, first: usize, neighbours: impl Fn(usize) -> I) -> Option<usize>
    where
        I: Iterator<Item = usize>,
    {
        self.reach(first, first);
        let (mut level, mut leaves_by_matched_edge) = (0..1, false);
        while !level.is_empty() {
            for index in level.clone() {
                let node = usize::from(self.queue[index]);
                for next in neighbours(node) {
                    if self.parents[next] == NONE && self.contains([node, next]) == leaves_by_matched_edge {
                        self.reach(next, node);
                        if !leaves_by_matched_edge && self.lacks_an_edge(next) {
                            return Some(next);
                        }
                    }
                }
            }
            (level, leaves_by_matched_edge) = (level.end..self.queue.len(), !leaves_by_matched_edge);
        }
        None
    }

    fn reach(&mut self, node: usize, parent: usize) {
        self.parents[node] = parent as u16;
        self.queue.push(node as u16);
    }

    /// Swaps the matched and the unmatched edges of the path that was just found.
    fn augment(&mut self, first: usize, mut end: usize) {
        loop {
            let before = usize::from(self.parents[end]);
            if before == first {
                return self.insert([first, end]);
            }
            let former_partner = usize::from(self.parents[before]);
            self.remove([before, former_partner]);
            self.insert([before, end]);
            end = former_partner;
        }
    }
}

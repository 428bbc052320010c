//! Whether moves can be shared out among the squares as a path would share them: one to its start, and two
//! to every other square. The path's end gets its second from an imagined node.
//!
//! Each move joins the two colours, so this is a bipartite b-matching, found by augmenting paths.
//! Say that the left square A needs a move, and its neighbour X on the right has both of its own already,
//! one of them to B. If B can take the move to another neighbour Y instead, A gets X:
//!
//! ```text
//! A     X          A --- X
//!     /      =>
//! B     Y          B --- Y
//! ```
//!
//! The moves need not form one path, as they may close into rings. So only a failure proves anything.

use super::{Graph, MAX_NODES, Nodes};

/// The imagined node. It is on the left, and has one move, to a possible end.
const AFTER_THE_END: usize = MAX_NODES;
const NO_PARTNER: u8 = u8::MAX;

#[derive(Clone, Copy)]
pub struct MatchingTask<'a> {
    pub graph: &'a Graph,
    pub left: Nodes,
    /// The squares of the colour on which the path ends.
    pub right: Nodes,
    pub start: usize,
    pub ends: Nodes,
}

impl MatchingTask<'_> {
    pub fn has_matching(self) -> bool {
        let moves_needed = |side: Nodes| 2 * side.len() - u32::from(side.contains(self.start));
        if moves_needed(self.right) != moves_needed(self.left) + 1 {
            return false;
        }
        let mut matching =
            Matching { task: self, unsaturated: self.right, partners: [[NO_PARTNER; 2]; MAX_NODES] };
        let mut add_move = |node: usize| matching.augment(node, &mut { self.right });
        add_move(AFTER_THE_END)
            && self.left.iter().all(|node| add_move(node) && (node == self.start || add_move(node)))
    }

    fn neighbours_of(self, left: usize) -> Nodes {
        if left == AFTER_THE_END { self.ends } else { self.graph.neighbours[left] & self.right }
    }
}

struct Matching<'a> {
    task: MatchingTask<'a>,
    /// The right nodes that still need a move.
    unsaturated: Nodes,
    /// For each right node, the left nodes that its moves lead to.
    partners: [[u8; 2]; MAX_NODES],
}

impl Matching<'_> {
    fn are_matched(&self, left: usize, right: usize) -> bool {
        self.partners[right].contains(&(left as u8))
    }

    /// Finds `left` one more move, by a depth-first search through the `unvisited` right nodes.
    fn augment(&mut self, left: usize, unvisited: &mut Nodes) -> bool {
        let neighbours = self.task.neighbours_of(left);
        let with_room = (neighbours & self.unsaturated).iter().find(|&right| !self.are_matched(left, right));
        if let Some(right) = with_room {
            self.add(left, right);
            return true;
        }
        for right in neighbours.iter() {
            if !unvisited.contains(right) || self.are_matched(left, right) {
                continue;
            }
            *unvisited = unvisited.without(right);
            for (index, partner) in self.partners[right].into_iter().enumerate() {
                if partner != NO_PARTNER && self.augment(partner.into(), unvisited) {
                    self.partners[right][index] = left as u8;
                    return true;
                }
            }
        }
        false
    }

    fn add(&mut self, left: usize, right: usize) {
        let is_second = self.partners[right][0] != NO_PARTNER;
        self.partners[right][usize::from(is_second)] = left as u8;
        if is_second || right == self.task.start {
            self.unsaturated = self.unsaturated.without(right);
        }
    }
}

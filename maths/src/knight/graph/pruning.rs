//! Proves that no path from the knight's square takes in every free square, so that a search can prune the branch.
//!
//! For example, on 8 × 8 after d4, b3, c1. The corner a1 has two neighbours, and b3 is used up:
//!
//! ```text
//! 4  . . . 1
//! 3  . 2 . .
//! 2  . . o .     o: the one way left into a1, with no way out
//! 1  x . 3 .     x: so a1 would have to be last
//!    a b c d
//! ```
//!
//! Each move changes the colour, so square 64 has the other colour than square 1. But a1 has that of d4:
//! [`PruneReason::WrongLastSquare`]. A check that finds nothing proves nothing.

use super::matching::Matching;
use super::{Graph, Nodes};
use crate::board::{Size, Square};

/// Says why a path cannot be completed. A `Place` is a node or a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PruneReason<Place = usize> {
    /// The knight can no longer reach this square.
    CutOff(Place),
    /// Both squares have one neighbour left, so each would have to be the last.
    TwoLastSquares(Place, Place),
    /// This square has one neighbour left, but the path cannot end there.
    WrongLastSquare(Place),
    /// The free squares cannot all be given a move in and a move out.
    TooFewMoves,
}

impl PruneReason {
    /// Returns the same reason with squares in place of nodes.
    pub(crate) fn on_board(self, size: Size) -> PruneReason<Square> {
        match self {
            Self::CutOff(node) => PruneReason::CutOff(size.square_at(node)),
            Self::TwoLastSquares(a, b) => PruneReason::TwoLastSquares(size.square_at(a), size.square_at(b)),
            Self::WrongLastSquare(node) => PruneReason::WrongLastSquare(size.square_at(node)),
            Self::TooFewMoves => PruneReason::TooFewMoves,
        }
    }
}

/// Describes a knight on `at`, with at least one square in `free` still to visit.
#[derive(Clone, Copy)]
pub struct PartialPath<'a> {
    pub graph: &'a Graph,
    pub at: usize,
    pub free: Nodes,
}

impl PartialPath<'_> {
    /// Returns the free squares and the knight's own.
    fn remaining(self) -> Nodes {
        self.free.with(self.at)
    }

    /// Returns the remaining squares that have the colour of the last one. If an even number of moves is left, that
    /// is the knight's colour.
    fn of_last_colour(self) -> Nodes {
        let one_colour = self.graph.one_colour;
        let ends_on_one_colour = one_colour.contains(self.at) == self.free.len().is_multiple_of(2);
        if ends_on_one_colour { self.remaining() & one_colour } else { self.remaining() - one_colour }
    }

    /// Returns the free squares on which the graph and the colours let the path end.
    pub fn possible_ends(self) -> Nodes {
        self.free & self.graph.ends & self.of_last_colour()
    }

    /// Checks that each free square has two neighbours left, or one if it can be the last. This check is quick.
    pub fn check_degrees(self) -> Option<PruneReason> {
        self.forced_end_among(self.free).err()
    }

    /// Checks the degrees of these free squares alone. Returns the one of them that must be last, if there is one.
    pub fn forced_end_among(self, suspects: Nodes) -> Result<Option<usize>, PruneReason> {
        let mut must_be_last = None;
        for node in suspects.iter() {
            let degree = (self.graph.neighbours[node] & self.remaining()).len();
            match (degree, must_be_last) {
                (0, _) => return Err(PruneReason::CutOff(node)),
                (1, Some(other)) => return Err(PruneReason::TwoLastSquares(other, node)),
                (1, None) => must_be_last = Some(node),
                _ => {}
            }
        }
        let ends = self.possible_ends();
        match must_be_last {
            Some(last) if !ends.contains(last) => Err(PruneReason::WrongLastSquare(last)),
            _ if ends.is_empty() => Err(PruneReason::TooFewMoves),
            _ => Ok(must_be_last),
        }
    }

    /// Checks that a breadth-first search from the knight reaches every free square.
    pub fn check_connectivity(self) -> Option<PruneReason> {
        let mut frontier = Nodes::default().with(self.at);
        let mut unreached = self.free;
        while !frontier.is_empty() {
            let next = frontier.iter().fold(Nodes::default(), |all, node| all | self.graph.neighbours[node]);
            frontier = next & unreached;
            unreached = unreached - frontier;
        }
        unreached.iter().next().map(PruneReason::CutOff)
    }

    /// Checks that some set of moves gives each square a move in and a move out. This check is thorough, but
    /// slower.
    pub fn check_matching(self) -> Option<PruneReason> {
        let (remaining, ends) = (self.remaining(), self.possible_ends());
        // A dummy vertex closes the path into a cycle. It counts as having the other colour than the ends.
        let dummy = self.graph.neighbours.len();
        let neighbours = |node: usize| self.graph.neighbours[node] & remaining;
        let mut matching = Matching::new(dummy + 1);
        matching.insert([dummy, self.at]);
        // If the two colours are equal in number, it is enough to saturate one. The dummy vertex comes last, so no
        // augmenting path leads into it, and the ends need not list it as a neighbour.
        let of_other_colour = remaining - self.of_last_colour();
        let has_two_factor = of_other_colour.len() == remaining.len() / 2
            && of_other_colour.iter().all(|node| matching.saturate(node, |node| neighbours(node).iter()))
            && matching.saturate(dummy, |node| if node == dummy { ends } else { neighbours(node) }.iter());
        (!has_two_factor).then_some(PruneReason::TooFewMoves)
    }
}

//! Proofs that no path from the knight's square takes in every free square.

use super::graph::{Graph, MAX_NODES, Nodes};
use crate::board::{Size, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hopeless<Place = usize> {
    /// The knight can no longer get there.
    CutOff(Place),
    /// Both have one neighbour left, so each would have to be the last.
    TwoLastSquares(Place, Place),
    /// It has one neighbour left, but the path cannot end there.
    WrongLastSquare(Place),
    /// The free squares cannot all be given a way in and a way out.
    TooFewMoves,
}

impl Hopeless {
    pub(super) fn on_board(self, size: Size) -> Hopeless<Square> {
        match self {
            Self::CutOff(node) => Hopeless::CutOff(size.square_at(node)),
            Self::TwoLastSquares(a, b) => Hopeless::TwoLastSquares(size.square_at(a), size.square_at(b)),
            Self::WrongLastSquare(node) => Hopeless::WrongLastSquare(size.square_at(node)),
            Self::TooFewMoves => Hopeless::TooFewMoves,
        }
    }
}

/// A knight on `at`, with at least one square in `free` still to visit.
#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    pub graph: &'a Graph,
    pub at: usize,
    pub free: Nodes,
}

impl Outlook<'_> {
    /// The colours alternate, so the number of free squares tells the colour of the last one.
    fn last_colour(self) -> Nodes {
        let is_one_colour = self.graph.one_colour.contains(self.at) == self.free.len().is_multiple_of(2);
        let all = self.free.with(self.at);
        if is_one_colour { all & self.graph.one_colour } else { all - self.graph.one_colour }
    }

    pub fn possible_ends(self) -> Nodes {
        self.free & self.graph.ends & self.last_colour()
    }

    /// The quick test: looks at each free square alone.
    pub fn by_neighbours(self) -> Option<Hopeless> {
        let mut last = None;
        for node in self.free.iter() {
            match ((self.graph.neighbours[node] & self.free.with(self.at)).len(), last) {
                (0, _) => return Some(Hopeless::CutOff(node)),
                (1, Some(other)) => return Some(Hopeless::TwoLastSquares(other, node)),
                (1, None) => last = Some(node),
                _ => {}
            }
        }
        match (last, self.possible_ends()) {
            (Some(last), ends) if !ends.contains(last) => Some(Hopeless::WrongLastSquare(last)),
            (_, ends) => ends.is_empty().then_some(Hopeless::TooFewMoves),
        }
    }

    pub fn by_reach(self) -> Option<Hopeless> {
        let (mut front, mut unreached) = (Nodes::default().with(self.at), self.free);
        while !front.is_empty() {
            front = front.iter().fold(Nodes::default(), |all, node| all | self.graph.neighbours[node])
                & unreached;
            unreached = unreached - front;
        }
        unreached.iter().next().map(Hopeless::CutOff)
    }

    /// The thorough test. A path gives the knight's square one move and each free square two, if its
    /// end is joined to an imagined node. Whether moves can be shared out like that is a bipartite flow.
    pub fn by_flow(self) -> Option<Hopeless> {
        let givers = self.last_colour();
        let takers = self.free.with(self.at) - givers;
        let moves_of = |side: Nodes| 2 * side.len() - u32::from(side.contains(self.at));
        let mut flow = Flow { outlook: self, givers, unfilled: givers, taken_by: [[NOBODY; 2]; MAX_NODES] };
        let is_possible = moves_of(givers) == moves_of(takers) + 1
            && flow.find_move(END, &mut { givers })
            && takers.iter().all(|taker| {
                (usize::from(taker == self.at)..2).all(|_| flow.find_move(taker, &mut { givers }))
            });
        (!is_possible).then_some(Hopeless::TooFewMoves)
    }
}

const END: usize = MAX_NODES;
const NOBODY: u8 = u8::MAX;

struct Flow<'a> {
    outlook: Outlook<'a>,
    givers: Nodes,
    unfilled: Nodes,
    taken_by: [[u8; 2]; MAX_NODES],
}

impl Flow<'_> {
    /// Finds `taker` one more move, if need be by sending another taker elsewhere.
    fn find_move(&mut self, taker: usize, unasked: &mut Nodes) -> bool {
        let Outlook { graph, at, .. } = self.outlook;
        let options =
            if taker == END { self.outlook.possible_ends() } else { graph.neighbours[taker] & self.givers };
        let is_new = |flow: &Self, giver: usize| !flow.taken_by[giver].contains(&(taker as u8));
        if let Some(giver) = (options & self.unfilled).iter().find(|&giver| is_new(self, giver)) {
            let slot = usize::from(self.taken_by[giver][0] != NOBODY);
            self.taken_by[giver][slot] = taker as u8;
            if slot == 1 || giver == at {
                self.unfilled = self.unfilled.without(giver);
            }
            return true;
        }
        for giver in options.iter() {
            if !unasked.contains(giver) || !is_new(self, giver) {
                continue;
            }
            *unasked = unasked.without(giver);
            for (slot, other) in self.taken_by[giver].into_iter().enumerate() {
                if other != NOBODY && self.find_move(other.into(), unasked) {
                    self.taken_by[giver][slot] = taker as u8;
                    return true;
                }
            }
        }
        false
    }
}

//! A small board as a graph of knight's moves.

use super::MOVES;
use crate::board::Size;
use std::ops::{BitAnd, BitOr, Sub};

pub const MAX_NODES: usize = 192;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Nodes([u64; MAX_NODES / 64]);

impl Nodes {
    pub fn with(mut self, node: usize) -> Self {
        self.0[node / 64] |= 1 << (node % 64);
        self
    }

    pub fn without(self, node: usize) -> Self {
        self - Self::default().with(node)
    }

    pub fn contains(self, node: usize) -> bool {
        self.0[node / 64] >> (node % 64) & 1 == 1
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
            let node = index * 64 + word.trailing_zeros() as usize;
            *word &= *word - 1;
            Some(node)
        })
    }

    fn combine(self, other: Self, words: impl Fn(u64, u64) -> u64) -> Self {
        let (Self([a, b, c]), Self([x, y, z])) = (self, other);
        Self([words(a, x), words(b, y), words(c, z)])
    }
}

impl FromIterator<usize> for Nodes {
    fn from_iter<I: IntoIterator<Item = usize>>(nodes: I) -> Self {
        nodes.into_iter().fold(Self::default(), Self::with)
    }
}

impl BitAnd for Nodes {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |a, b| a & b)
    }
}

impl BitOr for Nodes {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |a, b| a | b)
    }
}

impl Sub for Nodes {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |a, b| a & !b)
    }
}

/// Every edge joins the two colours.
#[derive(Clone, Debug)]
pub struct Graph {
    pub neighbours: Vec<Nodes>,
    /// The neighbours to which a path may go on. Fewer only where an edge is one-way.
    pub successors: Vec<Nodes>,
    pub one_colour: Nodes,
    /// Where a path may end.
    pub ends: Nodes,
}

impl Graph {
    /// A node is a square's index on the board.
    pub fn of_board(size: Size) -> Self {
        let neighbours = size.squares().map(|square| {
            let targets = MOVES.iter().filter_map(|&jump| square.moved(jump));
            targets.filter(|&target| size.contains(target)).map(|target| size.index_of(target)).collect()
        });
        let neighbours: Vec<Nodes> = neighbours.collect();
        let one_colour =
            size.squares().filter(|square| square.has_colour_of_a1()).map(|square| size.index_of(square));
        Self {
            successors: neighbours.clone(),
            ends: (0..neighbours.len()).collect(),
            one_colour: one_colour.collect(),
            neighbours,
        }
    }

    pub fn nodes(&self) -> Nodes {
        (0..self.neighbours.len()).collect()
    }

    /// Adds a node that is reached from `predecessors` only.
    pub fn append(&mut self, predecessors: Nodes, has_one_colour: bool) -> usize {
        let node = self.neighbours.len();
        self.neighbours.push(Nodes::default());
        self.successors.push(Nodes::default());
        predecessors.iter().for_each(|predecessor| self.join_one_way(predecessor, node));
        if has_one_colour {
            self.one_colour = self.one_colour.with(node);
        }
        node
    }

    pub fn join_one_way(&mut self, from: usize, to: usize) {
        self.successors[from] = self.successors[from].with(to);
        self.neighbours[from] = self.neighbours[from].with(to);
        self.neighbours[to] = self.neighbours[to].with(from);
    }
}

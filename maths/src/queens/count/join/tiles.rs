//! Cuts the join for one n into numbered *tiles*, which are the items of its plan.
//!
//! A job is a set of left columns and a set of right ones, which together are the top half's. A tile is a few
//! left sets of one size, each with a few right sets. So its jobs share their lists of quadrants. For n = 12, the
//! sets of two left columns go with those of four right ones; with tiles of 2 × 3 they would be cut like this:
//!
//! ```text
//!                    right sets, by rank
//!                    . . .|. . .|. . .|. . .
//! left sets,    .    j . .|     |     |           j: a job that is counted,
//! by rank       .    j j .|     |     |              as no right set may outrank the left one
//!               -    -----+-----+
//!               .    j j j|. . .|                 Each strip of left sets has as many tiles as it needs.
//!               .    j j j|j . .|
//! ```
//!
//! On the largest boards, one job is too long to wait for. A tile then takes one share of its tops, and one of
//! its bottoms.

use super::cut::Both;
use super::share::Share;
use super::symmetry::Symmetry;
use crate::bits::lowest_bits;
use crate::queens::count::scramble::{Digits, Scramble};
use std::ops::Range;

/// Says how many sets of columns a tile holds, and into how many shares it is divided.
pub(super) struct Shape {
    left_sets: usize,
    right_sets: usize,
    shares: Both<u32>,
}

impl Shape {
    /// Returns the shape with which a tile takes a few hundredths of a second. A tile with shares has one
    /// left set, whose cells they divide.
    ///
    /// Each halving of the tops costs a third more time. So beyond a browser's sizes, a tile takes seconds, and is
    /// divided only to save memory.
    pub(super) fn of(n: u32) -> Self {
        let (left_sets, right_sets, top, bottom) = match n {
            ..=17 => (10, 10, 1, 1),
            18 => (8, 8, 1, 1),
            19 => (4, 4, 1, 1),
            20 => (2, 3, 1, 1),
            21 => (1, 1, 1, 1),
            22 => (1, 1, 1, 4),
            23 => (1, 1, 5, 4),
            24 => (1, 1, 7, 14),
            25 | 26 => (1, 1, 1, 1),
            _ => (1, 1, 2, 2),
        };
        Self { left_sets, right_sets, shares: Both { top, bottom } }
    }
}

/// Describes how the columns on one side of the board are split between the halves.
pub struct Columns {
    pub rank: u32,
    /// The columns that each half uses. Bit 0 is the board's left column.
    pub used: Both<u32>,
}

/// Holds the jobs of one item: each of its left sets of columns with each of its right ones.
pub struct Tile {
    pub n: u32,
    pub left: Vec<Columns>,
    pub right: Vec<Columns>,
    pub share: Both<Share>,
}

/// Holds some left sets, and locates the right sets that go with the last of them. Bit 0 of a set is the
/// column at the edge.
struct Strip {
    left: Vec<u32>,
    right_size: usize,
    right_count: usize,
    first_tile: u64,
}

/// Numbers the tiles of one board.
pub struct Tiles {
    n: u32,
    shape: Shape,
    /// The sets of columns of each size, sorted by rank.
    sets: Vec<Vec<u32>>,
    strips: Vec<Strip>,
    /// The number of tiles before they are divided into shares.
    whole_tiles: u64,
}

impl Tiles {
    pub fn new(n: usize) -> Self {
        Self::with_shape(n as u32, Shape::of(n as u32))
    }

    pub(super) fn with_shape(n: u32, shape: Shape) -> Self {
        let side = n as usize / 2;
        let rank = |set| Symmetry::rank_of_columns(n, set);
        let mut sets = vec![Vec::new(); side + 1];
        // A set that is not its own rank is the complement of one that is.
        for set in (0..=lowest_bits(side)).filter(|&set| rank(set) == set) {
            let complement = Some(set ^ lowest_bits(side)).filter(|&other| rank(other) != other);
            [set].into_iter().chain(complement).for_each(|set| sets[set.count_ones() as usize].push(set));
        }
        let mut strips = Vec::new();
        let mut whole_tiles = 0;
        for left_size in 0..=side {
            let right_size = side - left_size;
            let left_sets: Vec<u32> =
                sets[left_size].iter().copied().filter(|&set| rank(set) == set).collect();
            for left in left_sets.chunks(shape.left_sets) {
                let right_count = sets[right_size].partition_point(|&set| rank(set) <= left[left.len() - 1]);
                strips.push(Strip { left: left.to_vec(), right_size, right_count, first_tile: whole_tiles });
                whole_tiles += right_count.div_ceil(shape.right_sets) as u64;
            }
        }
        Self { n, shape, sets, strips, whole_tiles }
    }

    pub fn count(&self) -> u64 {
        self.whole_tiles * u64::from(self.shape.shares.top * self.shape.shares.bottom)
    }

    /// Returns the tiles with these numbers.
    pub fn numbered(&self, numbers: Range<u64>) -> impl Iterator<Item = Tile> {
        Scramble::new(self.count()).codes(numbers).map(|code| self.tile(Digits(code)))
    }

    fn tile(&self, mut digits: Digits) -> Tile {
        let Shape { right_sets, shares, .. } = self.shape;
        let mut share = |count| Share { index: digits.take(count), count };
        let share = Both { top: share(shares.top), bottom: share(shares.bottom) };
        let strip = &self.strips[self.strips.partition_point(|strip| strip.first_tile <= digits.0) - 1];
        let first = (digits.0 - strip.first_tile) as usize * right_sets;
        let right = &self.sets[strip.right_size][first..strip.right_count.min(first + right_sets)];

        let n = self.n;
        let side = n / 2;
        // The middle column of an odd board is the top half's, and goes to the side that has fewer.
        let middle = (n % 2) << side;
        let left_has_middle = 2 * strip.right_size as u32 >= side;
        let columns = |set: u32, place: &dyn Fn(u32) -> u32, has_middle: bool| Columns {
            rank: Symmetry::rank_of_columns(n, set),
            used: Both {
                top: place(set) | if has_middle { middle } else { 0 },
                bottom: place(set ^ lowest_bits(side as usize)),
            },
        };
        Tile {
            n,
            left: strip.left.iter().map(|&set| columns(set, &|set| set, left_has_middle)).collect(),
            right: right
                .iter()
                .map(|&set| columns(set, &|set| reflected(n, set), !left_has_middle))
                .collect(),
            share,
        }
    }
}

/// Reflects a set of columns from left to right.
pub fn reflected(n: u32, columns: u32) -> u32 {
    columns.reverse_bits() >> (u32::BITS - n)
}

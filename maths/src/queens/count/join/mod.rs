//! Counts by the *join*: it lists the placements in each quarter of the board, and counts those that fit
//! together.
//!
//! A *job* of the join fixes the columns that the top half uses; the bottom half has the others. Here is one
//! solution of a job for n = 8, whose top half has the columns 0, 4, 5 and 7:
//!
//! ```text
//!   0 1 2 3   4 5 6 7
//!   Q . . . | . . . .     Two quadrants side by side fit if each has the rows that the
//!   . . . . | Q . . .     other leaves, and they share no diagonal. They make a half.
//!   . . . . | . . . Q
//!   . . . . | . Q . .     Two halves fit if they share no diagonal. So all that matters of
//!   --------+--------     a half is its crossings: which diagonals across this line it uses.
//!   . . Q . | . . . .
//!   . . . . | . . Q .
//!   . Q . . | . . . .
//!   . . . Q | . . . .
//! ```
//!
//! On an odd board the top half has the middle row. The stages are:
//!
//! 1. [`quadrants`] lists the placements in a quadrant. The jobs of one of the [`tiles`] share these lists.
//! 2. [`halves`] pairs them. [`tops`] are kept as their crossings, and [`bottoms`] as their two quadrants.
//! 3. [`sieve`] sorts the tops into chunks, and spares each chunk most of the bottoms that cannot fit it.
//! 4. [`matching`] tests a bottom against a whole chunk at once, with a bit for each top.
//!
//! [`symmetry`] lets one solution stand for eight, and [`rotated`] finds those that a rotation leaves
//! unchanged.

mod bottoms;
mod cells;
mod cut;
mod halves;
mod job;
mod matching;
mod quadrants;
mod rotated;
mod sets;
mod share;
mod sieve;
mod symmetry;
#[cfg(test)]
mod tests;
mod tiles;
mod tops;

pub use tiles::Tiles;

use super::{Tally, Vectors};
use bottoms::Bottoms;
use cells::Cells;
use cut::{Both, Half, Side};
use job::Job;
use matching::{Matcher, Target};
use quadrants::Quadrants;
use sets::Chunk;
use sieve::Sieve;
use symmetry::{Group, SPECIAL, Symmetry};
use tiles::{Columns, Tile};
use tops::{TopBuffers, Tops};

/// Counts the solutions of tiles, and keeps its buffers from job to job.
#[derive(Default)]
pub struct Joiner {
    vectors: Vectors,
    tops: TopBuffers,
    bottoms: Bottoms,
    sieve: Sieve,
    matcher: Matcher,
}

impl Joiner {
    pub fn with(vectors: Vectors) -> Self {
        Self { vectors, ..Self::default() }
    }

    /// Counts the solutions that a tile stands for.
    pub fn tally(&mut self, tile: &Tile) -> Tally {
        // The jobs of the last left set need the most cells.
        let Columns { rank, used } = tile.left[tile.left.len() - 1];
        let widest = Symmetry::of_job(tile.n, rank, rank).expect("no rank is above itself");
        let cells_of = |half, columns: u32, share| {
            Cells::new(half, columns.count_ones(), |ranks| widest.cells(ranks, share))
        };
        let cells = Both {
            top: cells_of(Half::top(tile.n), used.top, tile.share.top),
            bottom: cells_of(Half::bottom(tile.n), used.bottom, tile.share.bottom),
        };
        let vectors = self.vectors;
        let list = |columns: &Columns, side| Both {
            top: Quadrants::list(vectors, &cells.top, side, columns.used.top),
            bottom: Quadrants::list(vectors, &cells.bottom, side, columns.used.bottom),
        };
        let right_lists: Vec<_> = tile.right.iter().map(|columns| list(columns, Side::Right)).collect();
        let mut tally = Tally::default();
        for left in &tile.left {
            let left_list = list(left, Side::Left);
            for (right, right_list) in tile.right.iter().zip(&right_lists) {
                let Some(symmetry) = Symmetry::of_job(tile.n, left.rank, right.rank) else { continue };
                let sides = Both {
                    top: halves::fewer_first(&left_list.top, &right_list.top),
                    bottom: halves::fewer_first(&left_list.bottom, &right_list.bottom),
                };
                let cells = Both {
                    top: symmetry.cells(&cells.top.ranks, tile.share.top),
                    bottom: symmetry.cells(&cells.bottom.ranks, tile.share.bottom),
                };
                let job = Job { tile, cells, sides, symmetry };
                tally.all += self.count(&job);
                tally += rotated::tally(&job);
            }
        }
        tally
    }

    fn count(&mut self, &Job { tile, ref cells, sides, symmetry }: &Job) -> u64 {
        let Self { vectors, tops, bottoms, sieve, matcher } = self;
        let vectors = *vectors;
        bottoms.list(vectors, tile.n, sides.bottom, &cells.bottom);
        let weights = Group::ALL.map(|group| symmetry.weights(group));
        let target = Target { half: Half::bottom(tile.n), sides: sides.bottom, weights };
        let count_chunk =
            &mut |chunk: Chunk, bottoms: &Bottoms| matcher.count(vectors, chunk, bottoms, &target);
        let mut solutions = 0;
        // What the sieve leaves of both groups mostly fits into one chunk.
        let mut left_over = [Vec::new(), Vec::new()];
        let mut count_group = |mut tops: Tops| {
            solutions += sieve.count_users(vectors, &mut tops, bottoms, count_chunk);
            left_over.iter_mut().zip(tops.get()).for_each(|(all, more)| all.extend_from_slice(more));
        };
        let [usual_cells, special_cells] = cells.top.clone();
        let mut usual = tops.list(vectors, tile.n, sides.top, usual_cells);
        if tile.n % 2 == 1 {
            let special = usual.partition(vectors, SPECIAL);
            count_group(usual.split_off(special));
        }
        count_group(usual);
        let mut special = tops.list(vectors, tile.n, sides.top, special_cells);
        special.mark_as_special();
        count_group(special);
        let chunks = sieve::chunks_of([&left_over[0], &left_over[1]]);
        solutions + chunks.map(|chunk| count_chunk(chunk, bottoms)).sum::<u64>()
    }
}

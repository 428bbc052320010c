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
//! 2. [`halves`] pairs them. A top is kept as its crossings, and one of the [`bottoms`] as its two quadrants.
//! 3. [`sieve`] sorts the tops into chunks, and spares each chunk most of the bottoms that cannot fit it.
//! 4. [`matching`] tests a bottom against a whole chunk at once, with a bit for each top.
//!
//! [`symmetry`] lets one solution stand for eight, and [`rotated`] finds those that a rotation leaves
//! unchanged.

mod bottoms;
mod cut;
mod halves;
mod job;
mod matching;
mod quadrants;
mod rotated;
mod share;
mod sieve;
mod symmetry;
mod tiles;

pub use cut::MAX_JOINED;
pub use tiles::Tiles;

use super::Tally;
use bottoms::Bottoms;
use cut::{Both, Half, Side};
use halves::Pairing;
use job::Job;
use matching::Matcher;
use quadrants::{Cells, Quadrants};
use symmetry::{Group, Symmetry};
use tiles::{Columns, Tile};

/// Counts the solutions of tiles, and keeps its buffers from job to job.
#[derive(Default)]
pub struct Joiner {
    pairing: Pairing,
    matcher: Matcher,
    /// The crossings of the tops, for each [`Group`].
    tops: [Vec<u64>; 2],
}

impl Joiner {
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
        let list = |columns: &Columns, side| Both {
            top: Quadrants::list(&cells.top, side, columns.used.top),
            bottom: Quadrants::list(&cells.bottom, side, columns.used.bottom),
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
                tally += rotated::tally(&job, &mut self.pairing);
            }
        }
        tally
    }

    fn count(&mut self, &Job { tile, ref cells, sides, symmetry }: &Job) -> u64 {
        let mut bottoms = Bottoms::new(Half::bottom(tile.n), sides.bottom);
        for group in Group::ALL {
            let tops = &mut self.tops[group as usize];
            tops.clear();
            let top_cells = cells.top[group as usize].clone();
            self.pairing.pair(sides.top, top_cells, &mut |block| block.push_crossings(tops));
            let bottom_cells = cells.bottom[group as usize].clone();
            self.pairing.pair(sides.bottom, bottom_cells, &mut |block| bottoms.push(block, group));
        }
        symmetry.regroup(&mut self.tops);
        let count_group = |(group, tops): (Group, &mut Vec<u64>)| {
            sieve::count(tops, &bottoms, &mut |chunk, bottoms| {
                self.matcher.count(chunk, bottoms, symmetry.weights(group))
            })
        };
        Group::ALL.into_iter().zip(&mut self.tops).map(count_group).sum()
    }
}

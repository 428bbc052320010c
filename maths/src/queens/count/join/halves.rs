//! Finds the pairs of a left and a right quadrant that make a half. This is stage 2 of the join.
//!
//! They come in blocks. A block has at most 256 quadrants of each side, so a byte names one, and all that the
//! later stages keep for a block stays in the processor's nearest cache.

use super::quadrants::{Quadrants, SLOTS};
use crate::queens::count::vectors::{Lanes, Narrow, Wide, vectorised};
use std::array::from_fn;
use std::ops::Range;

/// The number of quadrants that are tested against one other at a time.
const LANES: usize = 8;

/// Holds the slots of two quadrants that make a half, with the first side's in the upper byte.
pub type Pair = u16;

#[inline(always)]
pub fn slots(pair: Pair) -> [usize; 2] {
    [usize::from(pair) / SLOTS, usize::from(pair) % SLOTS]
}

/// Returns the entries of a list of [`Quadrants`] for the slots of a block that begins at `first`.
#[inline(always)]
pub fn by_slot<T>(list: &[T], first: usize) -> &[T; SLOTS] {
    list[first..].first_chunk().expect("the lists are padded")
}

/// Puts the side with fewer queens first. The second side fills the vectors, so it should have the larger
/// cells.
pub fn fewer_first<'a>(left: &'a Quadrants, right: &'a Quadrants) -> [&'a Quadrants; 2] {
    if left.columns.count_ones() <= right.columns.count_ones() { [left, right] } else { [right, left] }
}

/// Holds a run of quadrants of each side, and the pairs of them that make a half.
pub struct Block<'a> {
    pub sides: [&'a Quadrants; 2],
    pub quadrants: [Range<usize>; 2],
    pub pairs: &'a [Pair],
}

impl Block<'_> {
    /// Appends the crossings of each half of the block.
    pub fn push_crossings(&self, halves: &mut Vec<u64>) {
        let [first, second] =
            from_fn(|side| by_slot(&self.sides[side].crossings, self.quadrants[side].start));
        halves.extend(self.pairs.iter().map(|&pair| slots(pair)).map(|[a, b]| first[a] | second[b]));
    }
}

/// Pairs quadrants, in a buffer with room for the pairs of one block.
pub struct Pairing(Vec<Pair>);

impl Default for Pairing {
    fn default() -> Self {
        Self(vec![0; SLOTS * SLOTS + LANES])
    }
}

impl Pairing {
    /// Passes all halves of these cells to `visit`, block by block.
    pub fn pair(&mut self, sides: [&Quadrants; 2], cells: Range<usize>, visit: &mut dyn FnMut(&Block)) {
        let mut quadrants = [0..0, 0..0];
        let mut len = 0;
        let mut add = |new: [Range<usize>; 2]| {
            let fits = |side: usize| {
                new[side].start == quadrants[side].end && new[side].end - quadrants[side].start <= SLOTS
            };
            if !(fits(0) && fits(1)) {
                if len > 0 {
                    visit(&Block { sides, quadrants: quadrants.clone(), pairs: &self.0[..len] });
                }
                quadrants = new.clone();
                len = 0;
            }
            let [first_slot, second_slot] = from_fn(|side| new[side].start - quadrants[side].start);
            let [firsts, seconds] = new.clone();
            let first_pair = (first_slot * SLOTS + second_slot) as Pair;
            let padded_seconds = &sides[1].sideways[seconds.start..];
            len += write_pairs(
                &sides[0].sideways[firsts],
                padded_seconds,
                seconds.len(),
                first_pair,
                &mut self.0[len..],
            );
            (0..2).for_each(|side| quadrants[side].end = new[side].end);
        };
        for cell in cells {
            for firsts in pieces(sides[0].cell(cell)) {
                pieces(sides[1].cell(cell)).for_each(|seconds| add([firsts.clone(), seconds]));
            }
        }
        visit(&Block { sides, quadrants, pairs: &self.0[..len] });
    }
}

/// Cuts a cell into pieces that fit into a block. An empty cell is one piece.
fn pieces(cell: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    let start_of = move |piece: usize| cell.end.min(cell.start + piece * SLOTS);
    (0..cell.len().div_ceil(SLOTS).max(1)).map(move |piece| start_of(piece)..start_of(piece + 1))
}

/// Lists the indices of the set bits of each byte. The entries after them are arbitrary.
static SET_BITS: [[Pair; LANES]; 256] = {
    let mut table = [[0; LANES]; 256];
    let mut byte = 0;
    while byte < table.len() {
        let (mut place, mut len) = (0, 0);
        while place < LANES {
            table[byte][len] = place as Pair;
            len += byte >> place & 1;
            place += 1;
        }
        byte += 1;
    }
    table
};

vectorised! {
    /// Writes the pairs that share no diagonal, without a branch, and returns their number. It may overwrite
    /// the entries after them.
    fn write_pairs(
        firsts: &[u32],
        padded_seconds: &[u32],
        seconds: usize,
        first_pair: Pair,
        pairs: &mut [Pair],
    ) -> usize {
        let mut len = 0;
        let (groups, _) = padded_seconds[..seconds.next_multiple_of(LANES)].as_chunks::<LANES>();
        for (group, masks) in groups.iter().enumerate() {
            let (low, high) = (Wide::from_slice(masks), Wide::from_slice(&masks[Wide::COUNT..]));
            let present = u8::MAX >> ((group + 1) * LANES).saturating_sub(seconds);
            let mut pair = Narrow::splat(u32::from(first_pair) + (group * LANES) as u32);
            for &mask in firsts {
                let mask = Wide::splat(mask);
                let [low_fits, high_fits] = Wide::zeros([low.and(mask), high.and(mask)]);
                let fitting = (low_fits | high_fits << Wide::COUNT) & present;
                pair.plus(Narrow::from_slice(&SET_BITS[usize::from(fitting)])).store(&mut pairs[len..]);
                len += fitting.count_ones() as usize;
                pair = pair.plus(Narrow::splat(SLOTS as u32));
            }
        }
        len
    }
}

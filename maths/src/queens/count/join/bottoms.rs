//! Stores the bottom halves of a job in a form that is quick to filter.

use super::cut::{Half, RISING};
use super::halves::{self, Pair, by_slot, slots};
use super::quadrants::{Quadrants, SLOTS};
use super::symmetry::Group;
use crate::queens::count::vectors::{Lanes, Wide, vectorised};
use std::array::from_fn;
use std::ops::Range;

/// Describes a quadrant or a half: it has its slots as in a [`Pair`], and above them its [`Key`].
pub type Entry = u32;
/// Tells which of the 16 busiest diagonals are used: the middle 8 of the falling and of the rising ones.
pub type Key = u16;

const KEY_SHIFT: u32 = Pair::BITS;
const BUSY_PER_DIRECTION: u32 = Key::BITS / 2;
/// The number of entries that are tested at a time.
const LANES: usize = 8;
/// The filler that follows each run of entries. It uses every diagonal, so a test that overhangs the run
/// never keeps it.
const PADDING: [Entry; LANES] = [Entry::MAX; LANES];

#[inline(always)]
pub fn key_of_entry(entry: Entry) -> Key {
    (entry >> KEY_SHIFT) as Key
}

/// Locates the runs of entries that belong to one of the [`halves::Block`]s.
#[derive(Clone)]
pub struct Block {
    /// The index at which the block begins in each side's list of quadrants.
    pub first: [usize; 2],
    pub quadrants: [Range<usize>; 2],
    pub halves: Range<usize>,
    pub group: Group,
}

/// Holds the bottom halves of a job and their quadrants, block by block.
pub struct Bottoms<'a> {
    pub half: Half,
    pub sides: [&'a Quadrants; 2],
    pub blocks: Vec<Block>,
    pub entries: Vec<Entry>,
}

impl<'a> Bottoms<'a> {
    pub fn new(half: Half, sides: [&'a Quadrants; 2]) -> Self {
        Self { half, sides, blocks: Vec::new(), entries: Vec::new() }
    }

    fn first_busy_diagonal(&self) -> u32 {
        (self.half.n / 2).saturating_sub(BUSY_PER_DIRECTION / 2)
    }

    /// Returns the key of a quadrant or a half with these crossings.
    #[inline(always)]
    pub fn key(&self, crossings: u64) -> Key {
        let busy = crossings >> self.first_busy_diagonal();
        Key::from_le_bytes([busy as u8, (busy >> RISING) as u8])
    }

    /// Returns the crossing that this bit of a key stands for.
    pub fn crossing(&self, bit: u32) -> u64 {
        1 << (bit / BUSY_PER_DIRECTION * RISING + bit % BUSY_PER_DIRECTION + self.first_busy_diagonal())
    }

    /// Adds the quadrants and the halves of a block.
    pub fn push(&mut self, block: &halves::Block, group: Group) {
        let first = block.quadrants.clone().map(|quadrants| quadrants.start);
        let mut by_side = [[0; SLOTS]; 2];
        let quadrants = from_fn(|side| {
            let crossings = by_slot(&self.sides[side].crossings, first[side]);
            let entries = &mut by_side[side][..block.quadrants[side].len()];
            for (slot, (entry, &crossings)) in (0..).zip(entries.iter_mut().zip(crossings)) {
                *entry = Entry::from(self.key(crossings)) << KEY_SHIFT | slot << slot_shift(side);
            }
            self.push_run(entries.iter().copied())
        });
        let halves = block.pairs.iter().map(|&pair| slots(pair)).map(|[a, b]| by_side[0][a] | by_side[1][b]);
        let halves = self.push_run(halves);
        self.blocks.push(Block { first, quadrants, halves, group });
    }

    fn push_run(&mut self, entries: impl Iterator<Item = Entry>) -> Range<usize> {
        let start = self.entries.len();
        self.entries.extend(entries);
        let run = start..self.entries.len();
        self.entries.extend(PADDING);
        run
    }

    /// Returns the bottoms that leave the diagonal with this bit of a key free.
    pub fn without(&self, bit: u32) -> Self {
        let mut entries = Vec::with_capacity(self.entries.len());
        let mut thinned = |run: &Range<usize>| {
            let start = entries.len();
            let overhanging = &self.entries[run.start..][..run.len().next_multiple_of(LANES)];
            push_without(overhanging, 1 << (KEY_SHIFT + bit), &mut entries);
            let run = start..entries.len();
            entries.extend(PADDING);
            run
        };
        let thinned_block = |block: &Block| Block {
            quadrants: block.quadrants.each_ref().map(&mut thinned),
            halves: thinned(&block.halves),
            ..*block
        };
        let blocks = self.blocks.iter().map(thinned_block).collect();
        Self { blocks, entries, ..*self }
    }
}

/// Returns the bit at which an entry holds the slot of this side.
#[inline(always)]
pub fn slot_shift(side: usize) -> u32 {
    if side == 0 { u8::BITS } else { 0 }
}

vectorised! {
    /// Adds the entries in which the one bit of `flag` is clear.
    fn push_without(entries: &[Entry], flag: Entry, kept: &mut Vec<Entry>) {
        kept.reserve(entries.len());
        let flag = Wide::splat(flag);
        let to = kept.as_mut_ptr();
        let mut len = kept.len();
        for entries in entries.as_chunks::<LANES>().0 {
            let vectors = [Wide::from_slice(entries), Wide::from_slice(&entries[Wide::COUNT..])];
            let flagged = Wide::zeros([flag.and_not(vectors[0]), flag.and_not(vectors[1])]);
            for (vector, dropped) in vectors.into_iter().zip(flagged) {
                // SAFETY: `len` has grown by no more than the entries before this vector, and there is room for all.
                unsafe { vector.store_packed(dropped, to.add(len)) };
                len += Wide::COUNT - dropped.count_ones() as usize;
            }
        }
        // SAFETY: each entry up to there has been written.
        unsafe { kept.set_len(len) };
    }
}

//! Stores the bottom halves of a job in a form that is quick to filter.
//!
//! They come in blocks. A block has at most 256 quadrants of each side, so a byte names one, and all that the
//! matching keeps for a block stays in the processor's nearest cache.

use super::cut::Crossings;
use super::halves::{Lists, Piece, most_halves, push_halves};
use super::quadrants::{Quadrants, SLOTS};
use super::symmetry::Group;
use crate::queens::count::vectors::{Bits, LaneSet, Lanes, MOST_LANES, Packer, Vectors, vectorised};
use std::array::{from_fn, from_mut};
use std::ops::Range;

/// Describes a quadrant or a half. From the top it has a [`Key`], the slot of the first side, and that of the second.
pub type Entry = u32;
/// Tells which of the 16 busiest diagonals are used: the middle 8 of the falling and of the rising ones.
pub type Key = u16;

const KEY_SHIFT: u32 = 2 * u8::BITS;
const BUSY_PER_DIRECTION: u32 = Key::BITS / 2;

#[inline(always)]
pub fn key_of_entry(entry: Entry) -> Key {
    (entry >> KEY_SHIFT) as Key
}

/// Returns the bit at which an entry holds the slot of this side.
#[inline(always)]
pub fn slot_shift(side: usize) -> u32 {
    if side == 0 { u8::BITS } else { 0 }
}

/// Returns the slot that an entry holds for this side.
#[inline(always)]
pub fn slot(entry: Entry, side: usize) -> usize {
    usize::from((entry >> slot_shift(side)) as u8)
}

/// The index of the halves among the [`Bottoms::lists`], after those of the two sides.
pub const HALVES: usize = 2;

/// Locates the runs of entries that belong to a block.
#[derive(Clone)]
pub struct Block {
    /// The index at which the block begins in each side's [`Quadrants`].
    pub first: [usize; 2],
    /// The block's run in each of the [`Bottoms::lists`].
    pub runs: [Range<usize>; 3],
    pub group: Group,
}

/// Holds the bottom halves of a job and their quadrants, block by block.
#[derive(Default)]
pub struct Bottoms {
    /// The crossing with which a key begins, in either direction.
    first_busy_diagonal: u32,
    pub blocks: Vec<Block>,
    /// The quadrants of each side, and the halves. Each list ends in a vector's worth of filler.
    pub lists: [Vec<Entry>; 3],
    /// The room for each side's entries while a block is made.
    by_slot: [Vec<Entry>; 2],
}

impl Bottoms {
    /// Replaces the bottoms by those in the cells of each [`Group`].
    pub fn list(&mut self, vectors: Vectors, n: u32, sides: [&Quadrants; 2], cells: &[Range<usize>; 2]) {
        self.first_busy_diagonal = (n / 2).saturating_sub(BUSY_PER_DIRECTION / 2);
        self.blocks.clear();
        self.lists.iter_mut().for_each(Vec::clear);
        for group in Group::ALL {
            let pieces = pieces(sides, cells[group as usize].clone());
            let mut rest = &pieces[..];
            while !rest.is_empty() {
                let (block, after) = rest.split_at(pieces_of_first_block(rest));
                push_block(vectors, self, sides, block, group);
                rest = after;
            }
        }
        self.lists.iter_mut().for_each(|list| list.extend([0; MOST_LANES]));
    }

    /// Returns the key of a half with these crossings.
    #[inline(always)]
    pub fn key(&self, crossings: Crossings) -> Key {
        Key::from_le_bytes(crossings.map(|mask| (mask >> self.first_busy_diagonal) as u8))
    }

    /// Returns the crossing that this bit of a key stands for.
    pub fn crossing(&self, bit: u32) -> Crossings {
        (1u16 << bit).to_le_bytes().map(|busy| u32::from(busy) << self.first_busy_diagonal)
    }

    /// Replaces the bottoms by those of `all` that leave the diagonal with this bit of a key free.
    pub fn filter(&mut self, vectors: Vectors, all: &Self, bit: u32) {
        self.first_busy_diagonal = all.first_busy_diagonal;
        self.blocks.clear();
        self.lists.iter_mut().for_each(Vec::clear);
        push_without(vectors, all, 1 << (KEY_SHIFT + bit), self);
        self.lists.iter_mut().for_each(|list| list.extend([0; MOST_LANES]));
    }
}

/// Cuts cells into pieces that fit into a block.
fn pieces(sides: [&Quadrants; 2], cells: Range<usize>) -> Vec<Piece> {
    let runs =
        |cell: Range<usize>| cell.clone().step_by(SLOTS).map(move |start| start..cell.end.min(start + SLOTS));
    let mut pieces = Vec::with_capacity(cells.len());
    for cell in cells {
        for firsts in runs(sides[0].cell(cell)) {
            pieces.extend(runs(sides[1].cell(cell)).map(|seconds| [firsts.clone(), seconds]));
        }
    }
    pieces
}

/// Returns how many of these pieces have room in one block. They follow each other on both sides, as a cell is cut only
/// after a block's worth.
fn pieces_of_first_block(pieces: &[Piece]) -> usize {
    let fits = |piece: &&Piece| {
        piece
            .iter()
            .zip(&pieces[0])
            .all(|(run, first)| first.start <= run.start && run.end <= first.start + SLOTS)
    };
    pieces.iter().take_while(fits).count()
}

/// Writes the entries of these quadrants of one side, slot by slot.
#[inline(always)]
fn quadrant_entries<L: Bits>(
    first_busy_diagonal: u32,
    list: &Quadrants,
    side: usize,
    quadrants: Range<usize>,
    entries: &mut [Entry],
) {
    static ALL_SLOTS: [u32; SLOTS] = {
        let (mut slots, mut slot) = ([0; SLOTS], 0);
        while slot < SLOTS {
            slots[slot] = slot as u32;
            slot += 1;
        }
        slots
    };
    for slot in (0..quadrants.len()).step_by(L::COUNT) {
        let mut entry = L::from_slice(&ALL_SLOTS[slot..]).shifted_up(slot_shift(side));
        for (direction, crossings) in (0..).zip(&list.crossings) {
            let busy = L::from_slice(&crossings[quadrants.start + slot..]).shifted_down(first_busy_diagonal);
            let key = busy.and(L::splat(u8::MAX.into()));
            entry = entry.or(key.shifted_up(KEY_SHIFT + direction * BUSY_PER_DIRECTION));
        }
        entry.store(&mut entries[slot..]);
    }
}

vectorised! {
    /// Adds the quadrants and the halves of a block.
    ///
    /// A quadrant of the second side is in only a few halves. Its key gets the diagonals that all of those use, so that
    /// the sieve mostly drops it with its last half.
    fn push_block(bottoms: &mut Bottoms, sides: [&Quadrants; 2], pieces: &[Piece], group: Group) {
        let first: [usize; 2] = from_fn(|side| pieces[0][side].start);
        let slots_of = |piece: &Piece| from_fn(|side| piece[side].start - first[side]..piece[side].end - first[side]);
        let [firsts, seconds] = slots_of(&pieces[pieces.len() - 1]).map(|slots| slots.end);
        let Bottoms { first_busy_diagonal, blocks, lists, by_slot } = bottoms;
        for (side, len) in [firsts, seconds].into_iter().enumerate() {
            by_slot[side].resize(SLOTS + MOST_LANES, 0);
            quadrant_entries::<Wide>(*first_busy_diagonal, sides[side], side, first[side]..first[side] + len, &mut by_slot[side]);
        }
        let starts = lists.each_ref().map(Vec::len);
        let [first_list, second_list, half_list] = lists;
        first_list.extend_from_slice(&by_slot[0][..firsts]);
        let quadrants = from_fn(|side| Lists { sideways: &sides[side].sideways[first[side]..], masks: [&by_slot[side][..]] });
        let mut to_seconds = Packer::new(from_mut(second_list), seconds);
        let mut to_halves = Packer::new(from_mut(half_list), pieces.iter().map(most_halves).sum());
        for piece in pieces {
            push_halves::<Wide, 1>(&quadrants, slots_of(piece), |_| LaneSet::MAX, &mut to_halves, #[inline(always)] |common, paired| {
                to_seconds.push(common, paired);
            });
        }
        drop((to_seconds, to_halves));
        blocks.push(Block { first, runs: from_fn(|list| starts[list]..lists[list].len()), group });
    }
}

vectorised! {
    /// Adds each block with those of its entries in which the one bit of `flag` is clear.
    fn push_without(all: &Bottoms, flag: Entry, kept: &mut Bottoms) {
        kept.blocks.extend_from_slice(&all.blocks);
        for (list, (from, to)) in all.lists.iter().zip(&mut kept.lists).enumerate() {
            let mut packer = Packer::new(from_mut(to), from.len());
            for run in kept.blocks.iter_mut().map(|block| &mut block.runs[list]) {
                let start = packer.len();
                let whole = run.len() - run.len() % Wide::COUNT;
                for entries in from[run.start..][..whole].chunks_exact(Wide::COUNT) {
                    let entries = Wide::from_slice(entries);
                    packer.push([entries], entries.and(Wide::splat(flag)).zero_lanes());
                }
                let last = Wide::from_slice(&from[run.start + whole..]);
                packer.push([last], last.and(Wide::splat(flag)).zero_lanes() & Wide::present(run.len() - whole));
                *run = start..packer.len();
            }
        }
    }
}

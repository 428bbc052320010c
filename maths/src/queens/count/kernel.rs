//! The vector counter.
//!
//! A depth-first search spends its time on mispredicted branches. So each row keeps a buffer of
//! boards instead. One pass places a queen on every board of a batch, and packs both the new boards
//! and the old ones that have squares left, without a branch.

use super::lanes::Lanes;
use super::{Counter, Remainder};

const BATCH: usize = 512;
/// A buffer is served once it holds a batch, so it never holds two. A vector may overhang its end.
const CAPACITY: usize = 2 * BATCH + 8;
/// A new board is dropped if one of this many next rows has no free square.
const LOOK_AHEAD: usize = 3;

/// Boards that are filled down to the same row.
#[derive(Clone)]
struct Buffer<Mask> {
    open_columns: [Mask; CAPACITY],
    going_right: [Mask; CAPACITY],
    going_left: [Mask; CAPACITY],
    untried: [Mask; CAPACITY],
    len: usize,
}

impl<Mask> Buffer<Mask> {
    fn arrays(&mut self) -> [*mut Mask; 4] {
        [
            self.open_columns.as_mut_ptr(),
            self.going_right.as_mut_ptr(),
            self.going_left.as_mut_ptr(),
            self.untried.as_mut_ptr(),
        ]
    }
}

pub struct Kernel<L: Lanes> {
    buffers: Vec<Buffer<L::Mask>>,
}

impl<L: Lanes> Default for Kernel<L> {
    fn default() -> Self {
        let empty = [L::Mask::default(); CAPACITY];
        let buffer =
            Buffer { open_columns: empty, going_right: empty, going_left: empty, untried: empty, len: 0 };
        Self { buffers: vec![buffer; super::MAX_COUNTED] }
    }
}

impl<L: Lanes> Kernel<L> {
    // Inlined into the caller that has vector instructions switched on.
    #[inline(always)]
    pub fn count(&mut self, remainder: &Remainder) -> u64 {
        let rows = remainder.rows();
        if rows.len() < 2 || rows[0].allowed == 0 {
            return rows.iter().all(|row| row.allowed != 0).into();
        }
        let (last, first) = (rows.len() - 1, &mut self.buffers[0]);
        (first.open_columns[0], first.going_right[0], first.going_left[0]) =
            (L::mask(u32::MAX), L::mask(0), L::mask(0));
        (first.untried[0], first.len) = (L::mask(rows[0].allowed), 1);

        let (mut solutions, mut depth, mut top) = (0, 0, 0);
        while top < last {
            // Beyond the last row, the last row is looked at again.
            let ahead = |by: usize| rows[(depth + by).min(last)];
            let allowed = [ahead(1).allowed, ahead(2).allowed, ahead(3).allowed];
            let gaps = [
                ahead(1).index - ahead(0).index,
                ahead(2).index - ahead(1).index,
                ahead(3).index - ahead(2).index,
            ];
            let (above, below) = self.buffers.split_at_mut(depth + 1);
            let (parents, children) = (&mut above[depth], &mut below[0]);
            // A shift by a constant is several times cheaper, so the usual gaps get a pass of their own.
            match gaps {
                [1, 1, 1] => pass::<L>(parents, children, allowed, [1, 1, 1]),
                [2, 1, 1] => pass::<L>(parents, children, allowed, [2, 1, 1]),
                [1, 2, 1] => pass::<L>(parents, children, allowed, [1, 2, 1]),
                [1, 1, 2] => pass::<L>(parents, children, allowed, [1, 1, 2]),
                [2, 2, 1] => pass::<L>(parents, children, allowed, [2, 2, 1]),
                [2, 1, 2] => pass::<L>(parents, children, allowed, [2, 1, 2]),
                [1, 2, 2] => pass::<L>(parents, children, allowed, [1, 2, 2]),
                [1, 1, 0] => pass::<L>(parents, children, allowed, [1, 1, 0]),
                _ => pass::<L>(parents, children, allowed, gaps),
            }
            // One column is left for the last row, so each board that gets there is one solution.
            solutions += std::mem::take(&mut self.buffers[last].len) as u64;

            // On to the deepest full batch; without one, the top row that has any boards is drained.
            while top < last && self.buffers[top].len == 0 {
                top += 1;
            }
            depth = (top..=depth + 1).rev().find(|&depth| self.buffers[depth].len >= BATCH).unwrap_or(top);
        }
        solutions
    }
}

#[inline(always)]
fn pass<L: Lanes>(
    parents: &mut Buffer<L::Mask>,
    children: &mut Buffer<L::Mask>,
    allowed: [u32; LOOK_AHEAD],
    gaps: [u32; LOOK_AHEAD],
) {
    let (end, start) = (parents.len, parents.len.saturating_sub(BATCH));
    assert!(children.len < BATCH);
    // Lanes past the end have no child and are not kept.
    parents.open_columns[end..end + L::COUNT].fill(L::mask(0));
    parents.untried[end..end + L::COUNT].fill(L::mask(0));
    let allowed = [L::splat(allowed[0]), L::splat(allowed[1]), L::splat(allowed[2])];
    let (mut read, mut kept, mut born) = (start, start, children.len);
    let (from, to) = (parents.arrays(), children.arrays());
    while read < end {
        // SAFETY: `kept <= read < end`, and the slices above showed that a vector fits at `end`.
        // `born` starts below BATCH and grows by at most BATCH, which leaves room for a vector.
        unsafe {
            let (open, right) = (L::load(from[0].add(read)), L::load(from[1].add(read)));
            let (left, untried) = (L::load(from[2].add(read)), L::load(from[3].add(read)));
            let queen = untried.and(untried.negated());
            let untried = untried.and_not(queen);
            let parent = [open, right, left, untried];

            let open = open.and_not(queen);
            let (right, left) = (right.or(queen).shifted_up(gaps[0]), left.or(queen).shifted_down(gaps[0]));
            let free = open.and(allowed[0]).and_not(right.or(left));
            let (mut fewest, mut distance) = (free, 0);
            for row in 1..LOOK_AHEAD {
                distance += gaps[row];
                fewest = fewest.min(
                    open.and(allowed[row])
                        .and_not(right.shifted_up(distance).or(left.shifted_down(distance))),
                );
            }
            let [spent, dead] = L::zeros([untried, fewest]);
            kept += store(parent, spent, from, kept);
            born += store([open, right, left, free], dead, to, born);
        }
        read += L::COUNT;
    }
    (parents.len, children.len) = (kept, born);
}

/// Returns how many boards it kept.
///
/// # Safety
/// A vector must fit into each array at `index`.
#[inline(always)]
unsafe fn store<L: Lanes>(boards: [L; 4], dropped: u8, arrays: [*mut L::Mask; 4], index: usize) -> usize {
    for array in 0..4 {
        // SAFETY: the caller vouches for it.
        unsafe { boards[array].store_packed(dropped, arrays[array].add(index)) };
    }
    L::COUNT - dropped.count_ones() as usize
}

/// The kernel on plain arrays: for native programs, and for testing it there.
#[derive(Default)]
pub struct PortableCounter {
    narrow: Kernel<[u16; 8]>,
    wide: Kernel<[u32; 4]>,
}

impl Counter for PortableCounter {
    fn count(&mut self, remainder: &Remainder) -> u64 {
        if remainder.is_narrow() { self.narrow.count(remainder) } else { self.wide.count(remainder) }
    }
}

//! Counts by backtracking on a whole vector of boards at a time.
//!
//! A depth-first search spends its time on mispredicted branches. So each row keeps a buffer of
//! boards instead. One pass places the next queen on every board of a batch, a vector of boards at a
//! time. That makes two boards of each. For n = 5, with bit 0 on the left and the next queen in column 1:
//!
//! ```text
//!                        open_columns  going_right  going_left  untried
//! the parent, before     1 1 1 1 1     . . . . .    . . . . .   . 1 1 1 1
//! the parent, after      1 1 1 1 1     . . . . .    . . . . .   . . 1 1 1
//! its child, a row down  1 . 1 1 1     . . 1 . .    1 . . . .   . . . 1 1
//! ```
//!
//! The parent stays in its buffer while it has an untried square. The child joins the next row's buffer,
//! unless it is a dead end. Both are written without a branch, by packing the lanes that are kept.

use super::remainder::Row;
use super::{Counter, MAX_COUNTED, Remainder};
use crate::queens::count::vectors::{LaneSet, Lanes, MOST_LANES, Vectors, vectorised};

const BATCH: usize = 512;
/// The number of boards that a buffer has room for. A buffer is served once it holds a batch, so it never
/// holds two. A vector may overhang its end.
const CAPACITY: usize = 2 * BATCH + MOST_LANES;
/// The number of rows that are checked below a new queen. A child is a dead end if one of them has no free
/// square.
const LOOKAHEAD: usize = 3;

/// Describes a board as its first empty row sees it. `T` is a vector of masks, an array, or a pointer into
/// one.
#[derive(Clone, Copy)]
struct Board<T> {
    open_columns: T,
    /// The squares of the row that are attacked along a diagonal that runs down to the right.
    going_right: T,
    going_left: T,
    /// The free squares of the row that have not been tried yet.
    untried: T,
}

/// Holds boards that are filled down to the same row.
#[derive(Clone)]
struct Buffer<Mask> {
    boards: Board<[Mask; CAPACITY]>,
    len: usize,
}

impl<Mask> Buffer<Mask> {
    fn pointers(&mut self) -> Board<*mut Mask> {
        Board {
            open_columns: self.boards.open_columns.as_mut_ptr(),
            going_right: self.boards.going_right.as_mut_ptr(),
            going_left: self.boards.going_left.as_mut_ptr(),
            untried: self.boards.untried.as_mut_ptr(),
        }
    }
}

impl<L: Lanes> Board<L> {
    /// Reads a vector of boards from the arrays.
    ///
    /// # Safety
    /// A vector must fit into each array at `index`.
    #[inline(always)]
    unsafe fn load(arrays: Board<*mut L::Mask>, index: usize) -> Self {
        // SAFETY: the caller vouches for it.
        unsafe {
            Self {
                open_columns: L::load(arrays.open_columns.add(index)),
                going_right: L::load(arrays.going_right.add(index)),
                going_left: L::load(arrays.going_left.add(index)),
                untried: L::load(arrays.untried.add(index)),
            }
        }
    }

    /// Writes the lanes that `dropped` does not name side by side, and returns how many they are.
    ///
    /// # Safety
    /// A vector must fit into each array at `index`.
    #[inline(always)]
    unsafe fn store_packed(self, dropped: LaneSet, arrays: Board<*mut L::Mask>, index: usize) -> usize {
        let kept = dropped ^ L::present(MOST_LANES);
        // SAFETY: the caller vouches for it.
        unsafe {
            self.open_columns.write_packed(kept, arrays.open_columns.add(index));
            self.going_right.write_packed(kept, arrays.going_right.add(index));
            self.going_left.write_packed(kept, arrays.going_left.add(index));
            self.untried.write_packed(kept, arrays.untried.add(index))
        }
    }

    /// Returns the board with `queen` in its row, as seen from the row `gap` further down, which has these
    /// `allowed` squares.
    #[inline(always)]
    fn child(self, queen: L, gap: u32, allowed: L) -> Self {
        let open_columns = self.open_columns.and_not(queen);
        let going_right = self.going_right.or(queen).shifted_up(gap);
        let going_left = self.going_left.or(queen).shifted_down(gap);
        let untried = open_columns.and(allowed).and_not(going_right.or(going_left));
        Self { open_columns, going_right, going_left, untried }
    }

    /// Returns the free squares of the row `distance` further down.
    #[inline(always)]
    fn free_below(self, distance: u32, allowed: L) -> L {
        let attacked = self.going_right.shifted_up(distance).or(self.going_left.shifted_down(distance));
        self.open_columns.and(allowed).and_not(attacked)
    }
}

/// Runs the search with one width of lane.
pub struct Kernel<Mask> {
    /// The buffer of each empty row, top first.
    buffers: Vec<Buffer<Mask>>,
}

impl<Mask: Copy + Default> Default for Kernel<Mask> {
    fn default() -> Self {
        let empty = [Mask::default(); CAPACITY];
        let boards = Board { open_columns: empty, going_right: empty, going_left: empty, untried: empty };
        Self { buffers: vec![Buffer { boards, len: 0 }; MAX_COUNTED] }
    }
}

impl<Mask: Copy> Kernel<Mask> {
    // Inlined into the caller that has vector instructions switched on.
    #[inline(always)]
    pub fn count<L: Lanes<Mask = Mask>>(&mut self, remainder: &Remainder) -> u64 {
        let rows = remainder.rows();
        if rows.len() < 2 || rows[0].allowed == 0 {
            return rows.iter().all(|row| row.allowed != 0).into();
        }
        self.begin_with::<L>(rows[0]);
        let last = rows.len() - 1;
        let mut solutions = 0;
        let mut depth = 0;
        // The buffers above this one are empty for good.
        let mut top = 0;
        while top < last {
            self.serve::<L>(rows, depth);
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

    fn begin_with<L: Lanes<Mask = Mask>>(&mut self, first_row: Row) {
        let Buffer { boards, len } = &mut self.buffers[0];
        boards.open_columns[0] = L::mask(u32::MAX);
        boards.going_right[0] = L::mask(0);
        boards.going_left[0] = L::mask(0);
        boards.untried[0] = L::mask(first_row.allowed);
        *len = 1;
    }

    /// Makes one pass over the buffer of the row at `depth`.
    #[inline(always)]
    fn serve<L: Lanes<Mask = Mask>>(&mut self, rows: &[Row], depth: usize) {
        // Beyond the last row, the last row is looked at again.
        let ahead = |by: usize| rows[(depth + by).min(rows.len() - 1)];
        let allowed = [ahead(1).allowed, ahead(2).allowed, ahead(3).allowed];
        // A gap exceeds 1 where rows between have their queen already.
        let gap = |by: usize| ahead(by).index - ahead(by - 1).index;
        let (above, below) = self.buffers.split_at_mut(depth + 1);
        let parents = &mut above[depth];
        let children = &mut below[0];
        // A shift by a constant is several times cheaper, so the usual gaps get a pass of their own.
        match [gap(1), gap(2), gap(3)] {
            [1, 1, 1] => pass::<L>(parents, children, allowed, [1, 1, 1]),
            [2, 1, 1] => pass::<L>(parents, children, allowed, [2, 1, 1]),
            [1, 2, 1] => pass::<L>(parents, children, allowed, [1, 2, 1]),
            [1, 1, 2] => pass::<L>(parents, children, allowed, [1, 1, 2]),
            [2, 2, 1] => pass::<L>(parents, children, allowed, [2, 2, 1]),
            [2, 1, 2] => pass::<L>(parents, children, allowed, [2, 1, 2]),
            [1, 2, 2] => pass::<L>(parents, children, allowed, [1, 2, 2]),
            [1, 1, 0] => pass::<L>(parents, children, allowed, [1, 1, 0]),
            gaps => pass::<L>(parents, children, allowed, gaps),
        }
    }
}

/// Places the next queen on the last batch of `parents`. `allowed` and `gaps` describe the next rows.
#[inline(always)]
fn pass<L: Lanes>(
    parents: &mut Buffer<L::Mask>,
    children: &mut Buffer<L::Mask>,
    allowed: [u32; LOOKAHEAD],
    gaps: [u32; LOOKAHEAD],
) {
    assert!(children.len < BATCH);
    let end = parents.len;
    // Lanes past the end have no child and are not kept.
    parents.boards.open_columns[end..end + L::COUNT].fill(L::mask(0));
    parents.boards.untried[end..end + L::COUNT].fill(L::mask(0));
    let allowed = [L::splat(allowed[0]), L::splat(allowed[1]), L::splat(allowed[2])];
    let mut next = end.saturating_sub(BATCH);
    let mut parents_len = next;
    let mut children_len = children.len;
    let parent_arrays = parents.pointers();
    let child_arrays = children.pointers();
    while next < end {
        // SAFETY: `next < end`, and the slices above showed that a vector fits at `end`.
        let mut parent = unsafe { Board::<L>::load(parent_arrays, next) };
        let queen = parent.untried.and(parent.untried.negated());
        parent.untried = parent.untried.and_not(queen);
        let child = parent.child(queen, gaps[0], allowed[0]);

        // The smallest of the next rows' masks is 0 just if one of them has no free square.
        let smallest = child
            .untried
            .min(child.free_below(gaps[1], allowed[1]))
            .min(child.free_below(gaps[1] + gaps[2], allowed[2]));
        let [exhausted, dead_ends] = L::zeros([parent.untried, smallest]);
        // SAFETY: `parents_len <= next`, where a vector was just loaded. `children_len` starts below BATCH
        // and grows by at most BATCH, which leaves room for a vector.
        unsafe {
            parents_len += parent.store_packed(exhausted, parent_arrays, parents_len);
            children_len += child.store_packed(dead_ends, child_arrays, children_len);
        }
        next += L::COUNT;
    }
    parents.len = parents_len;
    children.len = children_len;
}

/// Counts with vector instructions, in 16-bit lanes where the board fits them and else in 32-bit ones.
#[derive(Default)]
pub struct VectorCounter {
    vectors: Vectors,
    narrow: Kernel<u16>,
    wide: Kernel<u32>,
}

impl VectorCounter {
    pub fn with(vectors: Vectors) -> Self {
        Self { vectors, ..Self::default() }
    }
}

vectorised! {
    fn count_narrow(kernel: &mut Kernel<u16>, remainder: &Remainder) -> u64 {
        kernel.count::<Narrow>(remainder)
    }
}

vectorised! {
    fn count_wide(kernel: &mut Kernel<u32>, remainder: &Remainder) -> u64 {
        kernel.count::<Wide>(remainder)
    }
}

impl Counter for VectorCounter {
    fn count(&mut self, remainder: &Remainder) -> u64 {
        if remainder.is_narrow() {
            count_narrow(self.vectors, &mut self.narrow, remainder)
        } else {
            count_wide(self.vectors, &mut self.wide, remainder)
        }
    }
}

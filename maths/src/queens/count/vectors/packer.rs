//! Appends the chosen lanes of vectors to lists, without a branch that depends on the choice.

use super::lanes::{Bits, LaneSet, MOST_LANES};

/// Appends to some lists of equal length in step. They get their new length when it is dropped.
pub struct Packer<'a, const LISTS: usize> {
    lists: &'a mut [Vec<u32>; LISTS],
    starts: [*mut u32; LISTS],
    len: usize,
    /// The largest length at which each list has room for another vector.
    limit: usize,
}

impl<'a, const LISTS: usize> Packer<'a, LISTS> {
    /// Makes room for `most` more masks in each list.
    #[inline(always)]
    pub fn new(lists: &'a mut [Vec<u32>; LISTS], most: usize) -> Self {
        let len = lists[0].len();
        let mut starts = [std::ptr::null_mut(); LISTS];
        for (list, start) in lists.iter_mut().zip(&mut starts) {
            assert_eq!(list.len(), len);
            list.reserve(most.saturating_add(MOST_LANES));
            *start = list.as_mut_ptr();
        }
        Self { lists, starts, len, limit: len + most }
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    /// Appends the lanes that `kept` names, of one vector to each list.
    #[inline(always)]
    pub fn push<L: Bits>(&mut self, vectors: [L; LISTS], kept: LaneSet) {
        assert!(self.len <= self.limit);
        let kept = kept & L::present(MOST_LANES);
        let mut written = 0;
        for (vector, start) in vectors.into_iter().zip(self.starts) {
            // SAFETY: each list has room for a vector at the limit.
            written = unsafe { vector.write_packed(kept, start.add(self.len)) };
        }
        self.len += written;
    }
}

impl<const LISTS: usize> Drop for Packer<'_, LISTS> {
    #[inline(always)]
    fn drop(&mut self) {
        // SAFETY: `push` has written each mask below `len`.
        self.lists.iter_mut().for_each(|list| unsafe { list.set_len(self.len) });
    }
}

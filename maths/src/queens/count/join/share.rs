//! Divides a job that is too long to wait for into *shares*.

use std::ops::Range;

/// Names one of `count` nearly equal parts of a job's tops or bottoms.
#[derive(Clone, Copy)]
pub struct Share {
    pub index: u32,
    pub count: u32,
}

impl Share {
    /// Returns this share of a range.
    pub fn of(self, all: Range<usize>) -> Range<usize> {
        let start_of = |index: u32| all.start + all.len() * index as usize / self.count as usize;
        start_of(self.index)..start_of(self.index + 1)
    }
}

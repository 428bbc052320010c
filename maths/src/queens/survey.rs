//! Counts the solutions below each way of filling the top rows, so that a listing can jump ahead.
//!
//! A subtree's number has those rows' columns as its digits. Only the first half is counted: the
//! second is its mirror image, and holds no first solution of a class.

use super::count::{Counter, Remainder};
use super::{Landmark, Placement, Progress, Scope, Search};

const ROWS: u32 = 4;

#[derive(Clone, Copy, Debug)]
pub struct Survey {
    /// At least 5.
    pub n: usize,
    pub scope: Scope,
}

impl Survey {
    fn all_subtrees(self) -> u64 {
        (self.n as u64).pow(ROWS)
    }

    /// How many subtrees are to be counted. With odd n, the middle one is empty.
    pub fn subtrees(self) -> u64 {
        self.all_subtrees() / 2
    }

    fn top_rows(self, subtree: u64) -> Placement {
        (0..ROWS).rev().map(|place| (subtree / (self.n as u64).pow(place) % self.n as u64) as u8).collect()
    }

    pub fn count(self, subtree: u64, counter: &mut dyn Counter) -> u64 {
        let top_rows = self.top_rows(subtree);
        if self.scope == Scope::All {
            let queens: Vec<(u32, u32)> =
                (0..).zip(top_rows.columns()).map(|(row, &column)| (row, column.into())).collect();
            return Remainder::after(self.n, &queens).map_or(0, |remainder| counter.count(&remainder));
        }
        let mut search = Search::confined_to(self.n, self.scope, &top_rows);
        let progress = std::iter::repeat_with(|| search.advance(&mut { u32::MAX }));
        progress
            .take_while(|&progress| progress != Progress::Exhausted)
            .filter(|&progress| progress == Progress::Found)
            .count() as u64
    }

    /// The start of each subtree that has solutions, and the number of all solutions.
    pub(super) fn landmarks(self, counts: &[u64]) -> (Vec<Landmark>, u64) {
        let mirrored = if self.scope == Scope::All { counts } else { &[] };
        let second_half = (self.all_subtrees() - self.subtrees()..).zip(mirrored.iter().rev());
        let (mut landmarks, mut total) = (Vec::new(), 0);
        for (subtree, &count) in (0..).zip(counts).chain(second_half).filter(|&(_, &count)| count > 0) {
            landmarks.push(Landmark { solutions_before: total, start: self.top_rows(subtree) });
            total += count;
        }
        (landmarks, total)
    }
}

//! Counts the solutions that a rotation leaves unchanged. They are few, and half a board decides each.

use super::taken::Taken;
use super::{MAX_COUNTED, Queen};
use crate::bits::lowest_bits;

#[derive(Clone, Copy, Default)]
struct Board {
    last: u32,
    column_of: [u8; MAX_COUNTED],
    rows: u32,
    taken: Taken,
}

impl Board {
    fn free_in(&self, row: u32) -> u32 {
        self.taken.free(row, lowest_bits(self.last as usize + 1))
    }

    fn with(mut self, row: u32, column: u32) -> Option<Self> {
        if self.rows >> row & 1 == 1 {
            return (u32::from(self.column_of[row as usize]) == column).then_some(self);
        }
        (self.free_in(row) >> column & 1 == 1).then(|| {
            self.column_of[row as usize] = column as u8;
            self.rows |= 1 << row;
            self.taken = self.taken.with(Queen { row, column });
            self
        })
    }

    fn with_pair(self, Queen { row, column }: Queen) -> Option<Self> {
        self.with(row, column)?.with(self.last - row, self.last - column)
    }

    fn count(self) -> [u64; 2] {
        let row = self.rows.trailing_ones();
        if row > self.last {
            let column_of = |row: u32| u32::from(self.column_of[row as usize]);
            return [1, (0..=self.last).all(|row| column_of(column_of(row)) == self.last - row).into()];
        }
        let (mut untried, mut sum) = (self.free_in(row), [0, 0]);
        while untried != 0 {
            let [half, quarter] =
                self.with_pair(Queen { row, column: untried.trailing_zeros() }).map_or([0, 0], Self::count);
            (untried, sum) = (untried & (untried - 1), [sum[0] + half, sum[1] + quarter]);
        }
        sum
    }
}

/// Counts the solutions with these queens that a half turn leaves unchanged, and those that a quarter turn
/// does.
pub fn count(n: u32, queens: &[Queen]) -> [u64; 2] {
    let empty = Board { last: n - 1, ..Board::default() };
    queens.iter().try_fold(empty, |board, &queen| board.with_pair(queen)).map_or([0, 0], Board::count)
}

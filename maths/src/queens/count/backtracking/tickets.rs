//! Cuts the backtracking count for one n into numbered *tickets*, which are the items of its plan.
//!
//! A ticket stands for a code, whose digits place the queens on the four border lines and, on large
//! boards, those of the next few rows. Its worth is the number of solutions with these queens, times
//! the weight of its border. For n = 6, the code 565 has the digits 1, 4, 3, 2 in base 6, lowest first:
//!
//! ```text
//!     0 1 2 3 4 5
//! 0   . T . . . .     top: column 1
//! 1   . . . q . .
//! 2   . . . . . R     right: row 2
//! 3   L . . . . .     left: row 3
//! 4   . . q . . .
//! 5   . . . . B .     bottom: column 4
//! ```
//!
//! The other queens (`q`) can be added in one way. Rotating and reflecting this border gives four different
//! ones, and it stands for them all: so its weight is 4, and the ticket is worth 4 solutions.
//!
//! Most codes name queens that clash, or a border that another stands for, and are worth 0.

use super::border::Border;
use super::{Counter, Queen, Remainder, nth_set_bit, symmetric};
use crate::bits::lowest_bits;
use crate::queens::count::Tally;
use crate::queens::count::scramble::{Digits, STRIDE_PER_MILLE, Scramble};
use std::ops::Range;

/// The largest n for which the border alone leaves a ticket of about a millisecond.
const LARGEST_WITH_BORDER_ONLY: usize = 18;
const BORDER_QUEENS: usize = 4;
/// An upper bound on the number of queens that a ticket of any board places.
const MAX_QUEENS: usize = 16;
/// A number above the base of every digit, and so above every prime factor of the count.
const BASE_LIMIT: u64 = 32;

/// Numbers the tickets of one board, and counts their solutions. A ticket fixes the queens on the border and,
/// on large boards, a few more.
#[derive(Clone, Copy, Debug)]
pub struct Tickets {
    n: u32,
    /// The number of queens that a ticket places besides those of the border.
    inner_rows: u32,
    scramble: Scramble,
}

/// Returns the base of the digit that picks a column for an inner row. A border with a queen in a corner
/// takes three columns. Other borders take four, and leave the highest digit without a column.
fn inner_base(n: u32, inner_row: u32) -> u32 {
    n - 3 - inner_row
}

impl Tickets {
    pub fn new(n: usize) -> Self {
        // A row on a larger board is under more attack, so it takes a little less than one more for each n.
        let beyond = n.saturating_sub(LARGEST_WITH_BORDER_ONLY) as u32;
        Self::with_inner_rows(n as u32, beyond - beyond / 4)
    }

    fn with_inner_rows(n: u32, inner_rows: u32) -> Self {
        let borders = u64::from(n).pow(BORDER_QUEENS as u32);
        let count = borders * (0..inner_rows).map(|row| u64::from(inner_base(n, row))).product::<u64>();
        // `Scramble::new` would pick another stride, and saved counts number their tickets by this one.
        let mut stride = count / 1000 * STRIDE_PER_MILLE;
        while (2..BASE_LIMIT).any(|factor| stride.is_multiple_of(factor)) {
            stride += 1;
        }
        Self { n, inner_rows, scramble: Scramble { count, stride } }
    }

    pub fn count(self) -> u64 {
        self.scramble.count
    }

    /// Counts the solutions that these tickets stand for. All tickets together give all solutions.
    pub fn tally(self, tickets: Range<u64>, counter: &mut dyn Counter) -> Tally {
        self.scramble.codes(tickets).filter_map(|code| self.worth(code, counter)).sum()
    }

    /// Counts the solutions that a code stands for. Returns `None` if it names no queens to search from.
    fn worth(self, code: u64, counter: &mut dyn Counter) -> Option<Tally> {
        let n = self.n;
        let mut digits = Digits(code);
        let border = Border {
            top: digits.take(n),
            bottom: digits.take(n),
            left: digits.take(n),
            right: digits.take(n),
        };
        let weight = border.weight(n)?;

        let mut queens = [Queen::default(); MAX_QUEENS];
        let queens = &mut queens[..BORDER_QUEENS + self.inner_rows as usize];
        queens[..BORDER_QUEENS].copy_from_slice(&border.queens(n));
        self.place_inner_queens(border, digits, queens)?;

        let all = counter.count(&Remainder::after(n as usize, queens)?);
        let [half_turn, quarter_turn] = symmetric::count(n, queens);
        Some(Tally { all: weight * all, half_turn: weight * half_turn, quarter_turn: weight * quarter_turn })
    }

    /// Fills `queens` after those of the border: each digit picks an open column for the next empty row.
    fn place_inner_queens(self, border: Border, mut digits: Digits, queens: &mut [Queen]) -> Option<()> {
        let all_columns = lowest_bits(self.n as usize);
        let mut open_columns =
            queens[..BORDER_QUEENS].iter().fold(all_columns, |open, queen| open & !(1 << queen.column));
        let empty_rows = (1..self.n - 1).filter(|&row| row != border.left && row != border.right);
        for (inner_row, row) in (0..self.inner_rows).zip(empty_rows) {
            let column = nth_set_bit(open_columns, digits.take(inner_base(self.n, inner_row)))?;
            let index = BORDER_QUEENS + inner_row as usize;
            let shares_diagonal = |other: &Queen| other.row.abs_diff(row) == other.column.abs_diff(column);
            if queens[..index].iter().any(shares_diagonal) {
                return None;
            }
            open_columns ^= 1 << column;
            queens[index] = Queen { row, column };
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::queens::count::PlainCounter;
    use crate::queens::count::backtracking::kernel::Kernel;
    use crate::queens::count::vectors::baseline::Wide;

    impl Counter for Kernel<u32> {
        fn count(&mut self, remainder: &Remainder) -> u64 {
            Kernel::count::<Wide>(self, remainder)
        }
    }

    #[test]
    fn a_whole_count_with_the_inner_rows_and_wide_lanes_of_large_boards_is_the_same() {
        let whole = |tickets: Tickets, counter: &mut dyn Counter| tickets.tally(0..tickets.count(), counter);
        for (n, inner_rows) in [(13, 1), (12, 2), (9, 3)] {
            let tickets = Tickets::with_inner_rows(n as u32, inner_rows);
            assert_eq!(
                whole(tickets, &mut Kernel::<u32>::default()),
                whole(Tickets::new(n), &mut PlainCounter)
            );
        }
    }

    #[test]
    fn the_worked_example_holds() {
        let worth = Tickets::new(6).worth(565, &mut PlainCounter);
        assert_eq!(worth, Some(Tally { all: 4, half_turn: 4, quarter_turn: 0 }));
    }
}

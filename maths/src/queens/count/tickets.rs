//! Cuts the count for one n into numbered tickets. **Saved counts depend on every detail of this cut.**
//!
//! A ticket names the queens on the four border lines and, on large boards, those of the next few
//! rows. Most tickets name queens that clash, or a border that a turned or mirrored one stands for,
//! and are worth 0. The order is scrambled, so that any stretch of tickets takes about as long as any
//! other: the share of tickets done is the share of the work done.

use super::{Counter, Remainder, Tally, symmetric};
use crate::queens::search::lowest_bits;
use std::ops::Range;

/// Up to this n, the border alone leaves a ticket of about a millisecond.
const LARGEST_WITH_BORDER_ONLY: usize = 18;

#[derive(Clone, Copy, Debug)]
pub struct Tickets {
    n: u32,
    inner_rows: u32,
    count: u64,
    stride: u64,
}

impl Tickets {
    pub fn new(n: usize) -> Self {
        // A row on a larger board is under more attack, so it takes a little less than one more for each n.
        let (beyond, side) = (n.saturating_sub(LARGEST_WITH_BORDER_ONLY) as u32, n as u64);
        let inner_rows = beyond - beyond / 4;
        let count = (0..inner_rows).fold(side.pow(4), |count, row| count * (side - 3 - u64::from(row)));
        // Near the golden section, and without a factor in common: the digits' bases are all below 32.
        let mut stride = count / 1000 * 618;
        while (2..32).any(|factor| stride.is_multiple_of(factor)) {
            stride += 1;
        }
        Self { n: n as u32, inner_rows, count, stride }
    }

    pub fn count(self) -> u64 {
        self.count
    }

    /// The solutions that these tickets stand for. All tickets together give all solutions.
    pub fn redeem(self, tickets: Range<u64>, counter: &mut dyn Counter) -> Tally {
        let mut code = (u128::from(tickets.start) * u128::from(self.stride) % u128::from(self.count)) as u64;
        let mut tally = Tally::default();
        for _ in tickets {
            tally += self.worth(code, counter).unwrap_or_default();
            code = (code + self.stride) % self.count;
        }
        tally
    }

    fn worth(self, mut code: u64, counter: &mut dyn Counter) -> Option<Tally> {
        let mut digit = |base: u32| {
            let digit = code % u64::from(base);
            code /= u64::from(base);
            digit as u32
        };
        let (n, last) = (self.n, self.n - 1);
        let border = Border { top: digit(n), bottom: digit(n), left: digit(n), right: digit(n) };
        let weight = border.weight(last)?;
        let mut queens = [(0, 0); 16];
        queens[..4].copy_from_slice(&[
            (0, border.top),
            (last, border.bottom),
            (border.left, 0),
            (border.right, last),
        ]);

        // A digit picks one of the open columns. A corner queen leaves one more of them than four queens do.
        let mut open =
            queens[..4].iter().fold(lowest_bits(n as usize), |open, &(_, column)| open & !(1 << column));
        let rows = (1..last).filter(|&row| row != border.left && row != border.right);
        for (placed, row) in (0..self.inner_rows).zip(rows) {
            let from_chosen = (0..digit(n - 3 - placed)).fold(open, |rest, _| rest & rest.wrapping_sub(1));
            let (column, earlier) = (from_chosen.trailing_zeros(), &queens[..4 + placed as usize]);
            if from_chosen == 0
                || earlier.iter().any(|other| other.0.abs_diff(row) == other.1.abs_diff(column))
            {
                return None;
            }
            open ^= 1 << column;
            queens[4 + placed as usize] = (row, column);
        }
        let queens = &queens[..4 + self.inner_rows as usize];
        let all = weight * counter.count(&Remainder::after(n as usize, queens)?);
        let [half_turn, quarter_turn] = symmetric::count(n, queens).map(|count| weight * count);
        Some(Tally { all, half_turn, quarter_turn })
    }
}

/// The columns of the top and bottom queens, and the rows of the left and right ones.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Border {
    top: u32,
    bottom: u32,
    left: u32,
    right: u32,
}

impl Border {
    /// How many borders this one stands for; `None` if another stands for it.
    fn weight(self, last: u32) -> Option<u64> {
        let (mut form, mut repeats, own_rank) = (self, 0, self.rank(last));
        for turn in 0..8 {
            let Self { top, bottom, left, right } = form;
            form = match turn % 2 {
                0 => Self { top: last - top, bottom: last - bottom, left: right, right: left },
                _ => Self { top: left, bottom: right, left: top, right: bottom },
            };
            if form.rank(last) < own_rank {
                return None;
            }
            repeats += u64::from(form == self);
        }
        Some(8 / repeats)
    }

    /// The lowest rank of a class is searched. The score favours borders that cut the search early:
    /// a top queen near the middle, a bottom queen near a corner, low queens at the sides.
    fn rank(self, last: u32) -> (i32, u32) {
        let Self { top, bottom, left, right } = self;
        let off_centre = |column: u32| (2 * column).abs_diff(last) as i32;
        (
            off_centre(top) - 2 * off_centre(bottom) - (left + right) as i32,
            top << 24 | bottom << 16 | left << 8 | right,
        )
    }
}

//! Builds one solution for any n, without search: two strips of knight's moves, and for odd n a corner queen.

/// The largest n for which the formula builds a solution.
pub const MAX_BUILT: u64 = 1_000_000_000_000_000;

/// Returns the row of the queen in column `s` of one solution for `n` queens, in constant time.
///
/// Both count from 0, and row 0 is the bottom row. The result is `None` if there is no solution (`n` is 2 or
/// 3), if `s` is no column of the board, or if `n` exceeds 10^15.
pub fn queen_pos(n: u64, s: u64) -> Option<u64> {
    (s < n && n <= MAX_BUILT && !matches!(n, 2 | 3)).then(|| Strips::for_solution(n).row(s))
}

/// Names the part of the construction that a queen belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StripPart {
    FirstStrip,
    /// The second strip is the first, rotated by 180°.
    SecondStrip,
    Corner,
}

/// Describes the two strips of queens on one board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strips {
    /// The side that the strips fill: n, rounded down to even.
    side: u64,
    pub is_shifted: bool,
}

impl Strips {
    /// Returns the strips without a shift. They clash if n leaves the remainder 2 or 3 when divided by 6.
    pub fn plain(n: u64) -> Self {
        Self { side: n - n % 2, is_shifted: false }
    }

    /// Returns the strips, shifted where the plain ones would clash.
    pub fn for_solution(n: u64) -> Self {
        let plain = Self::plain(n);
        Self { is_shifted: plain.side % 6 == 2, ..plain }
    }

    pub fn part(self, column: u64) -> StripPart {
        match column {
            _ if column == self.side => StripPart::Corner,
            _ if column < self.side / 2 => StripPart::FirstStrip,
            _ => StripPart::SecondStrip,
        }
    }

    fn first_row(self) -> u64 {
        if self.is_shifted { self.side / 2 - 1 } else { 1 }
    }

    /// Returns the column of the queen in this row. The first strip has every second row.
    pub fn column(self, row: u64) -> u64 {
        if row == self.side {
            return row;
        }
        let climbed = (row + self.side - self.first_row()) % self.side;
        if climbed.is_multiple_of(2) { climbed / 2 } else { self.side - 1 - self.column(self.side - 1 - row) }
    }

    /// Returns the row of the queen in this column.
    pub fn row(self, column: u64) -> u64 {
        match self.part(column) {
            StripPart::FirstStrip => (self.first_row() + 2 * column) % self.side,
            StripPart::SecondStrip => self.side - 1 - self.row(self.side - 1 - column),
            StripPart::Corner => column,
        }
    }

    /// Returns the column whose queen shares a diagonal with this column's, if there is one.
    pub fn clash(self, column: u64) -> Option<u64> {
        let distance = (!self.is_shifted && self.side % 6 == 2).then_some((self.side + 1) / 3)?;
        match self.part(column) {
            StripPart::FirstStrip => {
                Some(column + distance).filter(|&other| self.part(other) == StripPart::SecondStrip)
            }
            StripPart::SecondStrip => {
                Some(column - distance).filter(|&other| self.part(other) == StripPart::FirstStrip)
            }
            StripPart::Corner => None,
        }
    }
}

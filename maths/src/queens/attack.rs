//! Finds out which queens attack each other.

use crate::board::{Position, Square};

/// Names the kind of line along which two queens attack each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum AttackLine {
    Row,
    Column,
    Diagonal,
}

/// Returns the line that two squares share, if there is one.
pub fn attack(a: Square, b: Square) -> Option<AttackLine> {
    match (a.column.abs_diff(b.column), a.row.abs_diff(b.row)) {
        (_, 0) => Some(AttackLine::Row),
        (0, _) => Some(AttackLine::Column),
        (across, up) => (across == up).then_some(AttackLine::Diagonal),
    }
}

/// Holds the number of queens on each row, column and diagonal of a board.
pub struct Coverage {
    n: u64,
    queens_on: Vec<u32>,
}

impl Coverage {
    pub fn new(position: &Position) -> Self {
        let n = position.size.rows();
        let mut coverage = Self { n, queens_on: vec![0; 6 * n as usize] };
        for &queen in &position.pieces {
            coverage.lines(queen).into_iter().for_each(|line| coverage.queens_on[line] += 1);
        }
        coverage
    }

    fn lines(&self, Square { column, row }: Square) -> [usize; 4] {
        [column, self.n + row, 2 * self.n + column + row, 5 * self.n + column - row].map(|line| line as usize)
    }

    /// Returns the largest number of queens on one line through the square, its own queen included.
    pub fn at(&self, square: Square) -> u32 {
        self.lines(square).into_iter().map(|line| self.queens_on[line]).max().unwrap_or(0)
    }
}

#[derive(Clone)]
struct Bits(Vec<u32>);

impl Bits {
    fn new(count: u64) -> Self {
        Self(vec![0; count.div_ceil(32) as usize])
    }

    fn get(&self, index: u64) -> bool {
        self.0[(index / 32) as usize] >> (index % 32) & 1 == 1
    }

    fn flip(&mut self, index: u64) {
        self.0[(index / 32) as usize] ^= 1 << (index % 32);
    }
}

/// Holds a bit for each diagonal, which is set if a queen stands on it.
#[derive(Clone)]
pub(super) struct Diagonals {
    n: u64,
    rising: Bits,
    falling: Bits,
}

impl Diagonals {
    pub fn new(n: u64) -> Self {
        Self { n, rising: Bits::new(2 * n), falling: Bits::new(2 * n) }
    }

    pub fn are_free(&self, Square { column, row }: Square) -> bool {
        !(self.rising.get(self.n + column - row) | self.falling.get(column + row))
    }

    /// Puts a queen on free diagonals, or takes her off again.
    pub fn flip(&mut self, Square { column, row }: Square) {
        self.rising.flip(self.n + column - row);
        self.falling.flip(column + row);
    }
}

/// Checks a board queen by queen, in constant time each.
pub struct Verifier {
    columns: Bits,
    rows: Bits,
    diagonals: Diagonals,
}

impl Verifier {
    pub fn new(n: u64) -> Self {
        Self { columns: Bits::new(n), rows: Bits::new(n), diagonals: Diagonals::new(n) }
    }

    /// Adds the queen, unless she is off the board or attacked by an earlier one. Returns whether she was
    /// added.
    pub fn admits(&mut self, queen: Square) -> bool {
        let is_safe = queen.column.max(queen.row) < self.diagonals.n
            && !self.columns.get(queen.column)
            && !self.rows.get(queen.row)
            && self.diagonals.are_free(queen);
        if is_safe {
            self.columns.flip(queen.column);
            self.rows.flip(queen.row);
            self.diagonals.flip(queen);
        }
        is_safe
    }
}

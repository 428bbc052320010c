//! Describes the *givens*: the queens and the blocked squares that a search starts from.

use super::count::MAX_COUNTED;
use super::placement::MAX_LISTED;
use crate::bits::lowest_bits;
use crate::board::{Position, Size, Square, square_list};
use crate::formats::typed;

/// Holds some squares of each row, top row first. Bit 0 is the left column.
pub type RowMasks = [u32; MAX_LISTED];

/// The text that stands for an empty list of squares.
const NO_SQUARES: &str = "-";

/// Holds the queens that stay where they are, and the squares that stay empty. They need not obey any rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Givens {
    n: usize,
    queens: RowMasks,
    blocked: RowMasks,
}

impl Givens {
    /// Returns the empty board. `n` must be 1 to [`MAX_LISTED`].
    pub fn none(n: usize) -> Self {
        Self { n, queens: RowMasks::default(), blocked: RowMasks::default() }
    }

    /// Takes the queens and blocked squares of a position, whose side must be 1 to [`MAX_LISTED`].
    pub fn of(position: &Position) -> Self {
        let n = position.size.rows() as usize;
        let masks = |squares: &[Square]| {
            let mut masks = RowMasks::default();
            squares.iter().for_each(|square| masks[n - 1 - square.row as usize] |= 1 << square.column);
            masks
        };
        Self { n, queens: masks(&position.pieces), blocked: masks(&position.blocked) }
    }

    /// Returns the givens as a position, with its squares in order from the top left.
    pub fn position(&self) -> Position {
        let size = Size::square(self.n as u64);
        let squares = |masks: &RowMasks| {
            let all =
                (0..size.rows()).rev().flat_map(|row| (0..size.columns()).map(move |x| Square::new(x, row)));
            all.filter(|&square| self.holds(masks, square)).collect()
        };
        Position { size, pieces: squares(&self.queens), blocked: squares(&self.blocked) }
    }

    /// Returns n, the queens and the blocked squares as stored counts name them, such as `21`, `b4,d5` and `-`.
    pub fn fields(&self) -> [String; 3] {
        let Position { pieces, blocked, .. } = self.position();
        let list = |squares| square_list(squares).unwrap_or(NO_SQUARES.into());
        [self.n.to_string(), list(&pieces), list(&blocked)]
    }

    /// Reads the [`Self::fields`] of a board that can be counted.
    pub fn from_fields([n, queens, blocked]: [&str; 3]) -> Option<Self> {
        let size = Size::square(typed::side(n, MAX_COUNTED as u64).ok()?);
        let squares = |list: &str| -> Option<Vec<Square>> {
            list.split(',')
                .filter(|&name| name != NO_SQUARES)
                .map(|name| typed::square(name, size).ok())
                .collect()
        };
        Some(Self::of(&Position { size, pieces: squares(queens)?, blocked: squares(blocked)? }))
    }

    pub fn n(&self) -> usize {
        self.n
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::none(self.n)
    }

    pub fn has_queen(&self, square: Square) -> bool {
        self.holds(&self.queens, square)
    }

    pub fn is_blocked(&self, square: Square) -> bool {
        self.holds(&self.blocked, square)
    }

    fn holds(&self, masks: &RowMasks, square: Square) -> bool {
        masks[self.n - 1 - square.row as usize] >> square.column & 1 == 1
    }

    /// Returns the rows without a given queen, counted from the top.
    pub fn empty_rows(&self) -> impl Iterator<Item = usize> {
        (0..self.n).filter(|&row| self.queens[row] == 0)
    }

    pub(super) fn empty_columns(&self) -> u32 {
        self.queens.iter().fold(lowest_bits(self.n), |empty, queens| empty & !queens)
    }

    /// Returns the squares that are not blocked, and that no other given queen attacks.
    pub(super) fn free(&self) -> RowMasks {
        let mut free = RowMasks::default();
        for (row, free) in free[..self.n].iter_mut().enumerate() {
            *free = lowest_bits(self.n) & !self.blocked[row];
            for (other_row, &queens) in self.queens.iter().enumerate().filter(|&(_, &queens)| queens != 0) {
                *free &= match row.abs_diff(other_row) {
                    0 if queens.is_power_of_two() => queens,
                    0 => 0,
                    distance => !(queens | queens << distance | queens >> distance),
                };
            }
        }
        free
    }

    /// Returns whether a given queen is attacked, or on a blocked square.
    pub fn breaks_a_rule(&self) -> bool {
        self.queens.iter().zip(self.free()).any(|(queens, free)| queens & !free != 0)
    }

    /// Returns the squares that a solution must keep to, which is also enough for it to complete the
    /// position.
    ///
    /// If a row or a column has no free square, none is allowed at all, so that no search has to find that
    /// out.
    pub fn allowed(&self) -> RowMasks {
        let free = self.free();
        let has_every_column = free.iter().fold(0, |columns, row| columns | row) == lowest_bits(self.n);
        if has_every_column && !free[..self.n].contains(&0) { free } else { RowMasks::default() }
    }
}

//! Describes a square, and names it as in chess.

use std::fmt;

/// Holds a square's column and row, counted from 0. Column 0, row 0 is `a1`, at the bottom left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Square {
    pub column: u64,
    pub row: u64,
}

impl Square {
    pub const fn new(column: u64, row: u64) -> Self {
        Self { column, row }
    }

    /// Returns the square that far away, unless it lies left of or below every board.
    pub fn moved(self, (right, up): (i64, i64)) -> Option<Self> {
        Some(Self::new(self.column.checked_add_signed(right)?, self.row.checked_add_signed(up)?))
    }

    pub fn has_colour_of_a1(self) -> bool {
        (self.column ^ self.row) & 1 == 0
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", column_name(self.column), self.row + 1)
    }
}

/// Returns the letters of a column: `a` to `z`, then `aa`, `ab` and so on.
pub fn column_name(column: u64) -> String {
    let mut name = if column < 26 { String::new() } else { column_name(column / 26 - 1) };
    name.push(char::from(b'a' + (column % 26) as u8));
    name
}

/// Writes squares as a list such as `b4,d5`. Returns `None` for an empty list.
pub fn square_list(squares: &[Square]) -> Option<String> {
    squares.iter().map(Square::to_string).reduce(|list, name| list + "," + &name)
}

//! Names squares. A board has one way to name them, which its edges, its texts and the form all use.

use crate::{Lang, Localize};
use maths::board::{Size, Square};

/// The most columns that are named by letters, as many as the widest whole table has. Beyond that, letters tell nobody
/// where a column is.
const MOST_LETTERED_COLUMNS: u64 = maths::queens::MAX_COMPLETED;

pub fn has_lettered_columns(board: Size) -> bool {
    board.columns() <= MOST_LETTERED_COLUMNS
}

impl Lang {
    /// Names a square as `b3`, or on a wide board as `(2 | 3)`.
    pub fn square(self, board: Size, square: Square) -> String {
        if has_lettered_columns(board) {
            return square.to_string();
        }
        format!("({}\u{a0}|\u{a0}{})", (square.column + 1).localize(self), (square.row + 1).localize(self))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use maths::formats::typed;

    #[test]
    fn a_board_names_all_its_squares_alike_and_reads_those_names() {
        for (side, first, last) in [(64, "a1", "bl64"), (1000, "(1 | 1)", "(1.000 | 1.000)")] {
            let board = Size::square(side);
            for (square, expected) in [(Square::default(), first), (Square::new(side - 1, side - 1), last)] {
                let name = Lang::De.square(board, square);
                assert_eq!(name.replace('\u{a0}', " "), expected);
                assert_eq!(typed::square(&name, board), Ok(square));
            }
        }
    }
}

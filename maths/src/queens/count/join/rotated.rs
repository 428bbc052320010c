//! Counts the solutions that a rotation leaves unchanged.
//!
//! The bottom of such a solution is its top, rotated by 180°. So only a job whose bottom has the top's
//! columns in reverse can have any, and each of its tops has one candidate.

use super::job::Job;
use super::quadrants::Quadrants;
use super::symmetry::Group;
use super::tiles::reflected;
use crate::queens::count::{MAX_COUNTED, Tally};

/// Counts the job's solutions that a half turn and a quarter turn leave unchanged. The figure `all` stays 0.
pub fn tally(&Job { tile, ref cells, sides, symmetry }: &Job) -> Tally {
    let mut tally = Tally::default();
    let top_columns = sides.top[0].columns | sides.top[1].columns;
    let bottom_columns = sides.bottom[0].columns | sides.bottom[1].columns;
    if reflected(tile.n, bottom_columns) & !top_columns != 0 || tile.share.bottom.index > 0 {
        return tally;
    }
    for group in Group::ALL {
        let weight = symmetry.weight_if_symmetric(group);
        for cell in cells.top[group as usize].clone() {
            let [firsts, seconds] = sides.top.map(|side| with_their_rotations(tile.n, side, cell));
            for first in &firsts {
                for board in seconds.iter().filter_map(|second| first.with(second)) {
                    let column_of = |row: u32| u32::from(board.columns[row as usize]);
                    tally.half_turn += weight;
                    if (0..tile.n).all(|row| column_of(column_of(row)) == tile.n - 1 - row) {
                        tally.quarter_turn += weight;
                    }
                }
            }
        }
    }
    tally
}

/// Holds some queens that share no row and no diagonal.
#[derive(Clone, Copy, Default)]
struct Board {
    /// The column of each row's queen, or 0 for a row without one.
    columns: [u8; MAX_COUNTED],
    /// The rows, the falling diagonals and the rising ones that are taken.
    lines: [u64; 3],
}

impl Board {
    /// Returns the queens of both boards, unless two of them attack each other.
    #[inline(always)]
    fn with(&self, other: &Self) -> Option<Self> {
        (0..3).all(|kind| self.lines[kind] & other.lines[kind] == 0).then(|| Self {
            columns: std::array::from_fn(|row| self.columns[row] | other.columns[row]),
            lines: std::array::from_fn(|kind| self.lines[kind] | other.lines[kind]),
        })
    }

    /// Adds a queen, and tells whether her lines were free.
    fn place(&mut self, n: u32, row: u32, column: u32) -> bool {
        self.columns[row as usize] = column as u8;
        let lines = [row, column + n - 1 - row, column + row].map(|line| 1 << line);
        self.lines
            .iter_mut()
            .zip(lines)
            .all(|(taken, line)| std::mem::replace(taken, *taken | line) & line == 0)
    }
}

/// Returns each quadrant of a cell together with its rotation by 180°, unless the two clash.
fn with_their_rotations(n: u32, quadrants: &Quadrants, cell: usize) -> Vec<Board> {
    let with_rotation = |index| {
        let mut board = Board::default();
        let fits = quadrants.queens(index, n.div_ceil(2)).all(|(row, column)| {
            let image = (n - 1 - row, n - 1 - column);
            // A queen in the centre is her own image.
            board.place(n, row, column) && (image == (row, column) || board.place(n, image.0, image.1))
        });
        fits.then_some(board)
    };
    quadrants.cell(cell).filter_map(with_rotation).collect()
}

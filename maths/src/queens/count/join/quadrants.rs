//! Lists every way to put one queen into each of some columns of a half. This is stage 1 of the join.
//!
//! The lists grow column by column, and stay sorted by the rows that are taken. The placements of three queens in the
//! rows 0, 2 and 5, say, are those of two queens in the rows 2 and 5 with the new one in row 0, and so on for 2 and
//! for 5. Each of those is one run of the list before, which vectors test and extend.

use super::cells::Cells;
use super::cut::{Half, MAX_HEIGHT, Side};
use super::symmetry::{self, MARKS};
use crate::bits::set_bits;
use crate::queens::count::vectors::{Lanes, MOST_LANES, Packer, Vectors, vectorised};
use std::ops::Range;

/// The largest number of quadrants that a block has of one side. A quadrant's *slot* is its index in the
/// block.
pub const SLOTS: usize = 256;
pub const MAX_DIGITS: usize = MAX_HEIGHT.div_ceil(2);
const DIGITS_PER_WORD: usize = size_of::<u32>();

/// Holds a quadrant's rows in two words, with a byte for every two of its columns: `first + height * second`.
pub type Digits = [u32; 2];

#[inline(always)]
pub fn digit(digits: Digits, place: usize) -> u8 {
    digits[place / DIGITS_PER_WORD].to_le_bytes()[place % DIGITS_PER_WORD]
}

/// Holds the placements in one quadrant as parallel lists, cell after cell.
///
/// Each list goes on for a vector after its last placement, and the digits for [`SLOTS`].
pub struct Quadrants {
    pub columns: u32,
    /// The falling crossings, and the rising ones.
    pub crossings: [Vec<u32>; 2],
    /// The diagonals that the quadrant beside this one may use too.
    pub sideways: Vec<u32>,
    pub digits: [Vec<u32>; 2],
    cell_starts: Vec<usize>,
}

/// Holds placements as four parallel lists: the two masks of their [`Half::diagonals`], and the two words of their
/// [`Digits`].
type Placements = [Vec<u32>; 4];

/// Describes a single queen in the quadrant's column number `index`, as an entry of [`Placements`].
fn queen(half: Half, side: Side, depth: u32, column: u32, index: usize) -> [u32; 4] {
    let [deeper, out] = half.diagonals(side, depth, column);
    let marks = symmetry::middle_marks(half, depth, column);
    let digit = if index.is_multiple_of(2) { depth } else { half.height * depth };
    let digits = u64::from(digit) << (index / 2 * 8);
    [deeper | marks[0], out | marks[1], digits as u32, (digits >> u32::BITS) as u32]
}

vectorised! {
    /// Adds one of the `queens` of the next column to the placements, in each way that makes one of the `goals`.
    /// `runs` locates the placements that take each set of rows, and learns of the new ones.
    fn extend(from: &Placements, queens: &[[u32; 4]], goals: &[u32], runs: &mut [Range<usize>]) -> Placements {
        let sources = |rows: u32| set_bits(rows).map(move |depth| (depth, rows as usize ^ 1 << depth));
        let most = goals.iter().flat_map(|&rows| sources(rows)).map(|(_, fewer)| runs[fewer].len()).sum::<usize>();
        let mut longer = Placements::default();
        let mut packer = Packer::new(&mut longer, most + SLOTS);
        let len = from[0].len();
        let from = [&from[0][..len], &from[1][..len], &from[2][..len], &from[3][..len]];
        for &rows in goals {
            let first = packer.len();
            for (depth, fewer) in sources(rows) {
                let Range { mut start, end } = runs[fewer];
                let queen = &queens[depth];
                while start < end {
                    let [deeper, out, low, high] = [
                        Wide::from_slice(&from[0][start..]),
                        Wide::from_slice(&from[1][start..]),
                        Wide::from_slice(&from[2][start..]),
                        Wide::from_slice(&from[3][start..]),
                    ];
                    let new = [Wide::splat(queen[0]), Wide::splat(queen[1]), Wide::splat(queen[2]), Wide::splat(queen[3])];
                    let fitting = deeper.and(new[0]).or(out.and(new[1])).zero_lanes();
                    // No digit overflows its byte, so the words add up as bytes.
                    let placements = [deeper.or(new[0]), out.or(new[1]), low.plus(new[2]), high.plus(new[3])];
                    packer.push(placements, fitting & Wide::present(end - start));
                    start += Wide::COUNT;
                }
            }
            runs[rows as usize] = first..packer.len();
        }
        drop(packer);
        longer.iter_mut().for_each(|list| list.extend([0; MOST_LANES]));
        longer
    }
}

vectorised! {
    /// Turns the diagonals of each placement into its crossings, and returns those that go sideways.
    fn cut_diagonals(half: Half, side: Side, diagonals: &mut [Vec<u32>; 2]) -> Vec<u32> {
        let mut sideways = vec![0; diagonals[0].len()];
        let marks = Wide::splat(MARKS);
        let [first, second] = diagonals;
        let lists = first.chunks_exact_mut(Wide::COUNT).zip(second.chunks_exact_mut(Wide::COUNT));
        for ((first, second), sideways) in lists.zip(sideways.chunks_exact_mut(Wide::COUNT)) {
            let diagonals = [Wide::from_slice(first), Wide::from_slice(second)];
            let unmarked = [diagonals[0].and_not(marks), diagonals[1].and_not(marks)];
            let [falling, rising] = half.crossings_of(side, unmarked);
            falling.or(diagonals[0].and(marks)).store(first);
            rising.or(diagonals[1].and(marks)).store(second);
            half.sideways_of(side, unmarked).store(sideways);
        }
        sideways
    }
}

impl Quadrants {
    /// Lists the placements in these columns that belong to a wanted cell, sorted by cell.
    pub fn list(vectors: Vectors, cells: &Cells, side: Side, columns: u32) -> Self {
        let half = cells.half;
        let mut runs = vec![0..0; 1 << half.height];
        runs[0] = 0..cells.on_the_way(side, 0).len();
        let mut placements: Placements = std::array::from_fn(|_| vec![0; 1 + MOST_LANES]);
        for (index, column) in set_bits(columns).enumerate() {
            let queens: Vec<_> =
                (0..half.height).map(|depth| queen(half, side, depth, column as u32, index)).collect();
            placements = extend(vectors, &placements, &queens, cells.on_the_way(side, index + 1), &mut runs);
        }
        let mut cell_starts = vec![0];
        cells.rows(side).for_each(|rows| {
            cell_starts.push(cell_starts[cell_starts.len() - 1] + runs[rows as usize].len())
        });
        let [deeper, out, low, high] = placements;
        let mut crossings = [deeper, out];
        let sideways = cut_diagonals(vectors, half, side, &mut crossings);
        let mut digits = [low, high];
        digits.iter_mut().for_each(|list| list.extend([0; SLOTS - MOST_LANES]));
        Self { columns, crossings, sideways, digits, cell_starts }
    }

    /// Returns the indices of the quadrants in the cell with this number.
    #[inline(always)]
    pub fn cell(&self, number: usize) -> Range<usize> {
        self.cell_starts[number]..self.cell_starts[number + 1]
    }

    /// Returns the depth and the column of each queen of one quadrant.
    pub fn queens(&self, index: usize, height: u32) -> impl Iterator<Item = (u32, u32)> {
        let digits = self.digits.each_ref().map(|list| list[index]);
        set_bits(self.columns).enumerate().map(move |(index, column)| {
            let digit = u32::from(digit(digits, index / 2));
            (if index.is_multiple_of(2) { digit % height } else { digit / height }, column as u32)
        })
    }
}

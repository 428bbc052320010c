//! Counts the pairs of a top and a bottom that share no diagonal, for a chunk of tops at once. This is stage
//! 4 of the join.
//!
//! All is done in sets of tops, with a bit for each. For a chunk of eight:
//!
//! ```text
//! the tops that leave a diagonal free        1 1 0 1 0 1 1 1     the crossings, transposed
//! those that fit a square                    1 0 0 1 0 1 1 1     the AND of its two diagonals
//! those that fit two squares                 1 0 0 1 0 1 0 1     a table for every two columns
//! those that fit a bottom quadrant           1 0 0 0 0 1 0 0     the AND of an entry of each table
//! those that fit its partner too             0 0 0 0 0 1 0 0     one solution
//! ```
//!
//! The last set is mostly empty. So one pass finds the bottoms for which it is not, and only those are counted.

use super::bottoms::{Bottoms, Entry, slot_shift};
use super::cut::{Half, MAX_HEIGHT};
use super::halves::{Pair, by_slot, slots};
use super::quadrants::{Digits, MAX_DIGITS, SLOTS};
use crate::bits::set_bits;
use crate::queens::count::vectors::{Bits, Words, vectorised};
use std::array::from_fn;

const WORD_BITS: usize = u64::BITS as usize;
const VECTOR_BITS: usize = 2 * WORD_BITS;
const MAX_WIDTH: usize = 4;
/// The largest number of tops that are matched at once. A set is then one cache line. Wider chunks leave the
/// sieve less to do.
pub const CHUNK: usize = MAX_WIDTH * VECTOR_BITS;
/// A crossing that no top has, so that all leave it free.
const UNUSED_CROSSING: usize = 63;

/// Holds a bit for each top of a chunk. A narrow chunk uses only the first `WIDTH` vectors.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Set([[u64; 2]; MAX_WIDTH]);

impl Set {
    #[inline(always)]
    fn get<const WIDTH: usize>(&self) -> [Bits; WIDTH] {
        from_fn(|index| Bits::load(&self.0[index]))
    }

    #[inline(always)]
    fn set<const WIDTH: usize>(&mut self, vectors: [Bits; WIDTH]) {
        (0..WIDTH).for_each(|index| vectors[index].store(&mut self.0[index]));
    }

    #[inline(always)]
    fn and<const WIDTH: usize>(&self, other: [Bits; WIDTH]) -> [Bits; WIDTH] {
        from_fn(|index| Bits::load(&self.0[index]).and(other[index]))
    }
}

/// Holds a set of tops for each crossing.
type Diagonals = [Set; WORD_BITS];
/// Holds a set of tops for each value of a byte, which is a digit or a slot.
type Table = [Set; SLOTS];

/// Counts the solutions of a chunk of tops, and keeps its tables from chunk to chunk.
pub struct Matcher {
    /// The tables of each side, one for each digit of its quadrants.
    tables: [Vec<Table>; 2],
    /// The tops that fit each quadrant of the current block, for each side.
    quadrants: Box<[Table; 2]>,
    hits: Vec<Pair>,
}

impl Default for Matcher {
    fn default() -> Self {
        Self {
            tables: from_fn(|_| vec![[Set::default(); SLOTS]; MAX_DIGITS]),
            quadrants: Box::new([[Set::default(); SLOTS]; 2]),
            hits: vec![0; SLOTS * SLOTS],
        }
    }
}

impl Matcher {
    /// Counts the pairs of a top and a bottom that fit, each with the weight of its bottom's group.
    pub fn count(&mut self, tops: &[u64], bottoms: &Bottoms, weights: [u64; 2]) -> u64 {
        match tops.len().div_ceil(VECTOR_BITS) {
            ..=1 => self.count_with::<1>(tops, bottoms, weights),
            2 => self.count_with::<2>(tops, bottoms, weights),
            3 => self.count_with::<3>(tops, bottoms, weights),
            _ => self.count_with::<MAX_WIDTH>(tops, bottoms, weights),
        }
    }

    fn count_with<const WIDTH: usize>(&mut self, tops: &[u64], bottoms: &Bottoms, weights: [u64; 2]) -> u64 {
        let mut free = [Set::default(); WORD_BITS];
        transpose::<WIDTH>(tops, &mut free);
        let look_up_side = from_fn::<_, 2, _>(|side| {
            let columns = bottoms.sides[side].columns;
            fill_tables::<WIDTH>(&free, bottoms.half, columns, &mut self.tables[side]);
            match columns.count_ones().div_ceil(2) {
                ..=1 => look_up::<WIDTH, 1>,
                2 => look_up::<WIDTH, 2>,
                3 => look_up::<WIDTH, 3>,
                4 => look_up::<WIDTH, 4>,
                5 => look_up::<WIDTH, 5>,
                _ => look_up::<WIDTH, MAX_DIGITS>,
            }
        });
        let mut solutions = 0;
        for block in &bottoms.blocks {
            for (side, look_up) in look_up_side.iter().enumerate() {
                let entries = &bottoms.entries[block.quadrants[side].clone()];
                let digits = by_slot(&bottoms.sides[side].digits, block.first[side]);
                look_up(&self.tables[side], entries, slot_shift(side), digits, &mut self.quadrants[side]);
            }
            let halves = &bottoms.entries[block.halves.clone()];
            let hits = find_hits::<WIDTH>(&self.quadrants, halves, &mut self.hits);
            solutions +=
                weights[block.group as usize] * count_hits::<WIDTH>(&self.quadrants, &self.hits[..hits]);
        }
        solutions
    }
}

vectorised! {
    /// Writes the tops that leave each crossing free into the sets of `free`, which must be empty.
    ///
    /// Each word of the sets is a matrix of 64 × 64 bits: first with a row for each of 64 tops, and then
    /// transposed, by swapping ever smaller blocks.
    fn transpose<const WIDTH: usize>(tops: &[u64], free: &mut Diagonals) {
        let inverted = |tops| Bits::load(tops).xor(Bits::splat(u64::MAX));
        for (row, tops) in free.iter_mut().zip(tops.chunks(2 * WIDTH)) {
            match tops.as_chunks::<2>().0.first_chunk::<WIDTH>() {
                Some(whole_row) => row.set(whole_row.each_ref().map(inverted)),
                None => row.0.as_flattened_mut().iter_mut().zip(tops).for_each(|(word, top)| *word = !top),
            }
        }
        // Written out, since a shift by a constant is several times cheaper.
        swap_blocks::<WIDTH, 32>(free);
        swap_blocks::<WIDTH, 16>(free);
        swap_blocks::<WIDTH, 8>(free);
        swap_blocks::<WIDTH, 4>(free);
        swap_blocks::<WIDTH, 2>(free);
        swap_blocks::<WIDTH, 1>(free);
    }
}

/// Swaps the two blocks off the diagonal in every square submatrix whose side is twice `SIZE`.
#[inline(always)]
fn swap_blocks<const WIDTH: usize, const SIZE: usize>(rows: &mut Diagonals) {
    // For a size of 4, that is 0x0f0f….
    let lower_blocks = Bits::splat(u64::MAX / ((1 << SIZE) + 1));
    for index in 0..WORD_BITS / 2 {
        let upper_row = index / SIZE * 2 * SIZE + index % SIZE;
        let upper = rows[upper_row].get::<WIDTH>();
        let lower = rows[upper_row + SIZE].get::<WIDTH>();
        let difference: [Bits; WIDTH] =
            from_fn(|at| upper[at].shifted_down(SIZE as u32).xor(lower[at]).and(lower_blocks));
        rows[upper_row].set::<WIDTH>(from_fn(|at| upper[at].xor(difference[at].shifted_up(SIZE as u32))));
        rows[upper_row + SIZE].set::<WIDTH>(from_fn(|at| lower[at].xor(difference[at])));
    }
}

vectorised! {
    /// Fills a table for every two columns with the tops that fit the squares that a digit names.
    fn fill_tables<const WIDTH: usize>(free: &Diagonals, half: Half, columns: u32, tables: &mut [Table]) {
        let height = half.height as usize;
        let all = free[UNUSED_CROSSING].get::<WIDTH>();
        // For a quadrant without a queen.
        tables[0][0].set(all);
        let mut squares = [Set::default(); MAX_HEIGHT];
        for (index, column) in set_bits(columns).enumerate() {
            for (depth, square) in (0..).zip(&mut squares[..height]) {
                let crossings = set_bits(half.crossings(depth, column as u32));
                square.set(crossings.fold(all, |fitting, crossing| free[crossing].and(fitting)));
            }
            let table = &mut tables[index / 2];
            if index % 2 == 0 {
                table[..height].copy_from_slice(&squares[..height]);
                continue;
            }
            // Backwards, since the first column's squares are where the entries for depth 0 go.
            for (second, square) in squares[..height].iter().enumerate().rev() {
                let square = square.get::<WIDTH>();
                for first in 0..height {
                    let both = table[first].and(square);
                    table[first + height * second].set(both);
                }
            }
        }
    }
}

vectorised! {
    /// Looks up the set of tops that fit each of these quadrants.
    fn look_up<const WIDTH: usize, const DIGITS: usize>(
        tables: &[Table],
        entries: &[Entry],
        slot_shift: u32,
        digits: &[Digits; SLOTS],
        quadrants: &mut Table,
    ) {
        let tables = &tables[..DIGITS];
        for entry in entries {
            let slot = usize::from((entry >> slot_shift) as u8);
            let mut fitting = [Bits::splat(u64::MAX); WIDTH];
            for (table, &digit) in tables.iter().zip(&digits[slot]) {
                fitting = table[usize::from(digit)].and(fitting);
            }
            quadrants[slot].set(fitting);
        }
    }
}

vectorised! {
    /// Writes the halves that some top fits, and returns how many they are.
    fn find_hits<const WIDTH: usize>(quadrants: &[Table; 2], halves: &[Entry], hits: &mut [Pair]) -> usize {
        let mut len = 0;
        for &entry in halves {
            let [first, second] = slots(entry as Pair);
            // No branch: a pair that no top fits is overwritten by the next.
            hits[len] = entry as Pair;
            let fitting = quadrants[0][first].and::<WIDTH>(quadrants[1][second].get());
            len += usize::from(fitting.into_iter().fold(Bits::splat(0), Bits::or).has_any());
        }
        len
    }
}

vectorised! {
    /// Counts the tops that fit each of these halves, and returns the sum.
    fn count_hits<const WIDTH: usize>(quadrants: &[Table; 2], hits: &[Pair]) -> u64 {
        let mut solutions = 0;
        for &pair in hits {
            let [first, second] = slots(pair);
            // Word by word, since only those have an instruction that counts their bits.
            let [first, second] = [&quadrants[0][first], &quadrants[1][second]].map(|set| set.0.as_flattened());
            solutions += (0..2 * WIDTH).map(|word| u64::from((first[word] & second[word]).count_ones())).sum::<u64>();
        }
        solutions
    }
}

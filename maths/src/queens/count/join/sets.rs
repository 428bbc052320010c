//! Holds sets of tops, with a bit for each top of a chunk, and makes the first of them from the tops' crossings.

use crate::queens::count::vectors::{Bits, Lanes, vectorised};

pub const WORD_BITS: usize = u32::BITS as usize;
pub const MAX_WORDS: usize = 16;
/// The largest number of tops that are matched at once. A set is then one cache line. Wider chunks leave the
/// sieve less to do.
pub const CHUNK: usize = MAX_WORDS * WORD_BITS;
/// A falling crossing that no diagonal has, so that all tops leave it free.
pub const ALL_TOPS: usize = 0;

/// Holds the falling crossings of up to [`CHUNK`] tops, and their rising ones.
pub type Chunk<'a> = [&'a [u32]; 2];

/// Holds a bit for each top of a chunk. A narrow chunk uses only the vectors that hold its first `WORDS` words.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Set(pub [u32; MAX_WORDS]);

impl Set {
    /// Returns the vector that begins at this word.
    #[inline(always)]
    pub fn get<L: Bits>(&self, word: usize) -> L {
        L::from_slice(&self.0[word..])
    }

    /// Sets each vector, by the word at which it begins.
    #[inline(always)]
    pub fn fill<L: Bits, const WORDS: usize>(&mut self, vector: impl Fn(usize) -> L) {
        for word in (0..WORDS).step_by(L::COUNT) {
            vector(word).store(&mut self.0[word..]);
        }
    }
}

/// Holds a set of tops for each crossing of one direction.
pub type Diagonals = [Set; WORD_BITS];

vectorised! {
    /// Writes the tops that leave each crossing of one direction free.
    ///
    /// Each word of the sets is a matrix of 32 × 32 bits: first with a row for each of 32 tops, and then
    /// transposed, by swapping ever smaller blocks. Four rows at a time stay in registers, and then eight.
    pub fn transpose<const WORDS: usize>(tops: &[u32], free: &mut Diagonals) {
        let words = WORDS.next_multiple_of(Wide::COUNT);
        let mut padded;
        let tops = match tops.get(..WORD_BITS * words) {
            Some(tops) => tops,
            None => {
                // A place without a top leaves nothing free.
                padded = [u32::MAX; CHUNK];
                padded[..tops.len()].copy_from_slice(tops);
                &padded
            }
        };
        let all = Wide::splat(u32::MAX);
        for word in (0..WORDS).step_by(Wide::COUNT) {
            for first in 0..8 {
                let mut rows = [all; 4];
                for (index, row) in rows.iter_mut().enumerate() {
                    *row = Wide::from_slice(&tops[(first + 8 * index) * words + word..]).xor(all);
                }
                swap_blocks(&mut rows, 2, 16);
                swap_blocks(&mut rows, 1, 8);
                for (index, row) in rows.into_iter().enumerate() {
                    row.store(&mut free[first + 8 * index].0[word..]);
                }
            }
            for sets in free.as_chunks_mut::<8>().0 {
                let mut rows = [all; 8];
                for (row, set) in rows.iter_mut().zip(&*sets) {
                    *row = set.get(word);
                }
                swap_blocks(&mut rows, 4, 4);
                swap_blocks(&mut rows, 2, 2);
                swap_blocks(&mut rows, 1, 1);
                for (row, set) in rows.into_iter().zip(sets) {
                    row.store(&mut set.0[word..]);
                }
            }
        }
    }
}

/// Swaps the two blocks off the diagonal in every square submatrix whose side is twice `size`. The rows that trade
/// bits are `apart` in this list.
#[inline(always)]
fn swap_blocks<L: Bits, const ROWS: usize>(rows: &mut [L; ROWS], apart: usize, size: u32) {
    // For a size of 4, that is 0x0f0f….
    let lower_blocks = L::splat(u32::MAX / ((1 << size) + 1));
    for index in 0..ROWS / 2 {
        let upper = index / apart * 2 * apart + index % apart;
        let difference = rows[upper].shifted_down(size).xor(rows[upper + apart]).and(lower_blocks);
        rows[upper] = rows[upper].xor(difference.shifted_up(size));
        rows[upper + apart] = rows[upper + apart].xor(difference);
    }
}

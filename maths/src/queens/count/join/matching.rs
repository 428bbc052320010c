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

use super::bottoms::{Bottoms, Entry, HALVES, slot, slot_shift};
use super::cut::Half;
use super::quadrants::{MAX_DIGITS, Quadrants, SLOTS, digit};
use super::sets::{ALL_TOPS, Chunk, Diagonals, MAX_WORDS, Set, WORD_BITS, transpose};
use super::symmetry::SPECIAL;
use crate::bits::set_bits;
use crate::queens::count::vectors::{Bits, Lanes, Packer, Vectors, vectorised};
use std::array::from_fn;

/// Holds a set of tops for each value of a byte, which is a digit or a slot.
type Table = [Set; SLOTS];

/// Returns the start of a list as an array that any byte can index without a check.
#[inline(always)]
fn padded<T>(list: &[T]) -> &[T; SLOTS] {
    list.first_chunk().expect("the lists are padded")
}

/// Describes what all chunks of a job are matched against.
pub struct Target<'a> {
    pub half: Half,
    /// The quadrants that the bottoms are made of.
    pub sides: [&'a Quadrants; 2],
    /// The weight of a solution, by the group of its top and then by that of its bottom.
    pub weights: [[u64; 2]; 2],
}

/// Counts the solutions of a chunk of tops, and keeps its tables from chunk to chunk.
pub struct Matcher {
    /// The tops that leave each falling and each rising crossing free.
    free: Box<[Diagonals; 2]>,
    /// The table for each digit of the first side's quadrants, and then those of the second side. They lie without
    /// gaps, so that they spread evenly over the processor's cache.
    tables: Vec<Set>,
    /// The tops that fit each quadrant of the current block, for each side.
    quadrants: Box<[Table; 2]>,
    hits: [Vec<Entry>; 1],
}

impl Default for Matcher {
    fn default() -> Self {
        Self {
            free: Box::default(),
            tables: vec![Set::default(); (MAX_DIGITS + 2) * SLOTS],
            quadrants: Box::new([[Set::default(); SLOTS]; 2]),
            hits: Default::default(),
        }
    }
}

impl Matcher {
    /// Counts the pairs of a top and a bottom that fit, each with its weight.
    pub fn count(&mut self, vectors: Vectors, tops: Chunk, bottoms: &Bottoms, target: &Target) -> u64 {
        let count_with = match tops[0].len().div_ceil(WORD_BITS) {
            ..=4 => Self::count_with::<4>,
            5..=8 => Self::count_with::<8>,
            9..=12 => Self::count_with::<12>,
            _ => Self::count_with::<MAX_WORDS>,
        };
        count_with(self, vectors, tops, bottoms, target)
    }

    fn count_with<const WORDS: usize>(
        &mut self,
        vectors: Vectors,
        tops: Chunk,
        bottoms: &Bottoms,
        &Target { half, sides, weights }: &Target,
    ) -> u64 {
        for (crossings, free) in tops.into_iter().zip(self.free.iter_mut()) {
            transpose::<WORDS>(vectors, crossings, free);
        }
        let table_len = (half.height * half.height) as usize;
        let digits_of = |side: usize| sides[side].columns.count_ones().div_ceil(2).max(1) as usize;
        let first_table = [0, digits_of(0) * table_len];
        let look_up_side = from_fn::<_, 2, _>(|side| {
            fill_tables::<WORDS>(
                vectors,
                &self.free,
                half,
                sides[side].columns,
                &mut self.tables[first_table[side]..],
            );
            match digits_of(side) {
                1 => look_up::<WORDS, 1>,
                2 => look_up::<WORDS, 2>,
                3 => look_up::<WORDS, 3>,
                4 => look_up::<WORDS, 4>,
                5 => look_up::<WORDS, 5>,
                6 => look_up::<WORDS, 6>,
                _ => look_up::<WORDS, MAX_DIGITS>,
            }
        });
        let [all, usual] =
            [ALL_TOPS, SPECIAL[0].trailing_zeros() as usize].map(|crossing| &self.free[0][crossing]);
        let is_all_usual = all.0 == usual.0;
        let mut solutions = 0;
        for block in &bottoms.blocks {
            for (side, look_up) in look_up_side.iter().enumerate() {
                let entries = &bottoms.lists[side][block.runs[side].clone()];
                let digits = sides[side].digits.each_ref().map(|list| padded(&list[block.first[side]..]));
                look_up(
                    vectors,
                    &self.tables[first_table[side]..],
                    table_len,
                    entries,
                    slot_shift(side),
                    digits,
                    &mut self.quadrants[side],
                );
            }
            let halves = &bottoms.lists[HALVES][block.runs[HALVES].start..];
            let pairs = count_pairs::<WORDS>(
                vectors,
                &self.quadrants,
                halves,
                block.runs[HALVES].len(),
                &mut self.hits,
            );
            let usual_pairs = if is_all_usual {
                pairs
            } else {
                count_among::<WORDS>(vectors, &self.quadrants, &self.hits[0], usual)
            };
            let [usual_weight, special_weight] = weights.map(|weights| weights[block.group as usize]);
            solutions += usual_weight * usual_pairs + special_weight * (pairs - usual_pairs);
        }
        solutions
    }
}

vectorised! {
    /// Fills a table for every two columns with the tops that fit the squares that a digit names.
    fn fill_tables<const WORDS: usize>(free: &[Diagonals; 2], half: Half, columns: u32, tables: &mut [Set]) {
        let height = half.height as usize;
        // A diagonal that does not cross the cut has no bit.
        let leaving = |direction: usize, crossing: u32| {
            free[direction].get(crossing.trailing_zeros() as usize).unwrap_or(&free[0][ALL_TOPS])
        };
        // For a quadrant without a queen.
        tables[0].fill::<Wide, WORDS>(#[inline(always)] |word| free[0][ALL_TOPS].get(word));
        for (index, column) in set_bits(columns).enumerate() {
            let (first_column, rest) = tables[index / 2 * height * height..].split_at_mut(height);
            // Backwards, since the first column's squares are where the entries for the second's depth 0 go.
            for depth in (0..height).rev() {
                let [falling, rising] = half.crossings(depth as u32, column as u32);
                let [falling, rising] = [leaving(0, falling), leaving(1, rising)];
                let mut square = Set::default();
                square.fill::<Wide, WORDS>(#[inline(always)] |word| falling.get::<Wide>(word).and(rising.get(word)));
                if index % 2 == 0 {
                    first_column[depth].fill::<Wide, WORDS>(#[inline(always)] |word| square.get(word));
                } else if depth > 0 {
                    for (both, first) in rest[(depth - 1) * height..].iter_mut().zip(&*first_column) {
                        both.fill::<Wide, WORDS>(#[inline(always)] |word| first.get::<Wide>(word).and(square.get(word)));
                    }
                } else {
                    for both in &mut *first_column {
                        for word in (0..WORDS).step_by(Wide::COUNT) {
                            both.get::<Wide>(word).and(square.get(word)).store(&mut both.0[word..]);
                        }
                    }
                }
            }
        }
    }
}

vectorised! {
    /// Looks up the set of tops that fit each of these quadrants.
    fn look_up<const WORDS: usize, const DIGITS: usize>(
        tables: &[Set],
        table_len: usize,
        entries: &[Entry],
        slot_shift: u32,
        digits: [&[u32; SLOTS]; 2],
        quadrants: &mut Table,
    ) {
        let tables: [&Table; DIGITS] = from_fn(|place| padded(&tables[place * table_len..]));
        for entry in entries {
            let slot = usize::from((entry >> slot_shift) as u8);
            let digits = [digits[0][slot], digits[1][slot]];
            quadrants[slot].fill::<Wide, WORDS>(#[inline(always)] |word| {
                let mut fitting = Wide::splat(u32::MAX);
                for place in 0..DIGITS {
                    fitting = fitting.and(tables[place][usize::from(digit(digits, place))].get(word));
                }
                fitting
            });
        }
    }
}

/// Returns one vector of the tops that fit a half.
#[inline(always)]
fn fitting<L: Bits>(quadrants: &[Table; 2], half: Entry, word: usize) -> L {
    quadrants[0][slot(half, 0)].get::<L>(word).and(quadrants[1][slot(half, 1)].get(word))
}

vectorised! {
    /// Counts the pairs of a top and one of the first `len` halves that fit. A vector must fit after those.
    fn count_pairs<const WORDS: usize>(
        quadrants: &[Table; 2],
        halves: &[Entry],
        len: usize,
        hits: &mut [Vec<Entry>; 1],
    ) -> u64 {
        hits[0].clear();
        let mut packer = Packer::new(hits, len);
        let overhanging = &halves[..len.next_multiple_of(Wide::COUNT)];
        // Each round packs the hits of the round before, so that the processor need not wait for its own.
        let (mut earlier, mut earlier_fits) = (Wide::splat(0), Wide::splat(0));
        for halves in overhanging.chunks_exact(Wide::COUNT) {
            let fits = Wide::condensed(#[inline(always)] |lane| {
                let mut any = Wide::splat(0);
                for word in (0..WORDS).step_by(Wide::COUNT) {
                    any = any.or(fitting(quadrants, halves[lane], word));
                }
                any
            });
            packer.push([earlier], !earlier_fits.zero_lanes());
            (earlier, earlier_fits) = (Wide::from_slice(halves), fits);
        }
        packer.push([earlier], !earlier_fits.zero_lanes() & Wide::present(len + Wide::COUNT - overhanging.len()));
        drop(packer);
        count_hits::<Wide, WORDS>(quadrants, &hits[0], #[inline(always)] |tops, _| tops)
    }
}

vectorised! {
    /// Counts the pairs of one of these tops and one of these halves that fit.
    fn count_among<const WORDS: usize>(quadrants: &[Table; 2], hits: &[Entry], among: &Set) -> u64 {
        count_hits::<Wide, WORDS>(quadrants, hits, #[inline(always)] |tops, word| tops.and(among.get(word)))
    }
}

/// Adds up the tops that fit each half, as far as `counted` leaves them in each vector.
#[inline(always)]
fn count_hits<L: Bits, const WORDS: usize>(
    quadrants: &[Table; 2],
    hits: &[Entry],
    counted: impl Fn(L, usize) -> L,
) -> u64 {
    let mut sum = L::empty_sum();
    for &half in hits {
        for word in (0..WORDS).step_by(L::COUNT) {
            sum = counted(fitting(quadrants, half, word), word).add_ones_to(sum);
        }
    }
    L::total(sum)
}

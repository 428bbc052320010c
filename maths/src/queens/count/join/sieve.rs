//! Sorts the tops into chunks, each with the bottoms that may still fit it. This is stage 3 of the join.
//!
//! A diagonal through the middle is used by about half of the tops and half of the bottoms. Those need not meet:
//!
//! ```text
//!                        bottoms that use it    the other bottoms
//! tops that use it             spared            sieved again
//! the other tops            sieved again, with all bottoms
//! ```
//!
//! So each halving of the tops saves a quarter of the work, until they are down to one chunk.

use super::bottoms::{Bottoms, HALVES, Key, key_of_entry};
use super::sets::{CHUNK, Chunk};
use super::tops::Tops;
use crate::queens::count::Vectors;

/// The number of tops, and of bottoms, that are sampled to find the busiest diagonal.
const SAMPLES: usize = 32;

/// Sieves, and keeps the buffers for the sieved bottoms from job to job.
#[derive(Default)]
pub struct Sieve {
    spare: Vec<Bottoms>,
}

impl Sieve {
    /// Takes off the tops that the sieve can spare some bottoms, and returns the sum of `count_chunk` over their
    /// chunks. The tops that are left must meet all bottoms.
    pub fn count_users(
        &mut self,
        vectors: Vectors,
        tops: &mut Tops,
        bottoms: &Bottoms,
        count_chunk: &mut dyn FnMut(Chunk, &Bottoms) -> u64,
    ) -> u64 {
        if tops.len() <= CHUNK {
            return 0;
        }
        let chunks = |tops: usize| tops.div_ceil(CHUNK);
        let in_bottoms = sampled_uses(bottoms);
        let mut solutions = 0;
        while tops.len() > CHUNK
            && let Some(bit) = busiest_diagonal(tops.get(), bottoms, &in_bottoms)
        {
            let mut users = tops.partition(vectors, bottoms.crossing(bit));
            // A split must not cost one more chunk, and a user does no harm among the other tops.
            if chunks(users) + chunks(tops.len() - users) > chunks(tops.len()) {
                users -= users % CHUNK;
            }
            if users == 0 {
                break;
            }
            let mut users = tops.split_off(users);
            let mut fewer_bottoms = self.spare.pop().unwrap_or_default();
            fewer_bottoms.filter(vectors, bottoms, bit);
            solutions += self.count_users(vectors, &mut users, &fewer_bottoms, count_chunk);
            solutions += chunks_of(users.get()).map(|chunk| count_chunk(chunk, &fewer_bottoms)).sum::<u64>();
            self.spare.push(fewer_bottoms);
        }
        solutions
    }
}

/// Cuts the crossings of some tops into chunks.
pub fn chunks_of([falling, rising]: [&[u32]; 2]) -> impl Iterator<Item = Chunk<'_>> {
    falling.chunks(CHUNK).zip(rising.chunks(CHUNK)).map(Chunk::from)
}

/// Holds, for each bit of a key, in how many of some keys it is set.
type Uses = [u16; Key::BITS as usize];

/// Returns the bit of a key that spares the most pairs of a top and a bottom, or `None` if no bit spares any.
fn busiest_diagonal([falling, rising]: [&[u32]; 2], bottoms: &Bottoms, in_bottoms: &Uses) -> Option<u32> {
    let samples = (0..SAMPLES).map(|sample| sample * falling.len() / SAMPLES);
    let in_tops = uses(samples.map(|top| bottoms.key([falling[top], rising[top]])));
    let spared = |&bit: &u32| in_tops[bit as usize] * in_bottoms[bit as usize];
    (0..Key::BITS).max_by_key(spared).filter(|bit| spared(bit) > 0)
}

fn sampled_uses(bottoms: &Bottoms) -> Uses {
    let halves = &bottoms.lists[HALVES];
    uses((0..SAMPLES).map(|sample| key_of_entry(halves[sample * halves.len() / SAMPLES])))
}

/// Counts, for each bit, the keys in which it is set.
#[inline(always)]
fn uses(keys: impl Iterator<Item = Key>) -> Uses {
    // Four counters of 16 bits to a word, for the bits that are four places apart.
    const SPREAD: u64 = 1 | 1 << 12 | 1 << 24 | 1 << 36;
    const LOWEST: u64 = 1 | 1 << 16 | 1 << 32 | 1 << 48;
    let mut words = [0; 4];
    for key in keys {
        for (first, word) in words.iter_mut().enumerate() {
            *word += (u64::from(key >> first & 0x1111) * SPREAD) & LOWEST;
        }
    }
    std::array::from_fn(|bit| (words[bit % 4] >> (bit / 4 * 16)) as u16)
}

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

use super::bottoms::{Bottoms, Key, key_of_entry};
use super::matching::CHUNK;

/// The number of tops, and of bottoms, that are sampled to find the busiest diagonal.
const SAMPLES: usize = 32;

/// Returns the sum of `count_chunk` over all chunks. It reorders the tops.
pub fn count(
    mut tops: &mut [u64],
    bottoms: &Bottoms,
    count_chunk: &mut dyn FnMut(&[u64], &Bottoms) -> u64,
) -> u64 {
    let mut solutions = 0;
    while tops.len() > CHUNK
        && let Some(bit) = busiest_diagonal(tops, bottoms)
    {
        // Whole chunks are the cheapest, and a user does no harm among the other tops.
        let users = move_users_to_front(tops, bottoms.crossing(bit)) / CHUNK * CHUNK;
        if users == 0 {
            break;
        }
        let (users, others) = tops.split_at_mut(users);
        solutions += count(users, &bottoms.without(bit), count_chunk);
        tops = others;
    }
    solutions + tops.chunks(CHUNK).map(|chunk| count_chunk(chunk, bottoms)).sum::<u64>()
}

/// Returns the bit of a key that spares the most pairs of a top and a bottom, or `None` if no bit spares any.
fn busiest_diagonal(tops: &[u64], bottoms: &Bottoms) -> Option<u32> {
    let in_tops = uses((0..SAMPLES).map(|sample| bottoms.key(tops[sample * tops.len() / SAMPLES])));
    let in_bottoms = uses((0..SAMPLES).filter_map(|sample| {
        let (block, within) =
            (sample * bottoms.blocks.len() / SAMPLES, sample * bottoms.blocks.len() % SAMPLES);
        let halves = &bottoms.entries[bottoms.blocks.get(block)?.halves.clone()];
        halves.get(within * halves.len() / SAMPLES).copied().map(key_of_entry)
    }));
    let spared = |&bit: &u32| in_tops[bit as usize] * in_bottoms[bit as usize];
    (0..Key::BITS).max_by_key(spared).filter(|bit| spared(bit) > 0)
}

/// Counts, for each bit, the keys in which it is set.
#[inline(always)]
fn uses(keys: impl Iterator<Item = Key>) -> [u16; Key::BITS as usize] {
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

/// Moves the tops that use the diagonal to the front, and returns their number. It has no branch to
/// mispredict.
fn move_users_to_front(tops: &mut [u64], crossing: u64) -> usize {
    let mut users = 0;
    for index in 0..tops.len() {
        let is_user = tops[index] & crossing != 0;
        tops.swap(index, users);
        users += usize::from(is_user);
    }
    users
}

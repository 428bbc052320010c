//! Holds what the vectors share that can reorder their lanes with one instruction.

use super::lanes::{Bits, LaneSet};

/// Returns, for each set of up to eight lanes, the order of `INDICES` indices that moves those to the front. A lane takes
/// `per_lane` indices. With one each, the lanes 1 and 4 give `1 4 0 2 3 5 6 7`.
pub const fn partitions<const INDICES: usize>(per_lane: usize) -> [[u8; INDICES]; 256] {
    let mut table = [[0; INDICES]; 256];
    let mut first = 0;
    while first < table.len() {
        // Two rounds through the indices: for the lanes of the set, and for the others.
        let (mut visited, mut to) = (0, 0);
        while visited < 2 * INDICES {
            let (round, from) = (visited / INDICES, visited % INDICES);
            if first >> (from / per_lane) & 1 != round {
                table[first][to] = from as u8;
                to += 1;
            }
            visited += 1;
        }
        first += 1;
    }
    table
}

/// Does [`Bits::store_partitioned`] for a vector that has the lanes of `first` in front already.
#[inline(always)]
pub fn store_at_both_ends<L: Bits>(partitioned: L, first: LaneSet, gap: &mut [u32]) -> usize {
    let last = gap.len() - L::COUNT;
    partitioned.store(gap);
    partitioned.store(&mut gap[last..]);
    first.count_ones() as usize
}

//! Implements the vectors as plain arrays, which serve on any processor.

use super::lanes::{Bits, LaneSet, Lanes};

pub type Narrow = [u16; 8];
pub type Wide = [u32; 4];

macro_rules! portable {
    ($mask:ty, $count:literal) => {
        impl Lanes for [$mask; $count] {
            type Mask = $mask;
            const COUNT: usize = $count;

            fn mask(bits: u32) -> $mask {
                bits as $mask
            }
            #[inline(always)]
            fn splat(bits: u32) -> Self {
                [bits as $mask; $count]
            }
            #[inline(always)]
            unsafe fn load(from: *const $mask) -> Self {
                // SAFETY: the caller vouches for the length, and an array is aligned like its items.
                unsafe { from.cast::<Self>().read() }
            }
            #[inline(always)]
            unsafe fn write(self, to: *mut $mask) {
                // SAFETY: as for the load.
                unsafe { to.cast::<Self>().write(self) }
            }
            #[inline(always)]
            unsafe fn write_packed(self, kept: LaneSet, to: *mut $mask) -> usize {
                let mut len = 0;
                for (lane, mask) in self.into_iter().enumerate() {
                    // SAFETY: `len` grows by at most one for each lane.
                    unsafe { to.add(len).write(mask) };
                    len += usize::from(kept >> lane & 1);
                }
                len
            }
            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                std::array::from_fn(|lane| self[lane].wrapping_add(other[lane]))
            }
            #[inline(always)]
            fn and(self, other: Self) -> Self {
                std::array::from_fn(|lane| self[lane] & other[lane])
            }
            #[inline(always)]
            fn and_not(self, other: Self) -> Self {
                std::array::from_fn(|lane| self[lane] & !other[lane])
            }
            #[inline(always)]
            fn or(self, other: Self) -> Self {
                std::array::from_fn(|lane| self[lane] | other[lane])
            }
            #[inline(always)]
            fn xor(self, other: Self) -> Self {
                std::array::from_fn(|lane| self[lane] ^ other[lane])
            }
            #[inline(always)]
            fn min(self, other: Self) -> Self {
                std::array::from_fn(|lane| self[lane].min(other[lane]))
            }
            #[inline(always)]
            fn negated(self) -> Self {
                self.map(<$mask>::wrapping_neg)
            }
            #[inline(always)]
            fn shifted_up(self, by: u32) -> Self {
                self.map(|mask| mask << by)
            }
            #[inline(always)]
            fn shifted_down(self, by: u32) -> Self {
                self.map(|mask| mask >> by)
            }
            #[inline(always)]
            fn zeros(vectors: [Self; 2]) -> [LaneSet; 2] {
                vectors.map(|lanes| {
                    (0..$count).fold(0, |bits, lane| bits | LaneSet::from(lanes[lane] == 0) << lane)
                })
            }
        }
    };
}

portable!(u16, 8);
portable!(u32, 4);

impl Bits for Wide {
    type Sum = u64;

    #[inline(always)]
    fn store_partitioned(self, first: LaneSet, gap: &mut [u32]) -> usize {
        assert!(gap.len() >= Self::COUNT);
        let mut len = 0;
        for (lane, mask) in self.into_iter().enumerate() {
            // Writing to both ends spares a branch. The wrong one is overwritten later.
            gap[len] = mask;
            gap[gap.len() - 1 - (lane - len)] = mask;
            len += usize::from(first >> lane & 1);
        }
        len
    }
    #[inline(always)]
    fn condensed(vector: impl Fn(usize) -> Self) -> Self {
        std::array::from_fn(|lane| vector(lane).into_iter().fold(0, |any, mask| any | mask))
    }
    #[inline(always)]
    fn empty_sum() -> u64 {
        0
    }
    /// Counts in words of 64 bits, which takes half as many steps.
    #[inline(always)]
    fn add_ones_to(self, sum: u64) -> u64 {
        let [a, b, c, d] = self.map(u64::from);
        sum + u64::from((a | b << 32).count_ones() + (c | d << 32).count_ones())
    }
    #[inline(always)]
    fn total(sum: u64) -> u64 {
        sum
    }
}

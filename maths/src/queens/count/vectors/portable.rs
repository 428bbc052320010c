//! Implements the vectors as plain arrays, which serve on any processor.

use super::lanes::{Bits, LaneSet, Lanes, partitions};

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
            fn partitioned(self, first: LaneSet) -> Self {
                static ORDERS: [[u8; $count]; 256] = partitions(1);
                let order = &ORDERS[usize::from(first as u8)];
                std::array::from_fn(|lane| self[usize::from(order[lane]) % $count])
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
    fn condensed(vector: impl Fn(usize) -> Self) -> Self {
        std::array::from_fn(|lane| vector(lane).into_iter().fold(0, |any, mask| any | mask))
    }
    #[inline(always)]
    fn empty_sum() -> u64 {
        0
    }
    #[inline(always)]
    fn add_ones_to(self, sum: u64) -> u64 {
        sum + u64::from(self.map(u32::count_ones).iter().sum::<u32>())
    }
    #[inline(always)]
    fn total(sum: u64) -> u64 {
        sum
    }
}

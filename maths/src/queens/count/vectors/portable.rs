//! Implements the vectors as plain arrays, for targets without WebAssembly's vectors.

use super::{Lanes, Words};

pub type Narrow = [u16; 8];
pub type Wide = [u32; 4];
pub type Bits = [u64; 2];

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
            fn store(self, to: &mut [$mask]) {
                to[..$count].copy_from_slice(&self);
            }
            #[inline(always)]
            unsafe fn store_packed(self, dropped: u8, mut to: *mut $mask) {
                for (lane, mask) in self.into_iter().enumerate() {
                    // SAFETY: `to` advances by at most one for each lane.
                    unsafe {
                        to.write(mask);
                        to = to.add(usize::from(dropped >> lane & 1 == 0));
                    }
                }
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
            fn plus(self, other: Self) -> Self {
                std::array::from_fn(|lane| self[lane].wrapping_add(other[lane]))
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
            fn zeros(vectors: [Self; 2]) -> [u8; 2] {
                vectors
                    .map(|lanes| (0..$count).fold(0, |bits, lane| bits | u8::from(lanes[lane] == 0) << lane))
            }
        }
    };
}

portable!(u16, 8);
portable!(u32, 4);

impl Words for Bits {
    #[inline(always)]
    fn splat(word: u64) -> Self {
        [word; 2]
    }
    #[inline(always)]
    fn load(words: &[u64; 2]) -> Self {
        *words
    }
    #[inline(always)]
    fn store(self, words: &mut [u64; 2]) {
        *words = self;
    }
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        [self[0] & other[0], self[1] & other[1]]
    }
    #[inline(always)]
    fn or(self, other: Self) -> Self {
        [self[0] | other[0], self[1] | other[1]]
    }
    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        [self[0] ^ other[0], self[1] ^ other[1]]
    }
    #[inline(always)]
    fn shifted_up(self, by: u32) -> Self {
        [self[0] << by, self[1] << by]
    }
    #[inline(always)]
    fn shifted_down(self, by: u32) -> Self {
        [self[0] >> by, self[1] >> by]
    }
    #[inline(always)]
    fn has_any(self) -> bool {
        self[0] | self[1] != 0
    }
}

//! Implements the vectors with WebAssembly's 128-bit instructions.

use super::{Lanes, Words};
use core::arch::wasm32::*;

/// Returns, for each set of dropped lanes, the byte order that moves the other lanes to the front.
const fn packings<const SETS: usize>(lane_bytes: usize) -> [[u8; 16]; SETS] {
    let (mut table, mut dropped) = ([[0; 16]; SETS], 0);
    while dropped < SETS {
        let (mut from, mut to) = (0, 0);
        while from < 16 {
            table[dropped][to] = from as u8;
            to += !dropped >> (from / lane_bytes) & 1;
            from += 1;
        }
        dropped += 1;
    }
    table
}

macro_rules! lanes {
    ($name:ident, $mask:ty, $splat:ident, $add:ident, $min:ident, $neg:ident, $shl:ident, $shr:ident, $zeros:ident) => {
        #[derive(Clone, Copy)]
        pub struct $name(v128);

        impl Lanes for $name {
            type Mask = $mask;
            const COUNT: usize = 16 / size_of::<$mask>();

            fn mask(bits: u32) -> $mask {
                bits as $mask
            }
            #[inline(always)]
            fn splat(bits: u32) -> Self {
                Self($splat(bits as $mask))
            }
            #[inline(always)]
            unsafe fn load(from: *const $mask) -> Self {
                // SAFETY: the caller vouches for the length, and this load needs no alignment.
                Self(unsafe { v128_load(from.cast()) })
            }
            #[inline(always)]
            fn store(self, to: &mut [$mask]) {
                // SAFETY: the slice is one vector long, and this store needs no alignment.
                unsafe { v128_store(to[..Self::COUNT].as_mut_ptr().cast(), self.0) }
            }
            #[inline(always)]
            unsafe fn store_packed(self, dropped: u8, to: *mut $mask) {
                static PACKINGS: [[u8; 16]; 256] = packings(size_of::<$mask>());
                // SAFETY: as above; and an entry of the table is one vector long.
                unsafe {
                    v128_store(
                        to.cast(),
                        u8x16_swizzle(self.0, v128_load(PACKINGS[usize::from(dropped)].as_ptr().cast())),
                    )
                }
            }
            #[inline(always)]
            fn and(self, other: Self) -> Self {
                Self(v128_and(self.0, other.0))
            }
            #[inline(always)]
            fn and_not(self, other: Self) -> Self {
                Self(v128_andnot(self.0, other.0))
            }
            #[inline(always)]
            fn or(self, other: Self) -> Self {
                Self(v128_or(self.0, other.0))
            }
            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                Self($add(self.0, other.0))
            }
            #[inline(always)]
            fn min(self, other: Self) -> Self {
                Self($min(self.0, other.0))
            }
            #[inline(always)]
            fn negated(self) -> Self {
                Self($neg(self.0))
            }
            #[inline(always)]
            fn shifted_up(self, by: u32) -> Self {
                Self($shl(self.0, by))
            }
            #[inline(always)]
            fn shifted_down(self, by: u32) -> Self {
                Self($shr(self.0, by))
            }
            #[inline(always)]
            fn zeros([a, b]: [Self; 2]) -> [u8; 2] {
                $zeros(a.0, b.0)
            }
        }
    };
}

/// Returns, for each of two vectors, a bit for each 16-bit lane that is zero.
///
/// It avoids `u16x8_bitmask`: V8 gives that a false dependency, which chains each round of the loop to the
/// last.
#[inline(always)]
fn narrow_zeros(a: v128, b: v128) -> [u8; 2] {
    u8x16_bitmask(i8x16_narrow_i16x8(u16x8_eq(a, u16x8_splat(0)), u16x8_eq(b, u16x8_splat(0)))).to_le_bytes()
}

#[inline(always)]
fn wide_zeros(a: v128, b: v128) -> [u8; 2] {
    [u32x4_bitmask(u32x4_eq(a, u32x4_splat(0))), u32x4_bitmask(u32x4_eq(b, u32x4_splat(0)))]
}

lanes!(Narrow, u16, u16x8_splat, u16x8_add, u16x8_min, i16x8_neg, u16x8_shl, u16x8_shr, narrow_zeros);
lanes!(Wide, u32, u32x4_splat, u32x4_add, u32x4_min, i32x4_neg, u32x4_shl, u32x4_shr, wide_zeros);

/// Holds two 64-bit words in one vector.
#[derive(Clone, Copy)]
pub struct Bits(v128);

impl Words for Bits {
    #[inline(always)]
    fn splat(word: u64) -> Self {
        Self(u64x2_splat(word))
    }
    #[inline(always)]
    fn load(words: &[u64; 2]) -> Self {
        // SAFETY: two words are one vector long, and this load needs no alignment.
        Self(unsafe { v128_load(words.as_ptr().cast()) })
    }
    #[inline(always)]
    fn store(self, words: &mut [u64; 2]) {
        // SAFETY: as for the load.
        unsafe { v128_store(words.as_mut_ptr().cast(), self.0) }
    }
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self(v128_and(self.0, other.0))
    }
    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self(v128_or(self.0, other.0))
    }
    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self(v128_xor(self.0, other.0))
    }
    #[inline(always)]
    fn shifted_up(self, by: u32) -> Self {
        Self(u64x2_shl(self.0, by))
    }
    #[inline(always)]
    fn shifted_down(self, by: u32) -> Self {
        Self(u64x2_shr(self.0, by))
    }
    #[inline(always)]
    fn has_any(self) -> bool {
        v128_any_true(self.0)
    }
}

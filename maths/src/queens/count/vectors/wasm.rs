//! Implements the vectors with WebAssembly's 128-bit instructions.

use super::lanes::{Bits, LaneSet, Lanes};
use super::shuffles::{partitions, store_at_both_ends};
use core::arch::wasm32::*;

macro_rules! lanes {
    ($name:ident, $mask:ty, $splat:ident, $add:ident, $min:ident, $neg:ident, $shl:ident, $shr:ident, $zeros:ident) => {
        #[derive(Clone, Copy)]
        pub struct $name(v128);

        impl $name {
            /// Moves the lanes that `first` has a bit for to the front, and the others behind them.
            #[inline(always)]
            fn partitioned(self, first: LaneSet) -> Self {
                static ORDERS: [[u8; 16]; 256] = partitions(size_of::<$mask>());
                // SAFETY: an entry of the table is one vector long.
                Self(u8x16_swizzle(self.0, unsafe {
                    v128_load(ORDERS[usize::from(first as u8)].as_ptr().cast())
                }))
            }
        }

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
            unsafe fn write(self, to: *mut $mask) {
                // SAFETY: as for the load.
                unsafe { v128_store(to.cast(), self.0) }
            }
            #[inline(always)]
            unsafe fn write_packed(self, kept: LaneSet, to: *mut Self::Mask) -> usize {
                // SAFETY: as for the load.
                unsafe { self.partitioned(kept).write(to) };
                kept.count_ones() as usize
            }
            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                Self($add(self.0, other.0))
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
            fn xor(self, other: Self) -> Self {
                Self(v128_xor(self.0, other.0))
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
            fn zeros([a, b]: [Self; 2]) -> [LaneSet; 2] {
                let [a, b] = $zeros(a.0, b.0);
                [a.into(), b.into()]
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

impl Bits for Wide {
    type Sum = u64;

    #[inline(always)]
    fn store_partitioned(self, first: LaneSet, gap: &mut [u32]) -> usize {
        store_at_both_ends(self.partitioned(first), first, gap)
    }
    /// Narrowing saturates, so it keeps a lane that is not zero from becoming so. Two rounds leave a lane for each vector.
    #[inline(always)]
    fn condensed(vector: impl Fn(usize) -> Self) -> Self {
        let mut vectors = [u32x4_splat(0); 4];
        for (lane, place) in vectors.iter_mut().enumerate() {
            // Without a volatile write between them, the compiler puts the loads of all four vectors first. A browser
            // keeps that order, and runs out of registers.
            // SAFETY: a reference is valid for a write.
            unsafe { std::ptr::write_volatile(place, vector(lane).0) };
        }
        let [a, b, c, d] = vectors;
        Self(i8x16_narrow_i16x8(i8x16_narrow_i16x8(a, b), i8x16_narrow_i16x8(c, d)))
    }
    #[inline(always)]
    fn empty_sum() -> u64 {
        0
    }
    #[inline(always)]
    fn add_ones_to(self, sum: u64) -> u64 {
        let words = [u64x2_extract_lane::<0>(self.0), u64x2_extract_lane::<1>(self.0)];
        sum + u64::from(words[0].count_ones()) + u64::from(words[1].count_ones())
    }
    #[inline(always)]
    fn total(sum: u64) -> u64 {
        sum
    }
}

//! Implements the vectors with AVX-512: sixteen lanes of 32 bits, or sixteen of 16 in half a register.
//!
//! The types are only for the copy that [`vectorised!`](super::vectorised) runs on a processor with AVX-512. That is
//! what makes each instruction here safe.

use super::lanes::{Bits, LaneSet, Lanes, instructions};
use super::shuffles::store_at_both_ends;
use core::arch::x86_64::*;

#[derive(Clone, Copy)]
pub struct Narrow(__m256i);

#[derive(Clone, Copy)]
pub struct Wide(__m512i);

impl Lanes for Narrow {
    type Mask = u16;
    const COUNT: usize = 16;

    fn mask(bits: u32) -> u16 {
        bits as u16
    }
    #[inline(always)]
    unsafe fn load(from: *const u16) -> Self {
        // SAFETY: the caller vouches for the length, and this load needs no alignment.
        Self(unsafe { _mm256_loadu_si256(from.cast()) })
    }
    #[inline(always)]
    unsafe fn write(self, to: *mut u16) {
        // SAFETY: as for the load.
        unsafe { _mm256_storeu_si256(to.cast(), self.0) }
    }
    #[inline(always)]
    unsafe fn write_packed(self, kept: LaneSet, to: *mut Self::Mask) -> usize {
        // SAFETY: as for the load.
        unsafe { Self(_mm256_mask_compress_epi16(self.0, kept, self.0)).write(to) };
        kept.count_ones() as usize
    }
    #[inline(always)]
    fn zeros([a, b]: [Self; 2]) -> [LaneSet; 2] {
        [a.zero_lanes(), b.zero_lanes()]
    }
    instructions! {
        fn splat(bits: u32) -> Self { Self(_mm256_set1_epi16(bits as i16)) }
        fn plus(self, other: Self) -> Self { Self(_mm256_add_epi16(self.0, other.0)) }
        fn and(self, other: Self) -> Self { Self(_mm256_and_si256(self.0, other.0)) }
        fn and_not(self, other: Self) -> Self { Self(_mm256_andnot_si256(other.0, self.0)) }
        fn or(self, other: Self) -> Self { Self(_mm256_or_si256(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(_mm256_xor_si256(self.0, other.0)) }
        fn min(self, other: Self) -> Self { Self(_mm256_min_epu16(self.0, other.0)) }
        fn negated(self) -> Self { Self(_mm256_sub_epi16(_mm256_setzero_si256(), self.0)) }
        fn shifted_up(self, by: u32) -> Self { Self(_mm256_sll_epi16(self.0, _mm_cvtsi32_si128(by as i32))) }
        fn shifted_down(self, by: u32) -> Self { Self(_mm256_srl_epi16(self.0, _mm_cvtsi32_si128(by as i32))) }
        fn zero_lanes(self) -> LaneSet { _mm256_testn_epi16_mask(self.0, self.0) }
    }
}

impl Lanes for Wide {
    type Mask = u32;
    const COUNT: usize = 16;

    fn mask(bits: u32) -> u32 {
        bits
    }
    #[inline(always)]
    unsafe fn load(from: *const u32) -> Self {
        // SAFETY: the caller vouches for the length, and this load needs no alignment.
        Self(unsafe { _mm512_loadu_si512(from.cast()) })
    }
    #[inline(always)]
    unsafe fn write(self, to: *mut u32) {
        // SAFETY: as for the load.
        unsafe { _mm512_storeu_si512(to.cast(), self.0) }
    }
    #[inline(always)]
    unsafe fn write_packed(self, kept: LaneSet, to: *mut Self::Mask) -> usize {
        // SAFETY: as for the load.
        unsafe { self.packed(kept).write(to) };
        kept.count_ones() as usize
    }
    #[inline(always)]
    fn zeros([a, b]: [Self; 2]) -> [LaneSet; 2] {
        [a.zero_lanes(), b.zero_lanes()]
    }
    instructions! {
        fn splat(bits: u32) -> Self { Self(_mm512_set1_epi32(bits as i32)) }
        fn plus(self, other: Self) -> Self { Self(_mm512_add_epi32(self.0, other.0)) }
        fn and(self, other: Self) -> Self { Self(_mm512_and_si512(self.0, other.0)) }
        fn and_not(self, other: Self) -> Self { Self(_mm512_andnot_si512(other.0, self.0)) }
        fn or(self, other: Self) -> Self { Self(_mm512_or_si512(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(_mm512_xor_si512(self.0, other.0)) }
        fn min(self, other: Self) -> Self { Self(_mm512_min_epu32(self.0, other.0)) }
        fn negated(self) -> Self { Self(_mm512_sub_epi32(_mm512_setzero_si512(), self.0)) }
        fn shifted_up(self, by: u32) -> Self { Self(_mm512_sll_epi32(self.0, _mm_cvtsi32_si128(by as i32))) }
        fn shifted_down(self, by: u32) -> Self { Self(_mm512_srl_epi32(self.0, _mm_cvtsi32_si128(by as i32))) }
        fn zero_lanes(self) -> LaneSet { _mm512_testn_epi32_mask(self.0, self.0) }
    }
}

impl Bits for Wide {
    /// Eight counts of 64 bits.
    type Sum = __m512i;

    #[inline(always)]
    fn store_partitioned(self, first: LaneSet, gap: &mut [u32]) -> usize {
        store_at_both_ends(self.partitioned(first), first, gap)
    }
    instructions! {
        /// Packing saturates, so it keeps a lane that is not zero from becoming so. Two rounds of it leave four lanes
        /// for each vector, one in each quarter of a register. Two more rounds merge the quarters.
        fn condensed(vector: impl Fn(usize) -> Self) -> Self {
            let mut fours = [_mm512_setzero_si512(); 4];
            for (four, first) in fours.iter_mut().zip([0, 4, 8, 12]) {
                *four = _mm512_packs_epi16(
                    _mm512_packs_epi32(vector(first).0, vector(first + 1).0),
                    _mm512_packs_epi32(vector(first + 2).0, vector(first + 3).0),
                );
            }
            let [a, b, c, d] = fours.map(Self);
            a.merged_quarters(b).merged_quarters(c.merged_quarters(d))
        }
        fn empty_sum() -> __m512i { _mm512_setzero_si512() }
        fn add_ones_to(self, sum: __m512i) -> __m512i { _mm512_add_epi64(sum, _mm512_popcnt_epi64(self.0)) }
        fn total(sum: __m512i) -> u64 { _mm512_reduce_add_epi64(sum) as u64 }
    }
}

impl Wide {
    instructions! {
        /// Moves the lanes that `kept` has a bit for to the front. Compressing straight into memory is slow on Zen 4.
        fn packed(self, kept: LaneSet) -> Self { Self(_mm512_mask_compress_epi32(self.0, kept, self.0)) }
        /// Moves the lanes that `first` has a bit for to the front, and the others behind them.
        fn partitioned(self, first: LaneSet) -> Self {
            let behind = (u32::MAX << first.count_ones()) as LaneSet;
            Self(_mm512_mask_expand_epi32(self.packed(first).0, behind, self.packed(!first).0))
        }
        /// Makes the quarters `a|b c|d e|f g|h` of `a b c d` and `e f g h`.
        fn merged_quarters(self, other: Self) -> Self {
            let even = _mm512_shuffle_i32x4::<0b10_00_10_00>(self.0, other.0);
            let odd = _mm512_shuffle_i32x4::<0b11_01_11_01>(self.0, other.0);
            Self(_mm512_or_si512(even, odd))
        }
    }
}

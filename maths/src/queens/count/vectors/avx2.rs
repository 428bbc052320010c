//! Implements the vectors with AVX2: eight lanes of 32 bits, or eight of 16 in half a register.
//!
//! The types are only for the copy that [`vectorised!`](super::vectorised) runs on a processor with AVX2. That is
//! what makes each instruction here safe.

use super::lanes::{Bits, LaneSet, Lanes, instructions};
use super::shuffles::{partitions, store_at_both_ends};
use core::arch::x86_64::*;

#[derive(Clone, Copy)]
pub struct Narrow(__m128i);

#[derive(Clone, Copy)]
pub struct Wide(__m256i);

impl Narrow {
    instructions! {
        /// Moves the lanes that `first` has a bit for to the front, and the others behind them.
        fn partitioned(self, first: LaneSet) -> Self {
            static ORDERS: [[u8; 16]; 256] = partitions(size_of::<u16>());
            Self(_mm_shuffle_epi8(self.0, _mm_loadu_si128(ORDERS[usize::from(first as u8)].as_ptr().cast())))
        }
    }
}

impl Lanes for Narrow {
    type Mask = u16;
    const COUNT: usize = 8;

    fn mask(bits: u32) -> u16 {
        bits as u16
    }
    #[inline(always)]
    unsafe fn load(from: *const u16) -> Self {
        // SAFETY: the caller vouches for the length, and this load needs no alignment.
        Self(unsafe { _mm_loadu_si128(from.cast()) })
    }
    #[inline(always)]
    unsafe fn write(self, to: *mut u16) {
        // SAFETY: as for the load.
        unsafe { _mm_storeu_si128(to.cast(), self.0) }
    }
    #[inline(always)]
    unsafe fn write_packed(self, kept: LaneSet, to: *mut Self::Mask) -> usize {
        // SAFETY: as for the load.
        unsafe { self.partitioned(kept).write(to) };
        kept.count_ones() as usize
    }
    instructions! {
        fn splat(bits: u32) -> Self { Self(_mm_set1_epi16(bits as i16)) }
        fn plus(self, other: Self) -> Self { Self(_mm_add_epi16(self.0, other.0)) }
        fn and(self, other: Self) -> Self { Self(_mm_and_si128(self.0, other.0)) }
        fn and_not(self, other: Self) -> Self { Self(_mm_andnot_si128(other.0, self.0)) }
        fn or(self, other: Self) -> Self { Self(_mm_or_si128(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(_mm_xor_si128(self.0, other.0)) }
        fn min(self, other: Self) -> Self { Self(_mm_min_epu16(self.0, other.0)) }
        fn negated(self) -> Self { Self(_mm_sub_epi16(_mm_setzero_si128(), self.0)) }
        fn shifted_up(self, by: u32) -> Self { Self(_mm_sll_epi16(self.0, _mm_cvtsi32_si128(by as i32))) }
        fn shifted_down(self, by: u32) -> Self { Self(_mm_srl_epi16(self.0, _mm_cvtsi32_si128(by as i32))) }
        fn zeros([a, b]: [Self; 2]) -> [LaneSet; 2] {
            let zero = _mm_setzero_si128();
            let bytes = _mm_packs_epi16(_mm_cmpeq_epi16(a.0, zero), _mm_cmpeq_epi16(b.0, zero));
            (_mm_movemask_epi8(bytes) as u16).to_le_bytes().map(LaneSet::from)
        }
    }
}

impl Wide {
    instructions! {
        /// Moves the lanes that `first` has a bit for to the front, and the others behind them.
        fn partitioned(self, first: LaneSet) -> Self {
            // A byte for each lane keeps the table at 2 kB, beside the join's own tables in the nearest cache.
            static ORDERS: [[u8; 8]; 256] = partitions(1);
            let order = _mm256_cvtepu8_epi32(_mm_loadl_epi64(ORDERS[usize::from(first as u8)].as_ptr().cast()));
            Self(_mm256_permutevar8x32_epi32(self.0, order))
        }
    }
}

impl Lanes for Wide {
    type Mask = u32;
    const COUNT: usize = 8;

    fn mask(bits: u32) -> u32 {
        bits
    }
    #[inline(always)]
    unsafe fn load(from: *const u32) -> Self {
        // SAFETY: the caller vouches for the length, and this load needs no alignment.
        Self(unsafe { _mm256_loadu_si256(from.cast()) })
    }
    #[inline(always)]
    unsafe fn write(self, to: *mut u32) {
        // SAFETY: as for the load.
        unsafe { _mm256_storeu_si256(to.cast(), self.0) }
    }
    #[inline(always)]
    unsafe fn write_packed(self, kept: LaneSet, to: *mut Self::Mask) -> usize {
        // SAFETY: as for the load.
        unsafe { self.partitioned(kept).write(to) };
        kept.count_ones() as usize
    }
    #[inline(always)]
    fn zeros([a, b]: [Self; 2]) -> [LaneSet; 2] {
        [a.zero_lanes(), b.zero_lanes()]
    }
    instructions! {
        fn splat(bits: u32) -> Self { Self(_mm256_set1_epi32(bits as i32)) }
        fn plus(self, other: Self) -> Self { Self(_mm256_add_epi32(self.0, other.0)) }
        fn and(self, other: Self) -> Self { Self(_mm256_and_si256(self.0, other.0)) }
        fn and_not(self, other: Self) -> Self { Self(_mm256_andnot_si256(other.0, self.0)) }
        fn or(self, other: Self) -> Self { Self(_mm256_or_si256(self.0, other.0)) }
        fn xor(self, other: Self) -> Self { Self(_mm256_xor_si256(self.0, other.0)) }
        fn min(self, other: Self) -> Self { Self(_mm256_min_epu32(self.0, other.0)) }
        fn negated(self) -> Self { Self(_mm256_sub_epi32(_mm256_setzero_si256(), self.0)) }
        fn shifted_up(self, by: u32) -> Self { Self(_mm256_sll_epi32(self.0, _mm_cvtsi32_si128(by as i32))) }
        fn shifted_down(self, by: u32) -> Self { Self(_mm256_srl_epi32(self.0, _mm_cvtsi32_si128(by as i32))) }
        fn zero_lanes(self) -> LaneSet {
            _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(self.0, _mm256_setzero_si256()))) as LaneSet
        }
    }
}

impl Bits for Wide {
    /// Four counts of 64 bits.
    type Sum = __m256i;

    #[inline(always)]
    fn store_partitioned(self, first: LaneSet, gap: &mut [u32]) -> usize {
        store_at_both_ends(self.partitioned(first), first, gap)
    }
    instructions! {
        /// Packing saturates, so it keeps a lane that is not zero from becoming so. Two rounds of it leave two lanes
        /// for each vector, one in each half of a register.
        fn condensed(vector: impl Fn(usize) -> Self) -> Self {
            let lower = _mm256_packs_epi16(
                _mm256_packs_epi32(vector(0).0, vector(1).0),
                _mm256_packs_epi32(vector(2).0, vector(3).0),
            );
            let upper = _mm256_packs_epi16(
                _mm256_packs_epi32(vector(4).0, vector(5).0),
                _mm256_packs_epi32(vector(6).0, vector(7).0),
            );
            let crossed = _mm256_permute2x128_si256::<0x21>(lower, upper);
            Self(_mm256_or_si256(_mm256_blend_epi32::<0xf0>(lower, upper), crossed))
        }
        fn empty_sum() -> __m256i { _mm256_setzero_si256() }
        /// Looks up the bits of each half byte in a table of 16, and adds up each eight bytes.
        fn add_ones_to(self, sum: __m256i) -> __m256i {
            let table = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
            let half_byte = _mm256_set1_epi8(0x0f);
            let low = _mm256_shuffle_epi8(table, _mm256_and_si256(self.0, half_byte));
            let high = _mm256_shuffle_epi8(table, _mm256_and_si256(_mm256_srli_epi16::<4>(self.0), half_byte));
            _mm256_add_epi64(sum, _mm256_sad_epu8(_mm256_add_epi8(low, high), _mm256_setzero_si256()))
        }
        fn total(sum: __m256i) -> u64 { std::mem::transmute::<__m256i, [u64; 4]>(sum).iter().sum() }
    }
}

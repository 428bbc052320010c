//! Defines the operations on vectors of bitmasks.
//!
//! Each search is written once over these traits. The release build optimises for size at its end, so in
//! WebAssembly nothing becomes a vector instruction unless it is spelt out as one.

/// Holds a bitmask in each lane of a vector. The methods that take pointers read or write [`Self::COUNT`]
/// masks there.
pub trait Lanes: Copy {
    type Mask: Copy + Default;
    const COUNT: usize;

    /// Converts bits to a mask, cutting off those that a lane has no room for.
    fn mask(bits: u32) -> Self::Mask;
    fn splat(bits: u32) -> Self;
    /// Reads a vector from memory.
    ///
    /// # Safety
    /// `from` must be valid for a whole vector.
    unsafe fn load(from: *const Self::Mask) -> Self;
    /// Reads a vector from the start of a slice, and panics if that has too few masks.
    #[inline(always)]
    fn from_slice(masks: &[Self::Mask]) -> Self {
        // SAFETY: the slice is one vector long.
        unsafe { Self::load(masks[..Self::COUNT].as_ptr()) }
    }
    /// Writes the vector to the start of a slice, and panics if that has too little room.
    fn store(self, to: &mut [Self::Mask]);
    /// Writes the lanes that `dropped` does not name side by side, and arbitrary masks after them.
    ///
    /// # Safety
    /// `to` must be valid for a whole vector.
    unsafe fn store_packed(self, dropped: u8, to: *mut Self::Mask);
    fn and(self, other: Self) -> Self;
    fn and_not(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    /// Adds lane by lane, wrapping on overflow.
    fn plus(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn negated(self) -> Self;
    fn shifted_up(self, by: u32) -> Self;
    fn shifted_down(self, by: u32) -> Self;
    /// Returns, for each of two vectors, a bit for each lane that is zero.
    fn zeros(vectors: [Self; 2]) -> [u8; 2];
}

/// Holds 128 bits, which are shifted as two separate words.
pub trait Words: Copy {
    fn splat(word: u64) -> Self;
    fn load(words: &[u64; 2]) -> Self;
    fn store(self, words: &mut [u64; 2]);
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    fn shifted_up(self, by: u32) -> Self;
    fn shifted_down(self, by: u32) -> Self;
    fn has_any(self) -> bool;
}

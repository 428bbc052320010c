//! Vectors of bitmasks. Each search is written once over this trait.

/// The methods that take pointers read or write [`Self::COUNT`] masks there.
pub trait Lanes: Copy {
    type Mask: Copy + Default;
    const COUNT: usize;

    /// Cuts off the bits that a lane has no room for.
    fn mask(bits: u32) -> Self::Mask;
    fn splat(bits: u32) -> Self;
    /// # Safety
    /// `from` must be valid for a whole vector.
    unsafe fn load(from: *const Self::Mask) -> Self;
    /// # Panics
    /// Unless there are masks for two vectors.
    #[inline(always)]
    fn load_two(masks: &[Self::Mask]) -> [Self; 2] {
        let (low, high) = masks[..2 * Self::COUNT].split_at(Self::COUNT);
        // SAFETY: both slices are one vector long.
        unsafe { [Self::load(low.as_ptr()), Self::load(high.as_ptr())] }
    }
    /// Writes the lanes that `dropped` does not name side by side, and anything after them.
    ///
    /// # Safety
    /// `to` must be valid for a whole vector.
    unsafe fn store_packed(self, dropped: u8, to: *mut Self::Mask);
    fn and(self, other: Self) -> Self;
    fn and_not(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn negated(self) -> Self;
    fn shifted_up(self, by: u32) -> Self;
    fn shifted_down(self, by: u32) -> Self;
    /// For each of two vectors, a bit for each lane that is zero.
    fn zeros(vectors: [Self; 2]) -> [u8; 2];
}

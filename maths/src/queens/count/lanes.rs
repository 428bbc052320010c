//! Vectors of bitmasks. The kernel is written once over this trait.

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

/// Plain arrays, for targets without WebAssembly's vectors.
macro_rules! portable {
    ($mask:ty, $count:literal) => {
        impl Lanes for [$mask; $count] {
            type Mask = $mask;
            const COUNT: usize = $count;

            fn mask(bits: u32) -> $mask {
                bits as $mask
            }
            fn splat(bits: u32) -> Self {
                [bits as $mask; $count]
            }
            unsafe fn load(from: *const $mask) -> Self {
                // SAFETY: the caller vouches for the length, and an array is aligned like its items.
                unsafe { from.cast::<Self>().read() }
            }
            unsafe fn store_packed(self, dropped: u8, mut to: *mut $mask) {
                for (lane, mask) in self.into_iter().enumerate() {
                    // SAFETY: `to` advances by at most one for each lane.
                    unsafe {
                        to.write(mask);
                        to = to.add(usize::from(dropped >> lane & 1 == 0));
                    }
                }
            }
            fn and(self, other: Self) -> Self {
                std::array::from_fn(|lane| self[lane] & other[lane])
            }
            fn and_not(self, other: Self) -> Self {
                std::array::from_fn(|lane| self[lane] & !other[lane])
            }
            fn or(self, other: Self) -> Self {
                std::array::from_fn(|lane| self[lane] | other[lane])
            }
            fn min(self, other: Self) -> Self {
                std::array::from_fn(|lane| self[lane].min(other[lane]))
            }
            fn negated(self) -> Self {
                self.map(<$mask>::wrapping_neg)
            }
            fn shifted_up(self, by: u32) -> Self {
                self.map(|mask| mask << by)
            }
            fn shifted_down(self, by: u32) -> Self {
                self.map(|mask| mask >> by)
            }
            fn zeros(vectors: [Self; 2]) -> [u8; 2] {
                vectors
                    .map(|lanes| (0..$count).fold(0, |bits, lane| bits | u8::from(lanes[lane] == 0) << lane))
            }
        }
    };
}

portable!(u16, 8);
portable!(u32, 4);

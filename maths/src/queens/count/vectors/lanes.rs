//! Defines the operations on vectors of bitmasks.
//!
//! The searches spell each vector instruction out. The page's build optimises for size at its end, and so makes none
//! by itself; and what a compiler makes of a plain loop natively changes with its flags.

/// The most lanes that a vector has.
pub const MOST_LANES: usize = 16;

/// Holds a bit for each lane of a vector.
pub type LaneSet = u16;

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
    /// Writes the vector to memory.
    ///
    /// # Safety
    /// `to` must be valid for a whole vector.
    unsafe fn write(self, to: *mut Self::Mask);
    /// Writes the vector to the start of a slice, and panics if that has too little room.
    #[inline(always)]
    fn store(self, to: &mut [Self::Mask]) {
        // SAFETY: the slice is one vector long.
        unsafe { self.write(to[..Self::COUNT].as_mut_ptr()) }
    }
    /// Writes the lanes that `kept` has a bit for side by side, and returns their number. What follows them may be
    /// overwritten too.
    ///
    /// # Safety
    /// `to` must be valid for a whole vector, and `kept` must have no bit beyond the last lane.
    unsafe fn write_packed(self, kept: LaneSet, to: *mut Self::Mask) -> usize;
    fn and(self, other: Self) -> Self;
    fn and_not(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn xor(self, other: Self) -> Self;
    /// Adds lane by lane, wrapping on overflow.
    fn plus(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn negated(self) -> Self;
    fn shifted_up(self, by: u32) -> Self;
    fn shifted_down(self, by: u32) -> Self;
    /// Returns, for each of two vectors, a bit for each lane that is zero.
    fn zeros(vectors: [Self; 2]) -> [LaneSet; 2];
    /// Returns a bit for each lane that is zero.
    #[inline(always)]
    fn zero_lanes(self) -> LaneSet {
        Self::zeros([self; 2])[0]
    }
    /// Returns a bit for each lane that lies within a list, if `left` masks are left of it.
    #[inline(always)]
    fn present(left: usize) -> LaneSet {
        !(u32::MAX << left.min(Self::COUNT)) as LaneSet
    }
}

/// Treats a whole vector as one set of bits.
pub trait Bits: Lanes<Mask = u32> {
    /// Holds a running count of bits, in whichever form is cheapest to add to.
    type Sum: Copy;

    /// Writes the lanes that `first` has a bit for to the start of a gap, and returns their number. The others go to its
    /// end, and what lies between may be overwritten. The gap must be a whole number of vectors long.
    fn store_partitioned(self, first: LaneSet, gap: &mut [u32]) -> usize;
    /// Makes a vector for each lane, and returns one whose lane is zero just if that whole vector is.
    fn condensed(vector: impl Fn(usize) -> Self) -> Self;
    fn empty_sum() -> Self::Sum;
    /// Adds the number of set bits to a sum.
    fn add_ones_to(self, sum: Self::Sum) -> Self::Sum;
    fn total(sum: Self::Sum) -> u64;
}

/// Defines each method as its instructions.
#[cfg(target_arch = "x86_64")]
macro_rules! instructions {
    ($($(#[$attribute:meta])* fn $name:ident $arguments:tt $(-> $output:ty)? $body:block)*) => {$(
        $(#[$attribute])*
        #[inline(always)]
        // SAFETY: see the top of the module that uses this. An entry of a table has as many bytes as are read from it.
        fn $name $arguments $(-> $output)? { unsafe { $body } }
    )*};
}

#[cfg(target_arch = "x86_64")]
pub(super) use instructions;

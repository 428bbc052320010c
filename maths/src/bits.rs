//! Treats the bits of a mask as a set of small numbers.

/// Returns the indices of the set bits, from the lowest.
#[inline(always)]
pub fn set_bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut rest: u64 = mask.into();
    std::iter::from_fn(move || {
        let place = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
        rest &= rest - 1;
        Some(place)
    })
}

/// Returns a mask with the lowest `count` bits set. `count` must be at most 32.
pub(crate) fn lowest_bits(count: usize) -> u32 {
    ((1u64 << count) - 1) as u32
}

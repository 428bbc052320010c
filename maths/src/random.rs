//! Draws random numbers from a seed.

/// Draws numbers by SplitMix64. It is written out because links name boards by their seeds, and no library
/// promises the same numbers for ever.
pub struct Random(pub u64);

impl Random {
    /// Returns a random number below `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((((mixed ^ mixed >> 31) >> 32) * bound as u64) >> 32) as usize
    }

    pub fn shuffled<T>(&mut self, items: impl Iterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.collect();
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
        items
    }
}

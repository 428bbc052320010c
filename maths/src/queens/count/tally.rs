//! Adds up the solutions that a count finds.

use std::iter::Sum;
use std::ops::AddAssign;

/// Holds the number of solutions, and of those that a rotation leaves unchanged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tally {
    pub all: u64,
    /// The number of solutions that a rotation by 180° leaves unchanged. It includes `quarter_turn`.
    pub half_turn: u64,
    /// The number of solutions that a rotation by 90° leaves unchanged.
    pub quarter_turn: u64,
}

impl Tally {
    /// Returns the number of fundamental solutions, by Burnside's lemma. The tally must be complete.
    ///
    /// Only for n = 1 do the four reflections leave a solution unchanged.
    pub fn fundamental(self, n: usize) -> u64 {
        (self.all + self.half_turn + 2 * self.quarter_turn + if n == 1 { 4 * self.all } else { 0 }) / 8
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.all += other.all;
        self.half_turn += other.half_turn;
        self.quarter_turn += other.quarter_turn;
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        let mut sum = Self::default();
        tallies.for_each(|tally| sum += tally);
        sum
    }
}

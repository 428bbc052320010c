//! Gives each item of a count a code, whose digits say what is to be counted.
//!
//! Neighbouring codes cost about the same, and distant ones do not. So item `i` has the code `i * stride % count`.
//! Then any run of items takes about as long as any other: the share of items done is the share of the work done.

use std::ops::Range;

/// The stride in thousandths of the count. The golden section, 0.618, spreads the codes most evenly.
pub const STRIDE_PER_MILLE: u64 = 618;

/// Maps the items below `count` one to one onto the codes below `count`.
#[derive(Clone, Copy, Debug)]
pub struct Scramble {
    pub count: u64,
    /// The distance between the codes of neighbouring items. It has no factor in common with the count, so it
    /// meets every code once.
    pub stride: u64,
}

fn greatest_common_divisor(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

impl Scramble {
    pub fn new(count: u64) -> Self {
        let mut stride = (u128::from(count) * u128::from(STRIDE_PER_MILLE) / 1000) as u64;
        while greatest_common_divisor(stride, count) != 1 {
            stride += 1;
        }
        Self { count, stride }
    }

    /// Returns the code of each of these items.
    pub fn codes(self, items: Range<u64>) -> impl Iterator<Item = u64> {
        let Self { count, stride } = self;
        let mut next = (u128::from(items.start) * u128::from(stride) % u128::from(count)) as u64;
        items.map(move |_| {
            let code = next;
            next = (code + stride) % count;
            code
        })
    }
}

/// Holds what is left of a code, as its digits are taken off from the lowest.
pub struct Digits(pub u64);

impl Digits {
    /// Removes the lowest digit in this base, and returns it.
    pub fn take(&mut self, base: u32) -> u32 {
        let digit = self.0 % u64::from(base);
        self.0 /= u64::from(base);
        digit as u32
    }
}

//! Chooses among the *borders*, the ways to put queens on the board's four outer lines. Of the up to eight
//! borders that are rotations and reflections of each other, only one is searched.

use super::Queen;

const SYMMETRIES: u64 = 8;

/// Holds the columns of the top and bottom queens, and the rows of the left and right ones. A queen in a
/// corner is named twice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Border {
    pub top: u32,
    pub bottom: u32,
    pub left: u32,
    pub right: u32,
}

impl Border {
    pub fn queens(self, n: u32) -> [Queen; 4] {
        [
            Queen { row: 0, column: self.top },
            Queen { row: n - 1, column: self.bottom },
            Queen { row: self.left, column: 0 },
            Queen { row: self.right, column: n - 1 },
        ]
    }

    /// Returns how many borders this one stands for, or `None` if another stands for it.
    pub fn weight(self, n: u32) -> Option<u64> {
        let own_rank = self.rank(n);
        let mut image = self;
        let mut equal_images = 0;
        // The two reflections, applied alternately, go through all eight symmetries.
        for step in 0..SYMMETRIES {
            image = if step % 2 == 0 { image.reflected_left_right(n) } else { image.transposed() };
            if image.rank(n) < own_rank {
                return None;
            }
            equal_images += u64::from(image == self);
        }
        Some(SYMMETRIES / equal_images)
    }

    fn reflected_left_right(self, n: u32) -> Self {
        Self { top: n - 1 - self.top, bottom: n - 1 - self.bottom, left: self.right, right: self.left }
    }

    fn transposed(self) -> Self {
        Self { top: self.left, bottom: self.right, left: self.top, right: self.bottom }
    }

    /// Ranks the border among its rotations and reflections, of which the lowest is searched. The score
    /// favours borders that prune the search early: a top queen near the middle, a bottom queen near a
    /// corner, low queens at the sides.
    fn rank(self, n: u32) -> (i32, u32) {
        let Self { top, bottom, left, right } = self;
        let off_centre = |column: u32| (2 * column).abs_diff(n - 1) as i32;
        let score = off_centre(top) - 2 * off_centre(bottom) - (left + right) as i32;
        let tie_break = top << 24 | bottom << 16 | left << 8 | right;
        (score, tie_break)
    }
}

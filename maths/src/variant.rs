//! Defines the choice between the n-queens problem and the knight's tour.

use crate::board::{Position, Size};
use crate::{knight, queens};

/// Names the variant: queens or knight. The moves of its game are in [`crate::game`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Variant {
    Queens,
    Knight,
}

impl Variant {
    /// Returns the longest side of a board to play on.
    pub fn max_side(self) -> u64 {
        match self {
            Self::Queens => queens::MAX_COMPLETED,
            Self::Knight => knight::MAX_SEARCHED_SIDE,
        }
    }

    /// Returns the number of queens, or of steps, that a solution has on a board without blocked squares.
    pub fn goal(self, size: Size) -> u64 {
        match self {
            Self::Queens => size.rows(),
            Self::Knight => size.area(),
        }
    }

    /// Returns the number of queens, or of steps, that a solution of this position has.
    pub fn goal_of(self, position: &Position) -> u64 {
        match self {
            Self::Queens => self.goal(position.size),
            Self::Knight => self.goal(position.size) - position.blocked.len() as u64,
        }
    }
}

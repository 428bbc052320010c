//! Rotates and reflects the squares of a square board.

use super::Square;

/// Names one of the eight ways to lay a square board onto itself. Rotations are clockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    Identity,
    QuarterTurn,
    HalfTurn,
    ThreeQuarterTurn,
    ReflectLeftRight,
    ReflectTopBottom,
    ReflectRisingDiagonal,
    ReflectFallingDiagonal,
}

impl Symmetry {
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::QuarterTurn,
        Self::HalfTurn,
        Self::ThreeQuarterTurn,
        Self::ReflectLeftRight,
        Self::ReflectTopBottom,
        Self::ReflectRisingDiagonal,
        Self::ReflectFallingDiagonal,
    ];

    /// Returns the square to which the symmetry takes this one, on a board with this side.
    pub fn apply(self, side: u64, Square { column, row }: Square) -> Square {
        let (from_right, from_top) = (side - 1 - column, side - 1 - row);
        match self {
            Self::Identity => Square::new(column, row),
            Self::QuarterTurn => Square::new(row, from_right),
            Self::HalfTurn => Square::new(from_right, from_top),
            Self::ThreeQuarterTurn => Square::new(from_top, column),
            Self::ReflectLeftRight => Square::new(from_right, row),
            Self::ReflectTopBottom => Square::new(column, from_top),
            Self::ReflectRisingDiagonal => Square::new(row, column),
            Self::ReflectFallingDiagonal => Square::new(from_top, from_right),
        }
    }
}

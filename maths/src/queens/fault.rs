//! Finds what breaks the rules in a position of queens.

use super::{AttackLine, Verifier, attack};
use crate::board::{Position, Square};

/// Says how a queen breaks the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Fault {
    /// Two queens attack each other. The one that was played earlier comes first.
    Clash(Square, Square, AttackLine),
    Twice(Square),
    OnBlockedSquare(Square),
}

impl Fault {
    /// Returns the first fault, in time linear in the number of queens.
    pub fn find(Position { size, pieces, blocked }: &Position) -> Option<Self> {
        let mut verifier = Verifier::new(size.rows());
        let later = *pieces.iter().find(|&&queen| blocked.contains(&queen) || !verifier.admits(queen))?;
        if blocked.contains(&later) {
            return Some(Self::OnBlockedSquare(later));
        }
        let (earlier, line) = pieces.iter().find_map(|&queen| Some((queen, attack(queen, later)?)))?;
        Some(if earlier == later { Self::Twice(later) } else { Self::Clash(earlier, later, line) })
    }

    /// Returns the squares at fault, the earlier one first. A single square is returned twice.
    pub fn squares(self) -> [Square; 2] {
        match self {
            Self::Clash(earlier, later, _) => [earlier, later],
            Self::Twice(square) | Self::OnBlockedSquare(square) => [square; 2],
        }
    }
}

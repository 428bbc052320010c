//! What breaks the rules in a position.

use super::{AttackLine, Verifier, attack};
use crate::board::{Position, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Fault {
    /// The earlier queen, and the later one.
    Clash(Square, Square, AttackLine),
    Twice(Square),
    OnBlockedSquare(Square),
}

impl Fault {
    /// The first one, in time linear in the queens.
    pub fn find(Position { size, pieces, blocked }: &Position) -> Option<Self> {
        let mut verifier = Verifier::new(size.rows());
        let later = *pieces.iter().find(|&&queen| blocked.contains(&queen) || !verifier.admits(queen))?;
        if blocked.contains(&later) {
            return Some(Self::OnBlockedSquare(later));
        }
        let (earlier, line) = pieces.iter().find_map(|&queen| Some((queen, attack(queen, later)?)))?;
        Some(if earlier == later { Self::Twice(later) } else { Self::Clash(earlier, later, line) })
    }

    pub fn squares(self) -> [Square; 2] {
        match self {
            Self::Clash(earlier, later, _) => [earlier, later],
            Self::Twice(square) | Self::OnBlockedSquare(square) => [square; 2],
        }
    }
}

//! Finds what breaks the rules in a path.

use super::moves::is_move;
use crate::board::{Position, Square};

/// Describes how a path breaks the rules. Its steps count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Fault {
    /// A step is not a knight's move from the one before.
    NoMove { step: u64, from: Square, to: Square },
    /// A step returns to a square that was visited before.
    Revisit { step: u64, square: Square },
    /// A step lands on a hole.
    InHole { step: u64, square: Square },
    /// A grid of step numbers has a number on two squares.
    NumberTwice { number: u64, squares: [Square; 2] },
    /// A grid of step numbers lacks a number. `next` is the square with the next higher one.
    NumberMissing { number: u64, next: Square },
}

impl Fault {
    /// Returns the first fault of a path, in time linear in the size of the board.
    pub fn find(Position { size, pieces, blocked }: &Position) -> Option<Self> {
        let mut is_visited = vec![false; size.area() as usize];
        blocked.iter().for_each(|&hole| is_visited[size.index_of(hole)] = true);
        pieces.iter().enumerate().find_map(|(index, &square)| {
            let (step, from) = (index as u64 + 1, pieces[..index].last().copied());
            if std::mem::replace(&mut is_visited[size.index_of(square)], true) {
                let is_hole = blocked.contains(&square);
                return Some(if is_hole {
                    Self::InHole { step, square }
                } else {
                    Self::Revisit { step, square }
                });
            }
            from.filter(|&from| !is_move(from, square)).map(|from| Self::NoMove { step, from, to: square })
        })
    }

    /// Returns the two squares of the fault, or its one square twice.
    pub fn squares(self) -> [Square; 2] {
        match self {
            Self::NoMove { from, to, .. } => [from, to],
            Self::Revisit { square, .. }
            | Self::InHole { square, .. }
            | Self::NumberMissing { next: square, .. } => [square; 2],
            Self::NumberTwice { squares, .. } => squares,
        }
    }
}

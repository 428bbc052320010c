use super::MOVES;
use std::fmt;

/// The order in which a search tries the eight moves, as indices into [`MOVES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveOrder(pub(crate) [u8; MOVES.len()]);

impl MoveOrder {
    pub const TEXTBOOK: Self = Self([0, 1, 2, 3, 4, 5, 6, 7]);

    /// How far right and up the move in this place goes.
    pub fn jump(self, slot: usize) -> (i64, i64) {
        MOVES[usize::from(self.0[slot])]
    }

    pub fn jumps(self) -> [(i64, i64); MOVES.len()] {
        std::array::from_fn(|slot| self.jump(slot))
    }
}

/// Such as `2,1 2,-1 -2,1 …`.
impl fmt::Display for MoveOrder {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (slot, (right, up)) in self.jumps().into_iter().enumerate() {
            write!(f, "{}{right},{up}", if slot == 0 { "" } else { " " })?;
        }
        Ok(())
    }
}

//! Describes boards: their sizes, squares, positions and symmetries. It knows the rules of no piece.

mod position;
mod size;
mod square;
mod symmetry;

pub use position::Position;
pub use size::Size;
pub use square::{Square, column_name, square_list};
pub use symmetry::Symmetry;

pub const CHESSBOARD_SIDE: u64 = 8;

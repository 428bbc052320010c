//! Proofs that there is no tour.

use super::block::{Block, Failure, Goal};
use super::route::Point;
use super::{Ending, MAX_SIDE};
use crate::board::{Size, Square};

/// Every board that has no tour for want of a general reason is this small: 3 × 8 is the largest.
const SEARCHED_AREA: u64 = 24;
/// From 1 × 1 to 6 × 5, for a closed tour.
const MOST_ADDED_LINES: u64 = 9;

/// Why no tour exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// No moves lead from the start to this square.
    Unreachable(Square),
    /// Every move changes the colour, so a closed tour needs an even number of squares.
    OddArea,
    /// Without its four centre squares, 4 × 4 falls into six parts. Four squares can join only five.
    SplitByCentre,
    /// With an odd number of squares, a tour starts and ends on the colour of the corners.
    WrongColour,
    /// A board of four lines has no closed tour.
    FourLinesClosed,
    /// A tour of a board of four lines starts and ends on the outer two.
    InnerLine,
    /// A complete search found none.
    Exhausted,
}

/// A reason that holds for every start comes before one that holds for this start alone.
pub fn obstacle(size: Size, start: Square, ending: Ending) -> Option<Obstacle> {
    let (is_closed, is_odd) = (ending == Ending::Closed, size.area() % 2 == 1);
    let is_inner = |side: u64, line: u64| side == 4 && matches!(line, 1 | 2);
    let is_ruled_out = |start| size.area() <= SEARCHED_AREA && search_finds_none(size, start, ending);
    if let Some(square) = unreachable_square(size, start) {
        Some(Obstacle::Unreachable(square))
    } else if is_closed && is_odd {
        Some(Obstacle::OddArea)
    } else if is_closed && (size.columns() == 4 || size.rows() == 4) {
        Some(Obstacle::FourLinesClosed)
    } else if size == Size::square(4) {
        Some(Obstacle::SplitByCentre)
    } else if size.squares().all(is_ruled_out) {
        Some(Obstacle::Exhausted)
    } else if is_odd && !start.has_colour_of_a1() {
        Some(Obstacle::WrongColour)
    } else if is_inner(size.columns(), start.column) || is_inner(size.rows(), start.row) {
        Some(Obstacle::InnerLine)
    } else {
        is_ruled_out(start).then_some(Obstacle::Exhausted)
    }
}

/// Where any start works, a corner does.
pub fn has_tour(size: Size, ending: Ending) -> bool {
    obstacle(size, Square::default(), ending).is_none()
}

/// The board with a tour that takes the fewest added columns and rows: 5 × 4 for 4 × 4.
pub fn nearest_board_with_tour(size: Size, ending: Ending) -> Option<Size> {
    let grown_by = |lines: u64| {
        (0..=lines).map(move |rows| Size::new(size.columns() + lines - rows, size.rows() + rows))
    };
    let mut boards = (0..=MOST_ADDED_LINES).flat_map(grown_by);
    boards.find(|&board| board.long_side() <= MAX_SIDE && has_tour(board, ending))
}

fn unreachable_square(size: Size, start: Square) -> Option<Square> {
    let centre = Square::new(1, 1);
    match (size.columns(), size.rows()) {
        (3, 3) => Some(if start == centre { Square::default() } else { centre }),
        // On two lines every move changes the line, and an even number of moves returns to a place along it.
        (_, 2) => Some(Square { row: 1 - start.row, ..start }),
        (2, _) => Some(Square { column: 1 - start.column, ..start }),
        _ if size.short_side() == 1 => size.squares().find(|&square| square != start),
        _ => None,
    }
}

fn search_finds_none(size: Size, start: Square, ending: Ending) -> bool {
    let board = Block { corner: Point::default(), width: size.columns() as i32, height: size.rows() as i32 };
    let start = Point { x: start.column as i32, y: start.row as i32 };
    matches!(board.find_path(&|_| true, start, Goal::of(ending), &[]), Err(Failure::NoPath))
}

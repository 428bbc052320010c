//! What the squares of a game show.

use crate::ui::parts::board::{Cell, Line, Piece};
use crate::ui::texts::Lang;
use maths::board::{Position, Square};
use maths::game::{Fault, Puzzle};
use maths::knight::{self, moves_from};
use maths::queens::{self, Coverage};

/// One for each square, in the order of `Size::squares`.
pub fn cells(
    t: Lang,
    puzzle: Puzzle,
    position: &Position,
    hinted: Option<Square>,
    moves_at_stake: usize,
) -> Vec<Cell> {
    let (size, mut cells) = (position.size, vec![Cell::default(); position.size.area() as usize]);
    match puzzle {
        Puzzle::Queens => mark_queens(t, position, &mut cells),
        Puzzle::Knight => mark_ride(t, position, &mut cells),
    }
    for square in puzzle.fault(position).into_iter().flat_map(Fault::squares) {
        cells[size.index_of(square)].mark = Some(("clash", t.at_fault()));
    }
    for &square in position.pieces.iter().rev().take(moves_at_stake) {
        cells[size.index_of(square)].mark = Some(("at-stake", t.would_be_taken_back()));
    }
    if let Some(square) = hinted {
        cells[size.index_of(square)].mark = Some(("chosen", t.hint()));
    }
    cells
}

fn mark_queens(t: Lang, position: &Position, cells: &mut [Cell]) {
    let (size, coverage) = (position.size, Coverage::new(position));
    // A finished board is left clear.
    let is_open = (position.pieces.len() as u64) < size.rows();
    for square in size.squares().filter(|&square| is_open && coverage.at(square) > 0) {
        cells[size.index_of(square)].mark = Some(("attacked", t.attacked()));
    }
    for &square in &position.blocked {
        cells[size.index_of(square)].mark = Some(Cell::blocked_mark(t));
    }
    for &queen in &position.pieces {
        let mark = (coverage.at(queen) > 1).then(|| ("clash", t.at_fault()));
        cells[size.index_of(queen)] = Cell { mark, ..Cell::queen_if(true) };
    }
}

fn mark_ride(t: Lang, ride: &Position, cells: &mut [Cell]) {
    for &hole in &ride.blocked {
        cells[ride.size.index_of(hole)].mark = Some(Cell::hole_mark(t));
    }
    for (step, &square) in (1..).zip(&ride.pieces) {
        cells[ride.size.index_of(square)] =
            Cell { step: Some(step), mark: Some(("visited", t.visited())), ..Cell::default() };
    }
    let Some(&at) = ride.pieces.last() else { return };
    cells[ride.size.index_of(at)].piece = Some(Piece::Knight);
    for target in moves_from(at, ride) {
        let badge = Some(moves_from(target, ride).count() as u64);
        cells[ride.size.index_of(target)] =
            Cell { badge, mark: Some(("offered", t.possible_move())), ..Cell::default() };
    }
}

/// The line between two queens that clash, or along a jump that no knight makes.
pub fn fault_line(fault: Option<Fault>) -> Option<Line> {
    let is_a_line = |fault: &Fault| {
        matches!(fault, Fault::Queens(queens::Fault::Clash(..)) | Fault::Knight(knight::Fault::NoMove { .. }))
    };
    fault.filter(is_a_line).map(|fault| Line("attack", fault.squares().into()))
}

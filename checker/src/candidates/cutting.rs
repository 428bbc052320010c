//! Cuts a stretch that holds more than one board's worth at its clearest gaps, and its parts likewise.
//! `[[1,3,0,2], [2,0,3,1]]` has eight numbers, but only four different ones.

use super::Shape;
use crate::data::WIDE;
use crate::source::Source;
use crate::tokens::gap::{lines, parts};
use crate::tokens::{Gap, Kind, Token, word};
use maths::Variant;

/// The squares of the 3 × 4 board.
const SMALLEST_TOUR: usize = 12;
/// 3 × 3 without its centre.
const SMALLEST_TOUR_WITH_HOLES: usize = 8;
const FEWEST_TO_SORT: usize = 4096;

pub struct Cutter<'a> {
    pub source: &'a Source<'a>,
    pub variant: Variant,
    pub shape: Shape,
}

enum Cut {
    Nowhere,
    AtClearestGaps,
    /// After so many cells each time, for boards that follow each other without a clearer gap.
    Evenly(usize),
}

/// Repeats are dropped on the way: ten million cells may hold just four different values.
fn count_different(values: &mut dyn Iterator<Item = (i32, i32)>) -> usize {
    let drop_repeats = |values: &mut Vec<(i32, i32)>| {
        values.sort_unstable();
        values.dedup();
        values.len()
    };
    let (mut kept, mut room) = (Vec::new(), FEWEST_TO_SORT);
    for value in values {
        kept.push(value);
        if kept.len() == room {
            room = room.max(4 * drop_repeats(&mut kept));
        }
    }
    drop_repeats(&mut kept)
}

impl Cutter<'_> {
    pub fn cut<'a>(&self, cells: &'a [Token], candidates: &mut Vec<&'a [Token]>) {
        let cut = match self.shape {
            Shape::Fen | Shape::DigitString => Cut::Evenly(1),
            _ if cells.len() < 2 * WIDE => Cut::Nowhere,
            Shape::Drawing => self.cut_for_drawings(cells),
            Shape::Numbers if parts(cells).count() == cells.len() => Cut::Nowhere,
            Shape::Numbers
                if self.variant == Variant::Queens
                    && cells[1..].iter().any(|cell| cell.gap.closes_bracket()) =>
            {
                Cut::AtClearestGaps
            }
            // Tours of moves, `move(1,1,2,3)`, repeat their few numbers anyway.
            Shape::Numbers if self.are_paragraphs_of_tours(cells) => Cut::AtClearestGaps,
            Shape::Numbers | Shape::Names | Shape::Pairs | Shape::Triples => self.cut_for_repeats(cells),
        };
        match cut {
            Cut::Nowhere => candidates.push(cells),
            Cut::AtClearestGaps => parts(cells).for_each(|part| self.cut(part, candidates)),
            Cut::Evenly(length) => candidates.extend(cells.chunks(length)),
        }
    }

    fn may_be_hole(&self, cell: &Token) -> bool {
        self.variant == Variant::Knight
            && cell.kind == Kind::Symbols
            && word::may_be_hole(self.source.of(cell))
    }

    fn fewest_pieces(&self, cells: &[Token]) -> usize {
        match self.variant {
            Variant::Queens => WIDE,
            Variant::Knight if cells.iter().any(|cell| self.may_be_hole(cell)) => SMALLEST_TOUR_WITH_HOLES,
            Variant::Knight => SMALLEST_TOUR,
        }
    }

    fn are_paragraphs_of_tours(&self, cells: &[Token]) -> bool {
        let is_tour_of_moves =
            |part: &[Token]| part[0].gap.has_blank_line() && part.len() >= 4 * (SMALLEST_TOUR - 1);
        self.variant == Variant::Knight
            && parts(cells).skip(1).all(is_tour_of_moves)
            && self.cells_of_one_board(cells).is_none()
    }

    /// A few repeats are faults or labels. From a third more than one board holds, they are another board.
    fn cut_for_repeats(&self, cells: &[Token]) -> Cut {
        let Some(board) = self.cells_of_one_board(cells).filter(|board| cells.len() * 3 >= board * 4) else {
            return Cut::Nowhere;
        };
        let fewest = self.fewest_pieces(cells).max(board / 2);
        if parts(cells).any(|part| part.len() >= fewest) {
            return Cut::AtClearestGaps;
        }
        let begin_rows =
            cells.len().is_multiple_of(board) && cells.chunks(board).all(|chunk| chunk[0].gap.ends_row());
        let whole_boards =
            || cells.chunks(board).filter(|chunk| self.cells_of_one_board(chunk) == Some(board)).count();
        if begin_rows && whole_boards() * 2 >= cells.len() / board {
            Cut::Evenly(board)
        } else {
            Cut::Nowhere
        }
    }

    /// As the cells suggest it: a tour repeats no square, and the queens no column. `None` if it is tiny.
    fn cells_of_one_board(&self, cells: &[Token]) -> Option<usize> {
        let different_in = |at: usize, step: usize| {
            count_different(&mut cells.iter().skip(at).step_by(step).map(|cell| (cell.value, 0)))
        };
        let name =
            |cell: &Token| word::leading_name(self.source.of(cell)).map(|(column, row, _)| (column, row));
        let (different, count) = match self.shape {
            Shape::Names => {
                self.count_pieces(cells.iter().filter(|cell| cell.kind == Kind::Name).filter_map(name))
            }
            Shape::Pairs => {
                self.count_pieces(cells.chunks_exact(2).map(|pair| (pair[0].value, pair[1].value)))
            }
            Shape::Triples => ((0..3).map(|at| different_in(at, 3)).max()?, cells.len() / 3),
            _ => {
                let numbers = || cells.iter().filter(|cell| !self.may_be_hole(cell));
                (count_different(&mut numbers().map(|cell| (cell.value, 0))), numbers().count())
            }
        };
        (different >= self.fewest_pieces(cells))
            .then(|| (different as u64 * cells.len() as u64 / count as u64) as usize)
    }

    /// How many of the pieces could share a board, and how many there are.
    fn count_pieces(&self, squares: impl Iterator<Item = (i32, i32)> + Clone) -> (usize, usize) {
        let count = squares.clone().count();
        match self.variant {
            Variant::Queens => {
                let columns = count_different(&mut squares.clone().map(|(column, _)| (column, 0)));
                (columns.max(count_different(&mut squares.map(|(_, row)| (row, 0)))), count)
            }
            Variant::Knight => {
                // `a1-b3 b3-c5` visits b3 once.
                let echoes = squares.clone().zip(squares.clone().skip(1)).filter(|(a, b)| a == b).count();
                (
                    count_different(&mut squares.clone()),
                    if echoes * 4 > count { count - echoes } else { count },
                )
            }
        }
    }

    /// A drawing is as high as it is wide.
    fn cut_for_drawings(&self, cells: &[Token]) -> Cut {
        let width_of = |cell: &Token| self.source.digits_of(cell).map_or(cell.width(), str::len);
        let are_strings = cells.iter().all(|cell| width_of(cell) >= WIDE);
        // Each square of `[ ][Q]` closes a bracket, and ends no row.
        let ends_row =
            |gap: Gap| are_strings || gap.breaks_line() || gap.closes_bracket() && gap > cells[1].gap;
        let rows = || cells.chunk_by(|_, next| !ends_row(next.gap));
        let row_width = |row: &[Token]| row.iter().map(width_of).fold(row.len(), usize::max);
        let width = rows().map(row_width).min().unwrap_or(1);
        // Tall boxes have rows of padding.
        let height = rows().filter(|row| row.iter().any(|cell| cell.kind != Kind::EmptyBox)).count();
        let cells_in_a_row = rows().map(<[Token]>::len).max().unwrap_or(1);
        let are_side_by_side =
            are_strings && lines(cells).count() == width && lines(cells).all(|line| line.len() != width);
        if height <= width + 1 || are_side_by_side {
            Cut::Nowhere
        } else if parts(cells).any(|part| part.len() > cells_in_a_row) {
            Cut::AtClearestGaps
        } else if width >= WIDE && height % width == 0 && rows().all(|row| row.len() == cells_in_a_row) {
            Cut::Evenly(width * cells_in_a_row)
        } else {
            Cut::Nowhere
        }
    }
}

//! Decides the order in which the squares are taken, and makes the step for each.

use super::pairing::MOST_ENDS;
use super::pattern::{self, BEGUN, DUMMY, FINISHED};
use super::step::{Choice, Step, Target};
use crate::board::Square;
use crate::knight::spec::TourSpec;

/// Holds the squares of a spec in the order of [`sort_key`].
pub struct Sweep<'a> {
    pub spec: &'a TourSpec,
    pub squares: Vec<Square>,
    /// The distances in places from each square to its later neighbours.
    later_neighbours: Vec<Vec<u32>>,
}

impl<'a> Sweep<'a> {
    pub fn new(spec: &'a TourSpec) -> Self {
        let mut squares: Vec<Square> = spec.squares().collect();
        squares.sort_unstable_by_key(|&square| sort_key(spec, square));
        let mut index_of = vec![0; spec.size.area() as usize];
        for (index, &square) in (0u32..).zip(&squares) {
            index_of[spec.size.index_of(square)] = index;
        }
        let later = |(index, &square): (u32, &Square)| {
            let indices = spec.neighbours(square).map(|other| index_of[spec.size.index_of(other)]);
            indices.filter_map(|other| other.checked_sub(index)).collect()
        };
        let later_neighbours = (0..).zip(&squares).map(later).collect();
        Self { spec, squares, later_neighbours }
    }

    /// Returns, for each square, how many later ones can have a move after its step. Returns `None` if a pattern
    /// cannot hold them.
    pub fn frontiers(&self) -> Option<Vec<u32>> {
        let mut frontier: u32 = 0;
        let after = |places: &Vec<u32>| {
            for &place in places {
                frontier |= (place < DUMMY).then(|| 1 << place)?;
            }
            frontier >>= 1;
            Some(frontier.count_ones()).filter(|&squares| squares as usize <= MOST_ENDS)
        };
        self.later_neighbours.iter().map(after).collect()
    }

    /// Returns the step of each square, in order.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        (0..self.squares.len()).map(|index| self.visit(index))
    }

    /// Returns the steps with folds between them, which save work but lose track of the squares.
    pub fn steps_with_folds(&self) -> impl Iterator<Item = Step> {
        (0..self.squares.len())
            .flat_map(|index| self.fold_before(index).into_iter().chain([self.visit(index)]))
    }

    fn visit(&self, index: usize) -> Step {
        let (square, spec) = (self.squares[index], self.spec);
        let on_board: Vec<Target> =
            self.later_neighbours[index].iter().copied().map(Target::on_board).collect();

        let mut target_lists = Vec::new();
        let is_given_end = !spec.asks_for_cycles() && [spec.start, spec.end].contains(&Some(square));
        if !is_given_end {
            target_lists.push(Vec::new());
            for (skipped, &first) in on_board.iter().enumerate() {
                target_lists.push(vec![first]);
                target_lists.extend(on_board[skipped + 1..].iter().map(|&second| vec![first, second]));
            }
        }
        for dummy in self.dummy_targets(square) {
            target_lists.push(vec![dummy]);
            target_lists.extend(on_board.iter().map(|&first| vec![first, dummy]));
        }

        let squares_left = (self.squares.len() - 1 - index) as u32;
        let both_ends = if spec.asks_for_cycles() { 0 } else { BEGUN | FINISHED };
        let complete = (squares_left < DUMMY).then(|| pattern::all_full(squares_left) | both_ends);
        Step::Visit { choices: target_lists.into_iter().map(Choice::new).collect(), complete }
    }

    /// Returns the ways in which this square may be an end of the tour.
    fn dummy_targets(&self, square: Square) -> Vec<Target> {
        match self.spec.may_begin_and_finish_on(square) {
            _ if self.spec.asks_for_cycles() => Vec::new(),
            // Of two ends of one colour, the one that the sweep meets first is the beginning.
            (true, true) => vec![Target::dummy(BEGUN, 0), Target::dummy(FINISHED, BEGUN)],
            (true, false) => vec![Target::dummy(BEGUN, 0)],
            (false, true) => vec![Target::dummy(FINISHED, 0)],
            (false, false) => Vec::new(),
        }
    }

    fn fold_before(&self, index: usize) -> Option<Step> {
        let (spec, rest) = (self.spec, &self.squares[index..]);
        let line_of = |square: Square| line_and_place(spec, square).0;
        let line = line_of(rest[0]);
        if line_of(self.squares[index.checked_sub(1)?]) == line {
            return None;
        }
        let is_like_its_image = |&square: &Square| {
            let image = reflection(spec, square);
            let role = |square| spec.may_begin_and_finish_on(square);
            !spec.is_hole(image) && (spec.asks_for_cycles() || role(square) == role(image))
        };
        let within_a_move = rest.iter().take_while(|&&square| line_of(square) <= line + 1);
        let place_of_image = |&square: &Square| {
            let image = reflection(spec, square);
            (0..DUMMY).zip(rest).find(|(_, other)| **other == image).map(|(place, _)| place)
        };
        let images: Vec<u32> = within_a_move.map(place_of_image).collect::<Option<_>>()?;
        rest.iter().all(is_like_its_image).then_some(Step::Fold(images))
    }
}

/// Returns the key that orders the squares: one short line after the other, up its even places and down its odd
/// ones. The squares of one such run move to the same few squares two lines on, so this halves the states against
/// going straight along the line.
fn sort_key(spec: &TourSpec, square: Square) -> (u64, u64) {
    let (line, place) = line_and_place(spec, square);
    (line, if place % 2 == 0 { place } else { u64::MAX - place })
}

/// Tells whether the sweep's lines are columns. Between its ends a tour has more states, so on a square board the
/// sweep takes the direction that meets them close together.
fn sweeps_by_columns(spec: &TourSpec) -> bool {
    let are_further_apart_sideways = spec
        .start
        .zip(spec.end)
        .is_some_and(|(start, end)| start.column.abs_diff(end.column) > start.row.abs_diff(end.row));
    let (columns, rows) = (spec.size.columns(), spec.size.rows());
    rows < columns || rows == columns && !are_further_apart_sideways
}

fn line_and_place(spec: &TourSpec, Square { column, row }: Square) -> (u64, u64) {
    if sweeps_by_columns(spec) { (column, row) } else { (row, column) }
}

/// Returns the square that lies as far from the other end of its line.
fn reflection(spec: &TourSpec, square: Square) -> Square {
    if sweeps_by_columns(spec) {
        Square { row: spec.size.rows() - 1 - square.row, ..square }
    } else {
        Square { column: spec.size.columns() - 1 - square.column, ..square }
    }
}

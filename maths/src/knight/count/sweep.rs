//! Decides the order in which the squares are taken, and makes the step for each.

use super::estimate;
use super::lines::Lines;
use super::pairing::MOST_ENDS;
use super::pattern::{self, BEGUN, DUMMY, FINISHED};
use super::step::{Choice, Step, Target};
use crate::board::Square;
use crate::knight::spec::TourSpec;

/// Holds the squares of a spec in the order of [`Lines::sort_key`].
pub struct Sweep<'a> {
    pub spec: &'a TourSpec,
    pub lines: Lines,
    pub squares: Vec<Square>,
    /// The distances in places from each square to its later neighbours.
    later_neighbours: Vec<Vec<u32>>,
}

impl<'a> Sweep<'a> {
    /// Sweeps along the short side of the board. Holes can make any shape, so with them the estimate decides.
    pub fn new(spec: &'a TourSpec) -> Self {
        let along = |are_columns| Self::along(spec, Lines::of(spec, are_columns));
        let usual = along(sweeps_by_columns(spec));
        if spec.holes().is_empty() {
            return usual;
        }
        let across = along(!usual.lines.are_columns);
        if estimate::seconds(&across) < estimate::seconds(&usual) { across } else { usual }
    }

    fn along(spec: &'a TourSpec, lines: Lines) -> Self {
        let mut squares: Vec<Square> = spec.squares().collect();
        squares.sort_unstable_by_key(|&square| lines.sort_key(square));
        let mut index_of = vec![0; spec.size.area() as usize];
        for (index, &square) in (0u32..).zip(&squares) {
            index_of[spec.size.index_of(square)] = index;
        }
        let later = |(index, &square): (u32, &Square)| {
            let indices = spec.neighbours(square).map(|other| index_of[spec.size.index_of(other)]);
            indices.filter_map(|other| other.checked_sub(index)).collect()
        };
        let later_neighbours = (0..).zip(&squares).map(later).collect();
        Self { spec, lines, squares, later_neighbours }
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
        let line_of = |square: Square| self.lines.line_and_place(square).0;
        let line = line_of(rest[0]);
        if line_of(self.squares[index.checked_sub(1)?]) == line {
            return None;
        }
        let is_like_its_image = |&square: &Square| {
            let image = self.lines.reflection(square);
            let role = |square| spec.may_begin_and_finish_on(square);
            !spec.is_hole(image) && (spec.asks_for_cycles() || role(square) == role(image))
        };
        let within_a_move = rest.iter().take_while(|&&square| line_of(square) <= line + 1);
        let place_of_image = |&square: &Square| {
            let image = self.lines.reflection(square);
            (0..DUMMY).zip(rest).find(|(_, other)| **other == image).map(|(place, _)| place)
        };
        let images: Vec<u32> = within_a_move.map(place_of_image).collect::<Option<_>>()?;
        rest.iter().all(is_like_its_image).then_some(Step::Fold(images))
    }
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

//! Reads a candidate as a board, in each notation that fits its shape. This is step 4 of the check.
//!
//! To add a notation, write a function of the type [`Read`], and give it a line in [`QUEENS`] or [`KNIGHT`].
//! Then add a printer for it to `tests/suite/printing.rs`. That test prints it right and wrong, in random
//! surroundings.

mod candidate;
mod drawings;
mod grids;
mod lists;
mod squares;

pub use candidate::{Candidate, ParsedBoard};
pub use squares::instance;

use super::candidates::Shape;
use super::{Counting, Unreadable};
use maths::Variant;

/// Reads a candidate in one notation, or returns `None` if the candidate is not in that notation.
pub type Read = fn(&Candidate) -> Option<Result<ParsedBoard, Unreadable>>;

/// The notations of the queens, each with the shape that it reads. For each shape, the first that applies is
/// the usual reading. The later ones count where it fails.
const QUEENS: &[(Shape, Read)] = &[
    (Shape::Fen, drawings::fen),
    (Shape::Drawing, drawings::spaced_out),
    (Shape::Drawing, drawings::drawing),
    (Shape::Names, squares::names),
    (Shape::Pairs, |candidate| squares::pairs(candidate, candidate.usual_counting)),
    (Shape::Pairs, |candidate| squares::pairs(candidate, candidate.other_counting()?)),
    (Shape::Pairs, |candidate| squares::pairs(candidate, candidate.mixed_counting()?)),
    (Shape::Pairs, lists::wrapped_in_twos),
    (Shape::Triples, |candidate| squares::triples(candidate, candidate.usual_counting)),
    (Shape::Triples, |candidate| squares::triples(candidate, candidate.mixed_counting()?)),
    (Shape::DigitString, lists::digit_string),
    (Shape::Numbers, |candidate| lists::number_list(candidate, candidate.usual_counting)),
    (Shape::Numbers, |candidate| lists::number_list(candidate, candidate.other_counting()?)),
    (Shape::Numbers, |candidate| lists::number_list(candidate, candidate.counting_with_gaps()?)),
    (Shape::Numbers, |candidate| lists::indices_of_queens(candidate, Counting::FromZero)),
    (Shape::Numbers, |candidate| lists::indices_of_queens(candidate, Counting::FromOne)),
];

/// The notations of the knight, ordered by the same rule as [`QUEENS`].
const KNIGHT: &[(Shape, Read)] = &[
    (Shape::Names, squares::steps_by_name),
    (Shape::Names, squares::names),
    (Shape::Pairs, |candidate| squares::pairs(candidate, candidate.usual_counting)),
    (Shape::Pairs, |candidate| squares::pairs(candidate, candidate.other_counting()?)),
    (Shape::Triples, |candidate| squares::triples(candidate, candidate.usual_counting)),
    (Shape::Numbers, squares::moves),
    (Shape::Numbers, squares::two_lists),
    (Shape::Numbers, grids::step_grid),
    (Shape::Numbers, squares::digit_pairs),
    (Shape::Numbers, lists::indices_of_path),
    (Shape::Numbers, grids::flat_step_grid),
];

/// Returns the notations that may read a candidate of this shape, the usual one first.
pub fn notations(variant: Variant, shape: Shape) -> Vec<Read> {
    let all = match variant {
        Variant::Queens => QUEENS,
        Variant::Knight => KNIGHT,
    };
    all.iter().filter(|(read_shape, _)| *read_shape == shape).map(|&(_, read)| read).collect()
}

//! Tells a row of the knight's grid that begins with a hole, `# 8 3 12`, from a comment.

use super::NARROWEST_TOUR;
use super::decoration::LINES_BEFORE_A_DRAWING;
use crate::tokens::gap::Punctuation;
use crate::tokens::word::{BLANK_MARKS, may_be_hole};

const LONGEST_MARK: usize = 3;
/// The largest number of fields in a damaged row that are no squares. Two allow for a word and its number, or
/// for `NaN`.
const MOST_DAMAGED_FIELDS: usize = 2;

fn fields(line: &str) -> impl Iterator<Item = &str> {
    line.split(|character| Punctuation::of(character).is_some()).filter(|field| !field.is_empty())
}

fn number(field: &str) -> Option<i32> {
    field.parse().ok()
}

/// Returns whether a field may be a square of a grid: a number, or the mark of a hole or a blank.
fn is_square(field: &str) -> bool {
    let is_mark =
        field.chars().count() <= LONGEST_MARK && (may_be_hole(field) || field.starts_with(BLANK_MARKS));
    is_mark || number(field).is_some()
}

/// Holds the widths at which two consecutive lines of the text look like rows of a grid.
#[derive(Default)]
pub struct GridWidths(Vec<usize>);

impl GridWidths {
    pub fn of<'a>(lines: impl Iterator<Item = &'a str>) -> Self {
        let rows = lines.take(LINES_BEFORE_A_DRAWING).filter(|line| fields(line).all(is_square));
        let widths: Vec<usize> =
            rows.map(|line| fields(line).count()).filter(|&width| width >= NARROWEST_TOUR).collect();
        let mut repeated: Vec<usize> =
            widths.windows(2).filter(|pair| pair[0] == pair[1]).map(|pair| pair[0]).collect();
        repeated.dedup();
        Self(repeated)
    }

    /// Returns whether a line that begins with `#` is a row of one of these grids, and so no comment.
    pub fn has_row_with_hole_first(&self, line: &str) -> bool {
        if !fields(line).next().is_some_and(|first| first.chars().all(|mark| mark == '#')) {
            return false;
        }
        // No comment has a field separator after its mark, so such a line is a row even if it is damaged.
        if !self.0.is_empty() && line.trim_start_matches([' ', '"', '#']).starts_with([',', ';', '\t']) {
            return fields(line).filter(|field| !is_square(field)).count() <= MOST_DAMAGED_FIELDS
                && fields(line).skip(1).any(is_square);
        }
        // Neighbours in a row are no move apart, so `# 1 2 3` labels the columns, and `# 5 5 0 0` gives a size.
        let are_no_steps =
            |(a, b)| number(a).zip(number(b)).is_some_and(|(a, b)| a.min(b) > 0 && a.abs_diff(b) <= 1);
        self.0.contains(&fields(line).count())
            && fields(line).all(is_square)
            && !fields(line).zip(fields(line).skip(1)).any(are_no_steps)
    }
}

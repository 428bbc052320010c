//! Groups value tokens by the gaps between them.

use super::Token;
use super::gap::{Gap, Separator};

/// Splits the values at each line break.
pub fn lines(values: &[Token]) -> impl Iterator<Item = &[Token]> + Clone {
    values.chunk_by(|_, next| !next.gap.breaks_line())
}

/// Splits the values at each line break and closing bracket.
pub fn runs(values: &[Token]) -> impl Iterator<Item = &[Token]> + Clone {
    values.chunk_by(|_, next| !next.gap.ends_row())
}

/// Splits the values at their clearest gaps, such as the semicolon of `1,3; 0,2`.
pub fn parts(values: &[Token]) -> impl Iterator<Item = &[Token]> + Clone {
    let clearest = values.iter().skip(1).map(|value| value.gap).max();
    values.chunk_by(move |_, next| Some(next.gap) != clearest)
}

/// Returns whether the gaps put the values into groups of this size, as they put `2,3 4,5` into pairs.
pub fn are_groups_of(size: usize, values: &[Token]) -> bool {
    if !values.len().is_multiple_of(size) {
        return false;
    }
    let inner = || values.chunks(size).flat_map(|group| &group[1..]).map(|value| value.gap);
    let outer = || values.iter().step_by(size).skip(1).map(|value| value.gap);
    let is_link = |gap: Gap| gap.separator == Separator::Link;
    inner().max() < outer().min().or(Some(Gap::LINE))
        || !inner().any(Gap::breaks_line) && outer().all(Gap::breaks_line)
        // The colon is the clearest gap of `0: 2, 1: 0` and of `(0, 0): 1, (1, 2): 2`.
        || values.chunks(size).all(|group| is_link(group[size - 1].gap)) && !outer().any(is_link)
}

//! Looks up the counts that others have published, in the tables of `data/`. No count or search depends on them, and
//! whoever shows one must label it as published.

use crate::board::Size;
use crate::formats::typed;
use crate::knight::{Ending, TourSpec};

/// Returns the counts for `n` queens: all solutions, the fundamental ones, and those that stay the same when rotated
/// by 180° and by 90°. Returns none beyond the table.
pub fn queens(n: usize) -> impl Iterator<Item = u64> {
    let line = include_str!("../data/queens-counts.tsv").lines().nth(n).unwrap_or_default();
    line.split('\t').skip(1).filter_map(|figure| figure.parse().ok())
}

/// Returns each listed board with its numbers of directed tours and of cycles. A missing number is an empty string.
pub fn all_tours() -> impl Iterator<Item = (Size, [&'static str; 2])> {
    include_str!("../data/knight-counts.tsv").lines().filter_map(|line| {
        let mut fields = line.split('\t');
        Some((typed::size(fields.next()?, u64::MAX).ok()?, [fields.next()?, fields.next()?]))
    })
}

/// Returns the number of a spec's tours in decimal digits, if it is listed.
pub fn tours(spec: &TourSpec) -> Option<&'static str> {
    let sides = |size: Size| (size.long_side(), size.short_side());
    let (_, [directed, cycles]) = all_tours().find(|&(size, _)| sides(size) == sides(spec.size))?;
    let digits = match spec.ending {
        Ending::Closed if spec.asks_for_cycles() => cycles,
        Ending::Open if spec.anchor().is_none() => directed,
        Ending::Closed | Ending::Open => return None,
    };
    (spec.holes().is_empty() && !digits.is_empty()).then_some(digits)
}

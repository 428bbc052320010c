//! Checks what a program has printed or a person has typed, in whichever notation it is.
//!
//! The check has five steps, each in a module. Here they read `Solution 2: [2, 0, 3, 1]`.
//!
//! 1. `tokens` splits each line into numbers, names, symbols and words: here a word and five numbers. Every
//!    token but a word is a *value token*, or value for short.
//! 2. `data` keeps the values that are data, each with the *gap* before it: here the four in brackets.
//!    `Solution 2` is noted as left out.
//! 3. `candidates` cuts the values into one *candidate* for each answer: here just one, with the shape of
//!    numbers. Values that repeat a board's worth are cut at their clearest gaps.
//! 4. `notations` makes a board for each *reading* of a candidate, such as the column of each row from 0.
//! 5. `verdict` picks the reading under which the answer is right, and makes the [`Report`]. Several answers
//!    all get one reading.
//!
//! Each step takes time in proportion to the text.
//!
//! A line with words and fewer than four values, such as `Row 1: 5` or `Found 92`, is *ambiguous*: it may be
//! data or a remark. The line filter first leaves such lines out. A further pass takes in those of one *line
//! template*, if that makes the answer right or nothing else is there.
//!
//! `notations/mod.rs` says how to add a notation.

mod candidates;
mod data;
pub mod messages;
mod notations;
mod report;
mod source;
mod tokens;
mod verdict;

pub use report::*;

use data::{AmbiguousLines, RetryHints};
use source::Source;

/// The largest number of queens, or of squares on a knight's board, that is checked.
pub const MAX_CHECKED: u64 = 1_000_000;
/// The length in bytes of the longest text that is checked.
pub const MAX_BYTES: usize = 20_000_000;

/// Checks the answer or answers in `text`, and calls `progress` now and then with the fraction that is done.
///
/// Lines that may be data or remarks are first left out. They are taken in where that makes the answer right,
/// or where nothing else is there.
pub fn check(
    text: String,
    assumed: &Assumptions,
    progress: &mut dyn FnMut(f64),
) -> Result<Report, Unreadable> {
    if text.len() > MAX_BYTES {
        return Err(Reason::TooLarge.into());
    }
    let text = source::without_colours(text);
    let source = Source::new(&text);
    let mut attempt = |ambiguous_lines| {
        let (data, hints) =
            data::extract(&source, assumed.variant, ambiguous_lines, &mut |done| progress(done / 2.0));
        let result = data.and_then(|data| {
            verdict::on_text(&source, data, assumed, &mut |done| progress(0.5 + done / 2.0))
        });
        (result, hints)
    };
    let (first, hints) = attempt(AmbiguousLines::LeftOut);
    // A right answer may yet be the start of a longer one: `2 4 1 3`, with `5` on the next line.
    let is_settled =
        first.as_ref().is_ok_and(|report| hints.is_table || matches!(report.judged, Judged::Several(_)));
    let Some(second_pass) = hints.second_pass.filter(|_| !is_settled) else { return first };
    let (second, _) = attempt(second_pass);
    let best = if is_better(&second, &first, &hints) { second } else { first };
    if is_right(&best) || !hints.has_little_data {
        return best;
    }
    hints.fallbacks.iter().map(|&way| attempt(way).0).find(is_right).unwrap_or(best)
}

fn is_right(result: &Result<Report, Unreadable>) -> bool {
    result.as_ref().is_ok_and(|report| report.judged.grade() == Grade::Right)
}

/// Returns whether the result with the ambiguous lines should replace the one without them.
fn is_better(
    with: &Result<Report, Unreadable>,
    without: &Result<Report, Unreadable>,
    hints: &RetryHints,
) -> bool {
    match (with, without) {
        _ if hints.is_table => is_right(with),
        _ if hints.has_little_data => true,
        // A lone `1` is no second answer beside a right one.
        (Ok(Report { judged: Judged::Several(_), .. }), _) if is_right(without) => false,
        // The list was too short for its numbers without its last line.
        (Ok(_), Err(Unreadable { reason: Reason::OffTheBoard { .. }, .. })) => true,
        _ => is_right(with),
    }
}

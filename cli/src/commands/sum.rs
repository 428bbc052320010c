//! Adds up the parts of a count, if each is there exactly once.

use super::queens_count::print_total;
use crate::call::{Call, Outcome, Status};
use crate::texts::{CommandTexts, Named};
use crate::{input, terminal};
use locale::Lang;
use maths::queens::count::{CountFile, FileError, Part};
use std::collections::BTreeMap;
use std::path::Path;

/// Holds the parts that have been accepted, by their numbers, each with the file that it is from.
type Parts<'a> = BTreeMap<u64, (CountFile, &'a Path)>;

pub fn run(call: &mut Call) -> Outcome {
    let t = call.t;
    let paths = input::paths(call);
    let mut parts = Parts::new();
    // All faults are named in one go, as mending each may take a wait in a cluster's queue.
    let mut faults = Vec::new();
    for path in &paths {
        let mut note = |fault: String| faults.push(input::about(path, &fault));
        match input::read(t, path) {
            Err(fault) => note(fault),
            Ok(text) => {
                for count in CountFile::all_in(&text.unwrap_or_default()) {
                    accept(t, count, path, &mut parts).unwrap_or_else(&mut note);
                }
            }
        }
    }
    let first = parts.values().next().map(|&(count, _)| count);
    if let Some(CountFile { part: Part { of, .. }, .. }) = first {
        let is_complete = |number: &u64| parts.get(number).is_some_and(|(count, _)| count.is_complete());
        let missing = as_ranges((1..=of).filter(|number| !is_complete(number)));
        faults.extend((!missing.is_empty()).then(|| t.parts_missing(&missing, &of)));
    }
    match first {
        Some(first) if faults.is_empty() => {
            let tally = parts.values().map(|(count, _)| count.tally).sum();
            print_total(call, &CountFile { tally, ..first }, false)
        }
        _ => {
            faults.iter().for_each(|fault| terminal::complain(fault));
            Ok(Status::Undecided)
        }
    }
}

/// Adds a part to the others, or says why it does not belong there or is not ready.
fn accept<'a>(
    t: Lang,
    count: Result<CountFile, FileError>,
    path: &'a Path,
    parts: &mut Parts<'a>,
) -> Result<(), String> {
    let count = count.map_err(|error| t.count_file_error(error))?;
    let name = |path: &Path| path.display().to_string();
    if let Some((other, file)) = parts.values().next()
        && !other
            .is_same_count(&CountFile { part: Part { number: other.part.number, ..count.part }, ..count })
    {
        return Err(t.not_of_this_count(&Named(&count), &name(file), &Named(other)));
    }
    let part = count.part.to_string();
    if let Some((_, file)) = parts.get(&count.part.number) {
        return Err(t.part_doubled(&part, &name(file)));
    }
    parts.insert(count.part.number, (count, path));
    if count.is_complete() {
        Ok(())
    } else {
        Err(t.part_unfinished(&part, &t.percent(&(100.0 * count.fraction_done()))))
    }
}

/// Writes rising numbers as `sbatch --array` takes them: `3,7-9`.
fn as_ranges(numbers: impl Iterator<Item = u64>) -> String {
    let numbers: Vec<u64> = numbers.collect();
    let range = |run: &[u64]| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    };
    numbers.chunk_by(|a, b| a + 1 == *b).map(range).collect::<Vec<_>>().join(",")
}

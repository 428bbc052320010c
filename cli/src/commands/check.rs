//! Checks outputs against a task, and prints a mark for each.

use crate::call::{Call, Format, Outcome, Status};
use crate::{input, terminal};
use checker::{Assumptions, Checker, Grade, Mark, Mistake, Reason, Report, Review, marks_csv};
use maths::Variant;
use serde_json::json;
use std::io::{self, Write};

/// Holds what is said about one file.
struct Checked {
    mark: Mark,
    score: f64,
    status: Status,
    /// How the text was read, and what was left out.
    notes: String,
}

pub fn run(call: &mut Call, variant: Variant) -> Outcome {
    let t = call.t;
    let task = call.parameters.task(variant)?;
    let mut checker = Checker::new(Assumptions { task, ..Assumptions::new(variant) });
    let paths = input::paths(call);
    let mut status = Status::Success;
    let mut table = Vec::new();
    for path in &paths {
        let review = match input::read(t, path) {
            Ok(Some(text)) => checker.check(text, &mut |_| ()),
            Ok(None) => Review::refused(Reason::TooLarge),
            Err(message) => {
                terminal::complain(&input::about(path, &message));
                Review::refused(Reason::FileNotOpened)
            }
        };
        let report = review.result.as_ref().ok();
        let checked = Checked {
            mark: Mark::of(&review),
            score: report.map_or(0.0, Report::score),
            status: report.map_or(Status::Undecided, status_of),
            notes: report.map(|report| report.notes(t)).unwrap_or_default(),
        };
        status = status.max(checked.status);
        let name = path.to_string_lossy();
        match call.format {
            Format::Csv(_) => table.push((terminal::escaped(&name), checked.mark)),
            Format::Json => print_json(call, &name, &checked)?,
            Format::Plain | Format::Drawing(_) => {
                print_line(call, call.matches.contains_id("files").then_some(&name), &checked)?;
                // A wrong verdict may rest on a wrong reading, which only the user can tell.
                if paths.len() == 1 && checked.status != Status::Success && !checked.notes.is_empty() {
                    terminal::say(&checked.notes);
                }
            }
        }
    }
    if let Format::Csv(delimiter) = call.format {
        let csv = marks_csv(t, delimiter, table.iter().map(|(name, mark)| (name.as_str(), mark)));
        csv.lines().try_for_each(|line| writeln!(call.out, "{}", terminal::escaped(line)))?;
    }
    Ok(status)
}

fn status_of(report: &Report) -> Status {
    match report.grade {
        Grade::Right => Status::Success,
        _ if report.is_undecided() => Status::Undecided,
        Grade::Unfinished | Grade::Wrong => Status::Negative,
    }
}

/// Prints the file's name if it has one, and then verdict, score, cause and summary, between tabs.
fn print_line(call: &mut Call, name: Option<&str>, Checked { mark, score, .. }: &Checked) -> io::Result<()> {
    let score = format!("{score:.2}");
    let fields = [mark.verdict(), &score, mark.mistake.map_or("-", Mistake::name), mark.summary(call.t)];
    let fields: Vec<String> = name.into_iter().chain(fields).map(terminal::escaped).collect();
    writeln!(call.out, "{}", fields.join("\t"))?;
    call.out.flush()
}

fn print_json(
    call: &mut Call,
    name: &str,
    Checked { mark, score, status, notes }: &Checked,
) -> io::Result<()> {
    let [answers, right, wrong, unfinished, repeated, missing] = mark.counts();
    call.print_json(&json!({
        "file": name,
        "verdict": mark.verdict(),
        "decided": *status != Status::Undecided,
        "score": score,
        "cause": mark.mistake.map(Mistake::name),
        "size": mark.size.map(|size| size.to_string()),
        "answers": answers,
        "right": right,
        "wrong": wrong,
        "unfinished": unfinished,
        "repeated": repeated,
        "missing": missing,
        "summary": mark.summary(call.t),
        "notes": notes,
    }))?;
    call.out.flush()
}

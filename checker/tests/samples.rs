//! Makes a test of each line of the two `expected.tsv` in `answers/`, named after its file.

use checker::messages::{CheckedAnswer, FindingKind};
use checker::{Assumptions, BatchReport, Judged, LeftOut, Report, check};
use libtest_mimic::{Arguments, Trial};
use locale::Lang;
use maths::Variant;
use maths::board::{Position, Size};
use maths::formats::typed;
use maths::game::{Judge, Verdict};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::task::Poll;

/// What the checker makes of a text.
struct Outcome {
    /// The values by their names in `expected.tsv`.
    values: BTreeMap<&'static str, String>,
    /// All that is said of the text, in English.
    message: String,
}

/// Reads an address such as `queens/play?n=8&blocked=a8,e7`.
fn assumptions(address: &str) -> Assumptions {
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let variant = match path {
        "queens/play" => Variant::Queens,
        "knight/play" => Variant::Knight,
        _ => panic!("unknown page {path}"),
    };
    let parameters: BTreeMap<&str, &str> = query.split('&').filter_map(|pair| pair.split_once('=')).collect();
    let open_board = parameters.get("n").map(|n| {
        let size = Size::square(n.parse().unwrap());
        let names = typed::list_items(parameters.get("blocked").unwrap_or(&""));
        let blocked = names.map(|name| typed::square(name, size).unwrap()).collect();
        Position { size, pieces: Vec::new(), blocked }
    });
    Assumptions { variant, open_board, lists_rows: false }
}

fn outcome_of_one(checked: &CheckedAnswer) -> Outcome {
    let CheckedAnswer { variant, answer, .. } = checked;
    let mut judge = Judge::new(*variant, &answer.position);
    let verdict = match answer.fault {
        Some(fault) => Verdict::Faulty(fault),
        None => loop {
            if let Poll::Ready(verdict) = judge.advance() {
                break verdict;
            }
        },
    };
    let size = answer.position.size.to_string();
    let mut values = BTreeMap::from([("verdict", answer.grade.name().into()), ("size", size)]);
    if let Verdict::Winnable { ways, .. } = verdict {
        values.insert("outcome", "found".into());
        values.extend(ways.map(|ways| ("count", ways.to_string())));
    }
    let summary = checked.summary(Lang::En, Lang::En.verdict(*variant, &answer.position, &verdict, None));
    Outcome { values, message: format!("{summary} {}", checked.notes(Lang::En)) }
}

fn outcome_of_several(variant: Variant, batch: &BatchReport, left_out: &LeftOut) -> Outcome {
    let figures = [
        ("answers", Some(batch.answers)),
        ("right", Some(batch.right)),
        ("wrong", Some(batch.wrong)),
        ("repeated", Some(batch.repeated)),
        ("missing", FindingKind::Missing.count_in(batch)),
    ];
    let mut values = BTreeMap::from([("verdict", batch.grade().name().into())]);
    values.extend(figures.into_iter().filter_map(|(name, count)| Some((name, count?.to_string()))));
    let message = format!("{} {}", batch.summary(Lang::En, variant), batch.notes(Lang::En, left_out));
    Outcome { values, message }
}

fn outcome(text: String, assumed: Assumptions) -> Outcome {
    match (check(text, &assumed, &mut |_| ()), assumed) {
        (Ok(Report { judged: Judged::One(answer), left_out }), Assumptions { variant, open_board, .. }) => {
            outcome_of_one(&CheckedAnswer { variant, answer, left_out, open_board })
        }
        (Ok(Report { judged: Judged::Several(batch), left_out }), Assumptions { variant, .. }) => {
            outcome_of_several(variant, &batch, &left_out)
        }
        (Err(unreadable), _) => Outcome {
            values: BTreeMap::from([("outcome", "refused".into())]),
            message: unreadable.message(Lang::En),
        },
    }
}

fn assert_sample(folder: &Path, line: &str) {
    let fields: Vec<&str> = line.split('\t').collect();
    let [file, address, expected, words, ..] = fields[..] else { panic!("{line:?} lacks a field") };
    let Outcome { values, message } =
        outcome(fs::read_to_string(folder.join(file)).unwrap(), assumptions(address));
    for (name, value) in expected.split(' ').map(|pair| pair.split_once('=').unwrap()) {
        let value =
            if name == "size" { typed::size(value, u64::MAX).unwrap().to_string() } else { value.into() };
        assert_eq!(values.get(name), Some(&value), "{name}, with the message: {message}");
    }
    assert!(message.replace('\u{a0}', " ").contains(words), "{words:?} is not in: {message}");
}

fn main() {
    let mut trials = Vec::new();
    for folder in ["tests/answers", "tests/answers/programs"].map(PathBuf::from) {
        for line in fs::read_to_string(folder.join("expected.tsv")).unwrap().lines().skip(1) {
            let (folder, line) = (folder.clone(), line.to_owned());
            let file = line.split('\t').next().unwrap().to_owned();
            trials.push(Trial::test(file, move || {
                assert_sample(&folder, &line);
                Ok(())
            }));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

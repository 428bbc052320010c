//! Tests verdicts, causes, scores and exit statuses of `check`. The checker's own tests cover its reading.

use crate::{Folder, qk, repository_file};

#[test]
fn each_kind_of_answer_has_its_verdict_score_and_status() {
    let all = qk("queens list 8").ok();
    let lines: Vec<&str> = all.lines().collect();
    let flawed = format!("{}\n{}\nTotal: 91", lines[..90].join("\n"), lines[0]);
    let tours = qk("knight list 8 --at 1").ok() + &qk("knight list 8 --at 2").ok();
    for (line, input, expected, status) in [
        ("queens check --n 8 --want all", all.clone(), "right\t1.00\t-\t", 0),
        ("queens check --n 8 --want all", lines[..46].join("\n"), "wrong\t0.50\t", 1),
        ("queens check --n 8 --want all", flawed, "wrong\t0.95\t", 1),
        ("queens check --n 8 --want all", format!("{all}Total: 93"), "wrong\t0.98\t", 1),
        ("queens check --n 8 --want all", lines[0].into(), "wrong\t0.01\t", 1),
        ("queens check --n 8 --want one", lines[0].into(), "right\t1.00\t", 0),
        ("queens check --n 8 --want one", format!("{}\n1 2 3 4 5 6 7 8", lines[0]), "wrong\t0.50\t", 1),
        ("queens check --n 6", lines[0].into(), "wrong\t0.00\t", 1),
        ("queens check --n 8", "a1 c2 e3 g4 b5".into(), "unfinished\t0.00\t", 1),
        ("queens check --n 8 --want count", "92".into(), "right\t1.00\t", 0),
        ("queens check --n 8 --want count", format!("{all}Total: 93"), "wrong\t0.00\t", 1),
        ("queens check --n 3", "No solution".into(), "right\t1.00\t", 0),
        ("queens check", String::new(), "refused\t0.00\t", 2),
        ("knight check --board 5 --start a1", qk("knight tour 5 --format text").ok(), "right\t1.00\t", 0),
        ("knight check --board 5 --start c3", qk("knight tour 5").ok(), "wrong\t0.00\t", 1),
        ("knight check --board 8 --want all", tours, "unfinished\t0.00\t", 2),
    ] {
        let ended = Folder::new().qk_reading(line, &input);
        assert!(
            ended.out.starts_with(expected) && ended.status == status,
            "{line} on {input:.30}: {ended:?}"
        );
    }
}

#[test]
fn many_files_get_a_line_each_and_the_worst_status() {
    let folder = Folder::new();
    let right = qk("queens list 6").ok();
    folder.write("right.txt", &right);
    let from_powershell = format!("\u{feff}{}", right.replace('\n', "\r\n"));
    folder.write("utf-16.txt", from_powershell.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    folder.write("latin-1.txt", [b"L\xf6sungen:\n", right.as_bytes()].concat());
    folder.write("bug.txt", repository_file("checker/tests/answers/tasks/cause-one-diagonal.txt"));
    let check = |files: &str| folder.qk(&format!("queens check --n 6 --want all {files}"));

    assert_eq!(check("right.txt utf-16.txt latin-1.txt").ok().matches(".txt\tright\t1.00\t").count(), 3);
    assert_eq!(check("bug.txt right.txt").status, 1);
    let ended = check("--json bug.txt missing.txt right.txt");
    let marks = ended.json();
    let field = |name: &str| marks.iter().map(|mark| mark[name].to_string()).collect::<Vec<_>>().join(" ");
    assert_eq!(field("verdict"), r#""wrong" "refused" "right""#);
    assert_eq!(field("cause"), r#""one-diagonal" null null"#);
    // 4 of the faulty program's 83 answers are right.
    assert_eq!(field("score"), "0.04 0.0 1.0");
    assert!(ended.status == 2 && ended.err.contains("missing.txt: The file cannot be read"));
    assert!(check("--format csv right.txt").ok().contains("\nright.txt,right,,6x6,4,4,"));
}

#[test]
fn endless_output_is_refused_at_the_limit() {
    let ended = Folder::new().shell("yes 1 2 3 | qk queens check");
    assert!(ended.status == 2 && ended.out.contains("This is too large"), "{ended:?}");
}

#[test]
fn a_bad_task_is_refused() {
    qk("queens check --queens b4").is_refused("--n");
    qk("queens check --n=").is_refused("--n");
    qk("queens check --want most").is_refused("one, all, count");
    qk("knight check --board 5 --start h8").is_refused("--start: “h8” is off the board.");
}

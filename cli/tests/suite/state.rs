//! Tests that a count with `--state` survives its process, and that no other file is harmed.

use crate::{Folder, QK, published, repository_file};
use maths::queens::count::{CountFile, Engines};
use std::process::Command;
use std::time::Duration;
use std::{fs, thread};

fn items_done(folder: &Folder) -> u64 {
    let text = fs::read_to_string(folder.path("state")).unwrap_or_default();
    text.split(' ').find_map(|field| field.strip_prefix("items=")).map_or(0, |items| items.parse().unwrap())
}

#[test]
fn a_count_resumes_after_each_way_of_killing_it() {
    let folder = Folder::new();
    // It takes many minutes on any machine, and saves twice a second.
    let line = "queens count 22 --state state --threads 2";
    // Ctrl+C ends the command just as TERM does, but tests that a shell runs in the background ignore its signal.
    for signal in ["-TERM", "-KILL"] {
        let before = items_done(&folder);
        let mut child = folder.command(QK).args(line.split(' ')).spawn().unwrap();
        while items_done(&folder) == before {
            assert_eq!(child.try_wait().unwrap(), None);
            thread::sleep(Duration::from_millis(5));
        }
        assert!(Command::new("kill").args([signal, &child.id().to_string()]).status().unwrap().success());
        let output = child.wait_with_output().unwrap();
        assert!(!output.status.success() && output.stdout.is_empty());
        assert_eq!(String::from_utf8_lossy(&output.stderr).contains("Resuming at"), before > 0);
    }
    let saved = CountFile::read(&folder.read("state")).unwrap();
    let uninterrupted = Engines::default().tally(saved.plan, 0..saved.items_done);
    assert_eq!(saved.tally, uninterrupted);
}

#[test]
fn a_finished_count_is_shown_again_and_keeps_its_method() {
    let folder = Folder::new();
    folder.write("state", "");
    assert_eq!(folder.qk("queens count 14 --method join --state state").ok(), published(14));
    let again = folder.qk("queens count 14 --state state --json");
    assert!(again.err.contains("counted earlier"));
    assert_eq!(again.json()[0]["method"], "join");
}

#[test]
fn each_released_file_resumes_also_as_windows_saves_it() {
    let folder = Folder::new();
    let released = repository_file("tests/released/count-files.txt");
    let [joined, backtracked, from_position, _part] = released.lines().collect::<Vec<_>>()[..] else {
        panic!()
    };
    let utf_16: Vec<u8> = format!("\u{feff}{joined}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let completions = folder.qk("queens count 16 --queens b4 --blocked a1,c3").ok();
    for (bytes, options, total) in [
        (joined.into(), "19", published(19)),
        (utf_16, "19", published(19)),
        (format!("\u{feff}{}\r\n", backtracked.replace(" all", "\r\nall")).into_bytes(), "16", published(16)),
        (from_position.into(), "16 --queens b4 --blocked c3,a1", completions),
    ] {
        folder.write("state", bytes);
        let ended = folder.qk(&format!("queens count {options} --state state"));
        assert!(ended.err.contains("Resuming at"), "{ended:?}");
        assert_eq!(ended.ok(), total);
    }
}

#[test]
fn a_damaged_or_foreign_file_is_refused_and_left_alone() {
    let folder = Folder::new();
    let sound = folder.qk("queens count 13 --part 1/1").ok();
    for (text, options, cause) in [
        ("my thesis".into(), "13", "not the file of a count"),
        (format!("{sound}my notes\n"), "13", "not the file of a count"),
        (sound.replace("all=7", "all=8"), "13", "damaged"),
        (sound[..sound.len() - 3].into(), "13", "damaged"),
        (sound.replace("version=1", "version=2"), "13", "later version"),
        (sound.clone(), "14", "another count: 13 queens (backtracking)"),
        (sound.clone(), "13 --queens a1", "another count"),
        (sound.clone(), "13 --method join", "another count"),
        (sound.clone(), "13 --part 1/2", "another count"),
    ] {
        folder.write("state", &text);
        folder.qk(&format!("queens count {options} --state state")).is_refused(cause);
        assert_eq!(folder.read("state"), text);
    }
}

#[test]
fn a_place_that_cannot_hold_the_state_is_refused_before_the_count() {
    let folder = Folder::new();
    folder.qk("queens count 24 --state missing/state").is_refused("cannot be saved");
    folder.qk("queens count 24 --state .").is_refused("not the file of a count");
    folder.shell("mkfifo pipe && qk queens count 24 --state pipe").is_refused("not the file of a count");
}

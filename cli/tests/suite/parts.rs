//! Tests counting in parts, and adding those up.

use crate::{Folder, published, repository_file};

/// Counts each part into a file of its own.
fn count_parts(folder: &Folder, options: &str, parts: u64) {
    for part in 1..=parts {
        folder.write(
            &format!("part-{part}"),
            folder.qk(&format!("queens count {options} --part {part}/{parts}")).ok(),
        );
    }
}

#[test]
fn the_parts_add_up_to_the_count() {
    let completions = format!("{}\n", oracle::completions(9, &[(1, 3)], &[]));
    for (options, parts, total) in [
        ("16", 7, published(16)),
        ("13 --method join", 20, published(13)),
        ("11 --json", 3, published(11)),
        ("9 --queens b4", 4, completions),
    ] {
        let folder = Folder::new();
        count_parts(&folder, options, parts);
        assert_eq!(folder.shell("qk sum part-*").ok(), total);
        assert_eq!(folder.shell("(echo a log; cat part-*) | qk sum").ok(), total);
    }
}

#[test]
fn a_released_part_adds_up_with_new_ones() {
    let folder = Folder::new();
    count_parts(&folder, "16", 3);
    folder.write("part-2", repository_file("tests/released/count-files.txt").lines().last().unwrap());
    assert_eq!(folder.qk("sum part-1 part-2 part-3").ok(), published(16));
}

#[test]
fn a_sum_is_refused_unless_each_part_is_there_once_and_sound() {
    let folder = Folder::new();
    count_parts(&folder, "14", 5);
    folder.qk("sum part-2").is_refused("missing, of 5: 1,3-5");
    folder.shell("qk sum part-* part-3").is_refused("part-3: Part 3/5 is there already, in part-3.");
    folder.qk("sum").is_refused("not the file of a count");
    folder.qk("sum part-1 part-9").is_refused("part-9: The file cannot be read");
    let sound = folder.read("part-5");
    for (text, cause) in [
        (String::new(), "part-5: This is not the file of a count."),
        (sound.replace("all=", "all=1"), "part-5: This count is damaged"),
        (
            folder.qk("queens count 15 --part 5/5").ok(),
            "15 queens (backtracking), part 5/5, but part-1 is 14 queens",
        ),
        (folder.qk("queens count 14 --part 5/6").ok(), "part 5/6, but"),
        (folder.qk("queens count 14 --part 5/5 --method join").ok(), "(join)"),
        (folder.qk("queens count 14 --part 5/5 --blocked a1").ok(), "1 square blocked"),
    ] {
        folder.write("part-5", text);
        folder.shell("qk sum part-*").is_refused(cause);
    }
    folder.write("begun", repository_file("tests/released/count-files.txt").lines().next().unwrap());
    folder.qk("sum begun").is_refused("has come only to");
}

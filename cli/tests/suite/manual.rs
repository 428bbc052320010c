//! Runs the manual's recipes, on smaller boards.

use crate::{Folder, published, repository_file};

/// Returns the manual's block of code that holds these words.
fn recipe(words: &str) -> String {
    let manual = repository_file("docs/command.md");
    let block = manual.split("```").skip(1).step_by(2).find(|block| block.contains(words)).unwrap();
    block.split_once('\n').unwrap().1.into()
}

#[test]
fn gnu_parallel_counts_the_parts_and_makes_up_for_a_failed_one() {
    let folder = Folder::new();
    let recipe = recipe("parallel").replace("count 22", "count 17").replace("100", "12");
    // A file in the way makes part 7 fail.
    folder.write("part-7", "something else");
    let failed = folder.shell(&recipe);
    assert!(failed.status == 2 && failed.err.contains("missing, of 12: 7\n"), "{failed:?}");
    folder.write("part-7", "");
    assert_eq!(folder.shell(&recipe).ok(), published(17));
}

#[test]
fn the_slurm_script_counts_the_part_of_its_task() {
    let folder = Folder::new();
    folder.write("count.sbatch", repository_file("cli/count.sbatch"));
    let tasks = "for task in 1 2 3; do SLURM_ARRAY_TASK_ID=$task bash count.sbatch 15 3 > log || exit; done";
    assert_eq!(folder.shell(&format!("{tasks}; qk sum queens-15/part-*")).ok(), published(15));
    assert!(folder.shell("bash count.sbatch 15 3").err.contains("usage: sbatch --array"));
}

#[test]
fn the_autograders_pass_a_right_program_and_no_other() {
    let right = "from itertools import permutations as p
for b in p(range(8)):
    if len({r + c for r, c in enumerate(b)}) == len({r - c for r, c in enumerate(b)}) == 8: print(list(b))";
    let half = right.replace("== 8:", "== 8 and b[0] < 4:");
    let classroom = recipe("autograding-command-grader");
    let classroom = classroom.lines().find_map(|line| line.trim().strip_prefix("command: ")).unwrap();
    for (program, status, score) in [(right, 0, 10.0), (&half, 1, 5.0), ("raise SystemExit", 2, 0.0)] {
        let folder = Folder::new();
        folder.shell("mkdir submission results").ok();
        folder.write("submission/queens.py", program);
        assert_eq!(folder.shell(&format!("cd submission; {classroom}")).status, status);
        folder.shell(&recipe("results.json").replace("/autograder", folder.path("").to_str().unwrap())).ok();
        let results: serde_json::Value = serde_json::from_str(&folder.read("results/results.json")).unwrap();
        assert!(results["score"].as_f64() == Some(score) && results["output"].is_string(), "{results}");
    }
}

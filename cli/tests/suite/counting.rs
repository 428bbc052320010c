//! Tests whole counts, and their limits.

use crate::{published, qk};

#[test]
fn a_count_prints_its_digits_alone_by_either_method_and_on_any_threads() {
    for options in ["--threads 1", "--threads 5", "--method backtracking", "--method join --threads 3"] {
        assert_eq!(qk(&format!("queens count 14 {options}")).ok(), published(14));
    }
    let figures = &qk("queens count 12 --json").json()[0];
    let figures =
        ["count", "distinct", "half-turn", "quarter-turn"].map(|name| figures[name].as_str().unwrap());
    assert_eq!(figures.map(|digits| digits.parse::<u64>().unwrap()), oracle::published(12));
    let completions = oracle::completions(9, &[(1, 3)], &[(4, 4)]);
    assert_eq!(qk("queens count 9 --queens b4 --blocked e5").ok(), format!("{completions}\n"));
}

#[test]
fn tours_are_counted() {
    let squares: Vec<_> = (0..20).map(|index| (index % 5, index / 5)).collect();
    let tours = oracle::all_tours(&squares);
    assert_eq!(qk("knight count 5x4").ok(), format!("{}\n", tours.len()));
    let from_a1 = tours.iter().filter(|tour| tour[0] == (0, 0)).count();
    assert_eq!(qk("knight count 5x4 --start a1 --json").json()[0]["count"], from_a1.to_string());
}

#[test]
fn a_count_of_0_has_the_status_1() {
    for line in
        ["queens count 3", "queens count 8 --queens a1,h8", "knight count 4", "knight count 99 --closed"]
    {
        let ended = qk(line);
        assert_eq!((ended.status, ended.out.as_str()), (1, "0\n"), "{line}");
    }
}

#[test]
fn the_memory_decides_what_is_refused() {
    assert_eq!(qk("knight count 6 --closed --memory 0.5GB").ok(), "9862\n");
    qk("knight count 7 --memory 50MB").is_refused("--memory allows 50 MB");
    // All tours of the chessboard were measured to need 12.0 GB.
    qk("knight count 8 --memory 11GB").is_refused("needs about 12.");
    qk("knight count 10 --memory 1PB").is_refused("out of reach");
    qk("queens count 27 --memory 1GB").is_refused("needs about");
    let crowded = qk("queens count 14 --threads 8 --memory 25MB");
    assert!(crowded.err.contains("fit into --memory: 2."));
    assert_eq!(crowded.ok(), published(14));
}

#[test]
fn a_count_that_outgrows_its_estimate_is_stopped() {
    // The estimate is 273 MB, and the count needs 380.
    qk("knight count 8x7 --memory 280MB").is_refused("The count was stopped");
}

#[test]
fn bad_options_of_a_count_are_refused() {
    for (line, cause) in [
        ("queens count 28", "from 1 to 27"),
        ("queens count 8 --threads 0", "--threads: “0” is too small."),
        ("queens count 8 --method join --queens a1", "--method: This choice works only on the empty board"),
        ("queens count 8 --part 0/5", "Parts count from 1"),
        ("queens count 8 --part 6/5", "“6/5” does not name a part"),
        ("queens count 8 --part 3", "such as 7/100"),
        ("knight count 5 --memory 20", "with its unit"),
        ("knight count 5 --memory lots", "“lots” is not an amount of memory"),
    ] {
        qk(line).is_refused(cause);
    }
}

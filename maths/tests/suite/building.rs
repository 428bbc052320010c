//! Tests the solutions that are built by the formula or drawn from a seed.

use crate::{fingerprint, finish};
use maths::board::Square;
use maths::queens::{RandomSearch, Strips, Verifier, queen_pos, seed_of_another};

fn built(n: u64) -> Vec<u64> {
    (0..n).map(|s| queen_pos(n, s).unwrap()).collect()
}

fn random_solution(n: u64, seed: u64, budget: u32) -> Vec<u32> {
    let mut search = RandomSearch::new(n, seed);
    finish(|| search.advance(budget))
}

#[test]
fn the_built_board_is_a_solution() {
    for n in (4..=2000).chain([1]) {
        assert!(oracle::is_solution(n as usize, &built(n)), "n = {n}");
    }
    for n in 1_000_000..1_000_006 {
        assert!(oracle::is_large_solution(&built(n)), "n = {n}");
    }
}

#[test]
fn the_formula_keeps_its_solution() {
    let expected: [&[u64]; 6] = [
        &[1, 3, 5, 7, 9, 0, 2, 4, 6, 8],
        &[1, 3, 5, 7, 9, 0, 2, 4, 6, 8, 10],
        &[1, 3, 5, 7, 9, 11, 0, 2, 4, 6, 8, 10],
        &[1, 3, 5, 7, 9, 11, 0, 2, 4, 6, 8, 10, 12],
        &[6, 8, 10, 12, 0, 2, 4, 9, 11, 13, 1, 3, 5, 7],
        &[6, 8, 10, 12, 0, 2, 4, 9, 11, 13, 1, 3, 5, 7, 14],
    ];
    assert_eq!([10, 11, 12, 13, 14, 15].map(built), expected);
    assert_eq!(fingerprint((4..=200).chain([1]).flat_map(built)), 17485141248365373245);
    let n = 10u64.pow(15);
    assert_eq!(
        [n - 2, n].map(|n| [17, n / 3, n - 1].map(|s| queen_pos(n, s).unwrap())),
        [[500000000000032, 166666666666664, 499999999999999], [35, 666666666666667, 999999999999998]]
    );
}

#[test]
fn there_is_no_row_without_a_solution_or_off_the_board() {
    for (n, s) in [(2, 0), (3, 1), (0, 0), (8, 8), (10u64.pow(15) + 1, 0), (u64::MAX, 5)] {
        assert_eq!(queen_pos(n, s), None);
    }
}

#[test]
fn no_two_columns_clash_up_to_the_limit() {
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..100_000 {
        let digits = random.u32(1..=15);
        let n = random.u64(4..=10u64.pow(digits));
        let s = random.u64(..n);
        let queen = |column: u64| (column, queen_pos(n, column).unwrap());
        // Strips can only clash at a few distances, which random pairs would never hit.
        let near = [1, n / 6, n / 3, n / 2].map(|distance| s + distance + random.u64(..3));
        for other in near
            .into_iter()
            .chain([random.u64(..n), n - 1])
            .map(|other| other % n)
            .filter(|&other| other != s)
        {
            assert!(
                queen(s).1 < n && !oracle::attack(queen(s), queen(other)),
                "n = {n}, columns {s} and {other}"
            );
        }
    }
}

#[test]
fn plain_strips_clash_exactly_where_they_are_said_to() {
    for n in 4..60 {
        let strips = Strips::plain(n);
        let queen = |column: u64| (column, strips.row(column));
        for s in 0..n {
            assert_eq!(
                strips.clash(s),
                (0..n).find(|&other| other != s && oracle::attack(queen(s), queen(other)))
            );
        }
        assert_eq!((0..n).any(|s| strips.clash(s).is_some()), matches!(n % 6, 2 | 3));
    }
}

#[test]
fn random_solutions_are_valid_and_follow_from_their_seed() {
    for n in (4..=200).chain([1]) {
        for seed in 0..25 {
            let rows = random_solution(n, seed, 10_000);
            assert!(oracle::is_solution(n as usize, &rows), "n = {n}, seed {seed}");
            assert_eq!(rows, random_solution(n, seed, 7));
        }
    }
    assert_ne!(random_solution(50, 1, 99), random_solution(50, 2, 99));
    assert!(oracle::is_large_solution(&random_solution(300_000, 1, 10_000)));
}

#[test]
fn a_seed_keeps_its_board_for_the_links_that_name_it() {
    assert_eq!(random_solution(12, 5, 99), [4, 7, 9, 11, 3, 1, 6, 10, 2, 0, 5, 8]);
    assert_eq!(random_solution(100_000, 5, 99)[99_997..], [44439, 4275, 66159]);
    // Only small boards get stuck and start again.
    let small_boards = (4..=40).flat_map(|n| (0..25).flat_map(move |seed| random_solution(n, seed, 99)));
    assert_eq!(fingerprint(small_boards.map(u64::from)), 302837393051022683);
}

#[test]
fn another_seed_gives_another_board() {
    for n in 4..=9 {
        for seed in (0..40).chain([u64::MAX]) {
            let shown = random_solution(n, seed, 99);
            let next = seed_of_another(n, seed, &|column| Square::new(column, shown[column as usize].into()));
            assert_ne!(random_solution(n, next, 99), shown, "n = {n}, seed {seed}");
        }
    }
}

#[test]
fn the_verifier_agrees_with_the_oracle() {
    let (mut random, mut accepted) = (fastrand::Rng::with_seed(7), 0);
    for _ in 0..50_000 {
        let n = random.u64(1..=5);
        let rows: Vec<u64> = (0..n).map(|_| random.u64(..=n)).collect();
        let mut verifier = Verifier::new(n);
        let is_accepted = (0..n).all(|column| verifier.admits(Square::new(column, rows[column as usize])));
        assert_eq!(is_accepted, oracle::is_solution(n as usize, &rows));
        accepted += u32::from(is_accepted && n > 1);
    }
    assert!(accepted > 10);
}

//! Tests the counts of tours against published values and other methods.

use super::{small_specs, spec};
use maths::board::{Size, Square};
use maths::knight::TourSpec;
use maths::knight::count::{Estimate, tours, tours_by_square};

fn count(spec: &TourSpec) -> String {
    tours(spec, &mut |_| ())
}

/// The closed tours of 8 × 8 take half a minute, and are counted by a browser test.
#[test]
fn counts_are_as_published() {
    let mut checked = 0;
    for line in include_str!("../../../data/knight-counts.tsv").lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        for (request, published) in
            [(fields[0].to_owned(), fields[1]), (format!("{} closed", fields[0]), fields[2])]
        {
            let spec = spec(&request);
            if !published.is_empty() && Estimate::of(&spec).is_some_and(|estimate| estimate.seconds < 10.0) {
                assert_eq!(count(&spec), published, "{request}");
                checked += 1;
            }
        }
    }
    assert_eq!(checked, 29);
}

/// The reference values come from a plain search by another program.
#[test]
fn counts_with_ends_and_holes_match_the_reference_values() {
    let references = [
        ("5x5 from:a1", 304),
        ("5x5 from:c3", 64),
        ("5x5 from:a1 to:e5", 56),
        ("5x5 from:a1 to:c3", 16),
        ("5x5 from:a3 to:e3", 0),
        ("6x5 from:a1 to:f1", 1052),
        ("6x5 from:b2 to:e4", 0),
        ("8x4 from:a1 to:h1", 1872),
        ("6x6 from:a1", 524_486),
        ("6x6 from:a1 to:f1", 83_646),
        ("6x6 from:c3 to:d3", 740),
        ("4x4 without:a1,d1,a4,d4", 96),
        ("4x4 without:a1,d1,a4,d4 closed", 2),
        ("3x3 without:b2", 16),
        ("3x3 without:b2 closed", 1),
        ("5x5 without:c3", 128),
        ("5x5 without:c3 closed", 0),
    ];
    for (request, expected) in references {
        assert_eq!(count(&spec(request)), expected.to_string(), "{request}");
    }
}

#[test]
fn lines_of_holes_at_any_edge_cost_nothing() {
    let plain = spec("6x8 closed");
    let holes_where =
        |is_hole: fn(&Square) -> bool| Size::square(8).squares().filter(is_hole).collect::<Vec<_>>();
    for holes in
        [holes_where(|s| s.column < 2), holes_where(|s| s.row > 5), holes_where(|s| s.column % 7 == 0)]
    {
        let shape = spec("8x8 closed").with_holes(&holes);
        assert_eq!(Estimate::of(&shape).unwrap().seconds, Estimate::of(&plain).unwrap().seconds);
        assert_eq!(count(&shape), "55488142");
    }
}

#[test]
fn counts_match_a_plain_search_on_random_specs() {
    for (spec, expected) in small_specs(1, 600) {
        assert_eq!(count(&spec), expected.len().to_string(), "{spec:?}");
        if spec.has_free_end() && spec.length() > 1 && !expected.is_empty() {
            let free_end =
                |tour: &Vec<(u64, u64)>| if spec.start.is_some() { tour[tour.len() - 1] } else { tour[0] };
            let on = |square: Square| {
                expected.iter().filter(|tour| free_end(tour) == (square.column, square.row)).count() as u64
            };
            assert_eq!(tours_by_square(&spec, &mut |_| ()), spec.size.squares().map(on).collect::<Vec<_>>());
        }
    }
}

#[test]
fn a_count_beyond_128_bits_matches_another_method_modulo_a_prime() {
    const PRIME: u64 = 1_000_000_007;
    assert_eq!(oracle::three_row_tours_modulo(12, PRIME), 114_496);
    for request in ["100x3", "3x100"] {
        let digits = count(&spec(request));
        let remainder = digits.bytes().fold(0, |rest, digit| (10 * rest + u64::from(digit - b'0')) % PRIME);
        assert!(digits.parse::<u128>().is_err(), "{digits}");
        assert_eq!(remainder, oracle::three_row_tours_modulo(100, PRIME));
    }
}

#[test]
fn the_counts_from_each_square_add_up() {
    let by_square = tours_by_square(&spec("30x3"), &mut |_| ());
    assert!(by_square[0] > u32::MAX.into());
    assert_eq!(by_square[0].to_string(), count(&spec("30x3 from:a1")));
    assert_eq!(by_square.iter().sum::<u64>().to_string(), count(&spec("30x3")));
}

#[test]
fn the_reach_is_as_the_manual_says() {
    let inside = [
        "100x6",
        "100x7 closed",
        "20x7",
        "8x8 closed",
        "9x8 closed",
        "8x8 from:a1 to:h1",
        "8x8 from:a1 to:a8",
    ];
    let outside = [
        "8x8",
        "8x8 from:a1",
        "8x8 from:a1 to:h8",
        "100x7",
        "12x8 closed",
        "10x10 closed",
        "101x3",
        "100x100",
    ];
    assert_eq!(inside.map(|request| Estimate::of(&spec(request)).is_some()), [true; 7]);
    assert_eq!(outside.map(|request| Estimate::of(&spec(request)).is_some()), [false; 8]);
}

#[test]
fn progress_only_rises() {
    let mut reports = Vec::new();
    tours(&spec("7x6 closed"), &mut |done| reports.push(done));
    assert!(reports.is_sorted() && reports.len() > 42 && (0.99..1.001).contains(&reports[reports.len() - 1]));
}

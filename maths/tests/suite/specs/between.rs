//! Tests the tours that are built between two given squares.

use super::{fingerprint, is_tour_of, spec};
use maths::board::{Size, Square};
use maths::knight::{NoTour, Tour, TourSpec};

fn squares_of(tour: &Tour) -> Vec<Square> {
    tour.squares(0..tour.length())
}

/// Checks that a right tour is built exactly if the colours allow the pair, and tells whether they do.
fn check(size: Size, start: Square, end: Square) -> bool {
    let is_like_a1 = |square: Square| (square.column + square.row).is_multiple_of(2);
    let is_allowed = match size.area() % 2 {
        0 => is_like_a1(start) != is_like_a1(end),
        _ => is_like_a1(start) && is_like_a1(end) && start != end,
    };
    let spec = TourSpec::new(size).with_ends(Some(start), Some(end));
    match Tour::build_for(&spec) {
        Ok(tour) => {
            let squares = squares_of(&tour);
            assert!(is_allowed && is_tour_of(&spec, &squares), "{size} from {start} to {end}");
            let step = (start.column * 31 + end.row * 17) * 101 % size.area();
            assert_eq!(tour.step_at(squares[step as usize]), Some(step));
        }
        Err(cause) => {
            assert!(!is_allowed && matches!(cause, NoTour::Impossible(_)), "{size} from {start} to {end}")
        }
    }
    is_allowed
}

fn check_pairs(
    sizes: impl Iterator<Item = Size>,
    mut is_taken: impl FnMut(Size, Square, Square) -> bool,
) -> usize {
    let mut allowed = 0;
    for size in sizes {
        for (start, end) in size.squares().flat_map(|start| size.squares().map(move |end| (start, end))) {
            allowed += usize::from(is_taken(size, start, end) && check(size, start, end));
        }
    }
    allowed
}

fn sizes(sides: impl Iterator<Item = u64> + Clone) -> impl Iterator<Item = Size> {
    sides.clone().flat_map(move |columns| sides.clone().map(move |rows| Size::new(columns, rows)))
}

#[test]
fn a_sample_of_all_pairs_up_to_12_by_12_has_tours() {
    let mut random = fastrand::Rng::with_seed(8);
    assert!(check_pairs(sizes(6..=12), |size, _, _| size.area() == 36 || random.u8(..25) == 0) > 6000);
}

#[test]
#[ignore = "takes a minute"]
fn all_pairs_up_to_12_by_12_have_tours() {
    assert!(check_pairs(sizes(6..=12), |_, _, _| true) > 150_000);
}

/// Tests two ends in the core, the hard case. A board up to 23 × 23 has every core with every set of arms.
#[test]
#[ignore = "takes five minutes"]
fn all_pairs_within_any_core_have_tours() {
    let is_in_core = |side: u64, start: u64, end: u64| {
        let first = (start / 6).min(side / 6 - 1) * 6;
        (first..first + 6 + side % 6).contains(&end)
    };
    let is_taken = |size: Size, start: Square, end: Square| {
        is_in_core(size.columns(), start.column, end.column) && is_in_core(size.rows(), start.row, end.row)
    };
    assert!(check_pairs(sizes(6..=23).filter(|size| size.columns() >= size.rows()), is_taken) > 1_000_000);
}

#[test]
fn random_pairs_up_to_300_by_300_have_tours() {
    let mut random = fastrand::Rng::with_seed(9);
    let mut allowed = 0;
    while allowed < 3000 {
        let longest = random.choice([20, 60, 300]).unwrap();
        let size = Size::new(random.u64(6..=longest), random.u64(6..=longest));
        let mut line = |side: u64| [0, side - 1, random.u64(..side), random.u64(..side)][random.usize(..4)];
        let [start, far] = [(); 2].map(|()| Square::new(line(size.columns()), line(size.rows())));
        let near = start.moved((random.i64(-1..=1), random.i64(-1..=1))).filter(|&near| size.contains(near));
        allowed += usize::from(check(size, start, near.filter(|_| random.u8(..3) == 0).unwrap_or(far)));
    }
}

#[test]
fn any_step_of_the_largest_board_is_at_hand() {
    let spec = spec("999999 from:c5");
    let spec = spec.clone().with_ends(spec.start, Some(Square::new(900_000, 777_776)));
    let tour = Tour::build_for(&spec).unwrap();
    assert_eq!([0, tour.length() - 1].map(|step| Some(tour.square_at(step))), [spec.start, spec.end]);
    let mut random = fastrand::Rng::with_seed(10);
    for step in (0..10_000).map(|_| random.u64(1..tour.length())) {
        let [before, here] = [step - 1, step].map(|step| tour.square_at(step));
        assert!(oracle::is_knight_move((before.column, before.row), (here.column, here.row)));
        assert_eq!(tour.step_at(here), Some(step));
    }
}

#[test]
fn built_tours_between_two_squares_stay_the_same() {
    let requests = [
        "8 from:a1 to:h1",
        "6 from:c3 to:d3",
        "40x31 from:t9 to:a29",
        "19x45 from:s45 to:i1",
        "30 from:h8 to:h9",
    ];
    assert_eq!(
        fingerprint(requests.map(|request| squares_of(&Tour::build_for(&spec(request)).unwrap()))),
        13_823_274_990_983_914_194
    );
}

//! Tests the search for one tour on boards with holes and on narrow boards.

use super::{fingerprint, is_tour_of, small_specs, spec};
use maths::board::{Size, Square};
use maths::knight::{Ending, NoTour, Obstacle, TourSpec, count, find_tour, impossible_ends};

fn find(spec: &TourSpec) -> Result<Vec<Square>, NoTour> {
    find_tour(spec, &mut |_| ())
}

fn has_tour(spec: &TourSpec) -> bool {
    match find(spec) {
        Ok(tour) => assert!(is_tour_of(spec, &tour), "{spec:?}"),
        Err(NoTour::Impossible(_)) => return false,
        Err(undecided) => panic!("{spec:?}: {undecided:?}"),
    }
    true
}

#[test]
fn a_tour_is_found_exactly_where_a_plain_search_has_one() {
    for (spec, expected) in small_specs(4, 600) {
        assert_eq!(has_tour(&spec), !expected.is_empty(), "{spec:?}");
    }
}

#[test]
fn narrow_boards_have_a_tour_exactly_where_some_are_counted() {
    let mut random = fastrand::Rng::with_seed(5);
    for round in 0..300 {
        let size = Size::new(random.u64(3..=if round < 10 { 100 } else { 14 }), random.u64(3..=5));
        let [start, end] = [(); 2].map(|()| Some(size.square_at(random.usize(..size.area() as usize))));
        let spec = TourSpec::new(size).with_ends(start, end);
        assert_eq!(has_tour(&spec), count::tours(&spec, &mut |_| ()) != "0", "{spec:?}");
    }
}

/// The figures are from a search by another program.
#[test]
fn the_colours_allow_more_ends_than_a_narrow_board_has() {
    for (size, expected) in [(Size::square(5), 36), (Size::new(6, 5), 47)] {
        let mut allowed_in_vain = 0;
        for start in size.squares() {
            let to = |end| TourSpec::new(size).with_ends(Some(start), Some(end));
            let impossible = impossible_ends(&to(start), &mut |_| ());
            allowed_in_vain +=
                impossible.iter().filter(|&&end| start < end && to(end).obstacle().is_none()).count();
        }
        assert_eq!(allowed_in_vain, expected);
    }
}

#[test]
fn large_boards_with_random_holes_are_decided() {
    let mut random = fastrand::Rng::with_seed(6);
    let (mut tried, mut found) = (0, 0);
    while tried < 40 {
        let size = Size::new(random.u64(12..=32), random.u64(12..=32));
        let holes: Vec<Square> = size.squares().skip(1).filter(|_| random.u8(..8) == 0).collect();
        let ending = if random.bool() { Ending::Closed } else { Ending::Open };
        let spec = TourSpec::new(size).with_holes(&holes).with_ending(ending);
        if spec.obstacle().is_none() {
            tried += 1;
            found += usize::from(has_tour(&spec));
        }
    }
    assert!(found > 15, "{found}");
}

#[test]
fn none_comes_with_its_simplest_reason() {
    let square = |name: &str| spec(&format!("9 from:{name}")).start.unwrap();
    let reasons = [
        ("8 without:a1,h8", Obstacle::ColourSurplus(2)),
        ("8 without:a1 closed", Obstacle::ColourSurplus(1)),
        ("8 without:a1 from:c1", Obstacle::RarerColour(square("c1"))),
        ("8 without:b3,c2,d4,e5 from:h8", Obstacle::Unreachable(square("a1"))),
        ("8 without:b3,d4 closed", Obstacle::OneNeighbour(square("a1"))),
        ("8 from:a1 to:a1", Obstacle::SameEnds),
        ("8 from:a1 to:h8", Obstacle::EndsOfOneColour),
        ("8 from:a1 to:h1 closed", Obstacle::EndsApart),
        ("7 from:a1 to:b1", Obstacle::WrongColour),
        ("8x4 from:a1 to:a2", Obstacle::InnerLine),
        ("4 without:b3", Obstacle::CutVertex(square("c2"))),
        ("6x4 without:a2 from:c3 to:a1", Obstacle::TooFewMoves),
        ("5 from:a3 to:e3", Obstacle::Exhausted),
    ];
    for (request, reason) in reasons {
        assert_eq!(find(&spec(request)), Err(NoTour::Impossible(reason)), "{request}");
    }
}

#[test]
fn tours_between_two_squares_of_a_narrow_board_stay_the_same() {
    let requests = ["5 from:a1 to:e5", "100x3 from:a1 to:cv1"];
    assert_eq!(
        fingerprint(requests.map(|request| find(&spec(request)).unwrap())),
        12_821_409_141_205_425_453
    );

    let mut tours = Vec::new();
    for size in [(5, 5), (6, 5), (4, 7), (10, 3), (21, 4)].map(|(columns, rows)| Size::new(columns, rows)) {
        for start in size.squares().step_by(3) {
            let to = |end| TourSpec::new(size).with_ends(Some(start), Some(end));
            tours.extend(size.squares().flat_map(|end| find(&to(end))));
        }
    }
    assert_eq!((tours.len(), fingerprint(tours)), (593, 14_430_763_438_293_041_096));
}

#[test]
fn boards_with_holes_get_a_right_tour() {
    let requests = [
        "6 without:c3,d3 closed",
        "8 without:d4 to:b1",
        "32 without:a1,b1,p16,q16 closed",
        "100 without:ax50,ay50 closed",
    ];
    for request in requests {
        assert!(has_tour(&spec(request)), "{request}");
    }
}

//! Tests the tours that are built from a start, and the reasons why there are none.

use maths::board::{Size, Square};
use maths::knight::{Ending, MAX_SIDE, NoTour, Obstacle, Tour, nearest_board_with_tour};

fn walk(tour: &Tour) -> Vec<(u64, u64)> {
    let mut squares = Vec::new();
    tour.walk(0..tour.size().area(), |square| squares.push((square.column, square.row)));
    squares
}

fn check(columns: u64, rows: u64, (column, row): (u64, u64), ending: Ending) {
    let case = format!("{columns}x{rows} from ({column}, {row}), {ending:?}");
    let exists = oracle::tour_exists(columns, rows, (column, row), ending == Ending::Closed);
    match Tour::build(Size::new(columns, rows), Square::new(column, row), ending) {
        Ok(tour) => {
            let squares = walk(&tour);
            assert!(
                exists && oracle::is_tour(columns, rows, &squares) && squares[0] == (column, row),
                "{case}"
            );
            assert_eq!(
                tour.is_closed(),
                oracle::is_knight_move(squares[0], squares[squares.len() - 1]),
                "{case}"
            );
            assert!(ending == Ending::Open || tour.is_closed(), "{case}");
        }
        Err(cause) => assert!(!exists && cause != NoTour::ConstructionFailed, "{case}: {cause:?}"),
    }
}

fn check_every_start(boards: impl Iterator<Item = (u64, u64)>, ending: Ending) {
    for (columns, rows) in boards {
        Size::new(columns, rows)
            .squares()
            .for_each(|start| check(columns, rows, (start.column, start.row), ending));
    }
}

/// Returns all boards with sides up to 23. That is the largest core with a block on either side, so these boards
/// hold every core that any board has.
fn boards_up_to_23() -> impl Iterator<Item = (u64, u64)> {
    (1..=23).flat_map(|columns| (1..=23).map(move |rows| (columns, rows)))
}

#[test]
fn open_tours_from_every_square_up_to_23() {
    check_every_start(boards_up_to_23(), Ending::Open);
}

#[test]
fn closed_tours_from_every_square_up_to_23() {
    check_every_start(boards_up_to_23(), Ending::Closed);
}

#[test]
fn narrow_boards_from_every_square_up_to_60() {
    for ending in [Ending::Open, Ending::Closed] {
        check_every_start((1..=60).flat_map(|long| [(3, long), (long, 3), (4, long), (long, 4)]), ending);
    }
}

#[test]
fn every_shape_of_block_makes_a_long_arm() {
    for short in (5..=11).chain(36..=41) {
        for long in 36..=41 {
            check(long, short, (18, short / 4 * 2), Ending::Open);
        }
    }
}

#[test]
fn working_starts_match_the_counted_tours() {
    let boards =
        include_str!("../../data/knight-starts.json").lines().filter_map(|line| line.split_once(':'));
    let numbers =
        |text: &str| text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect::<Vec<u64>>();
    let mut checked = 0;
    for (name, counts) in boards {
        let size = Size::new(numbers(name)[0], numbers(name)[1]);
        let works: Vec<bool> =
            size.squares().map(|start| Tour::build(size, start, Ending::Open).is_ok()).collect();
        assert_eq!(works, numbers(counts).iter().map(|&tours| tours > 0).collect::<Vec<_>>(), "{size}");
        checked += 1;
    }
    assert_eq!(checked, 21);
}

#[test]
fn whole_tours_on_random_boards_and_where_other_programs_hang() {
    [25, 41, 47, 58, 74, 76, 103, 300].into_iter().for_each(|side| check(side, side, (0, 0), Ending::Open));
    let mut random = fastrand::Rng::with_seed(4);
    for _ in 0..300 {
        let (columns, rows) = (random.u64(1..=300), random.u64(1..=300));
        let ending = if random.bool() { Ending::Open } else { Ending::Closed };
        check(columns, rows, (random.u64(..columns), random.u64(..rows)), ending);
    }
}

#[test]
fn on_huge_boards_steps_are_moves_and_the_look_ups_are_inverses() {
    let (mut random, mut built) = (fastrand::Rng::with_seed(5), 0);
    for _ in 0..600 {
        let mut side = || {
            [random.u64(3..=12), random.u64(3..=1_000_000), random.u64(999_990..=1_000_000)]
                [random.usize(..3)]
        };
        let size = Size::new(side(), side());
        let mut any_square = || Square::new(random.u64(..size.columns()), random.u64(..size.rows()));
        let start = any_square();
        let tour = Tour::build(size, start, Ending::Open);
        assert_eq!(
            tour.is_ok(),
            oracle::tour_exists(size.columns(), size.rows(), (start.column, start.row), false)
        );
        let Ok(tour) = tour else { continue };
        built += 1;
        for square in (0..100).map(|_| any_square()).chain([start]) {
            let step = tour.step_at(square).unwrap();
            assert_eq!(tour.square_at(step), square);
            let next = tour.square_at((step + 1) % size.area());
            assert_eq!(tour.step_at(next), Some((step + 1) % size.area()));
            assert!(
                next == start || oracle::is_knight_move((square.column, square.row), (next.column, next.row))
            );
        }
    }
    assert!(built > 400);
}

#[test]
fn each_impossible_request_gets_its_reason() {
    let cases = [
        ((4, 4), (1, 2), Ending::Open, Obstacle::SplitByCentre),
        ((5, 3), (1, 0), Ending::Open, Obstacle::Exhausted),
        ((7, 7), (1, 0), Ending::Open, Obstacle::WrongColour),
        ((7, 3), (3, 1), Ending::Open, Obstacle::Exhausted),
        ((8, 3), (2, 1), Ending::Open, Obstacle::Exhausted),
        ((8, 4), (0, 1), Ending::Open, Obstacle::InnerLine),
        ((5, 5), (0, 0), Ending::Closed, Obstacle::OddArea),
        ((8, 4), (0, 0), Ending::Closed, Obstacle::FourLinesClosed),
        ((3, 3), (0, 0), Ending::Open, Obstacle::Unreachable(Square::new(1, 1))),
        ((1_000_000, 2), (5, 0), Ending::Open, Obstacle::Unreachable(Square::new(5, 1))),
    ];
    for ((columns, rows), (column, row), ending, obstacle) in cases {
        let result = Tour::build(Size::new(columns, rows), Square::new(column, row), ending);
        assert_eq!(result.err(), Some(NoTour::Impossible(obstacle)));
    }
}

/// The hash is that of the tours of release 810efcd.
#[test]
fn built_tours_from_a_start_stay_the_same() {
    let small = (1..=14).flat_map(|columns| (1..=14).map(move |rows| Size::new(columns, rows)));
    let large =
        [(40, 3), (4, 41), (37, 5), (30, 18), (31, 43)].map(|(columns, rows)| Size::new(columns, rows));
    let mut hash = 0u64;
    for size in small.chain(large) {
        for (start, ending) in
            size.squares().flat_map(|start| [(start, Ending::Open), (start, Ending::Closed)])
        {
            for (column, row) in Tour::build(size, start, ending).iter().flat_map(walk) {
                hash = hash.wrapping_mul(1_000_003).wrapping_add(column * 100 + row);
            }
        }
    }
    assert_eq!(hash, 15_823_746_833_938_007_643);
}

#[test]
fn four_by_four_without_its_centre_falls_into_six_parts() {
    let rim: Vec<(u64, u64)> =
        (0..16).map(|i| (i % 4, i / 4)).filter(|(x, y)| x % 3 == 0 || y % 3 == 0).collect();
    let mut part_of: Vec<usize> = (0..rim.len()).collect();
    for _ in 0..rim.len() {
        for (a, b) in (0..rim.len()).flat_map(|a| (0..rim.len()).map(move |b| (a, b))) {
            if oracle::is_knight_move(rim[a], rim[b]) {
                part_of[a] = part_of[a].min(part_of[b]);
            }
        }
    }
    assert_eq!((0..rim.len()).filter(|&square| part_of[square] == square).count(), 6);
}

#[test]
fn every_board_has_one_with_a_tour_nearby() {
    let sides = || (1..=8).chain([MAX_SIDE - 1, MAX_SIDE]);
    for (columns, rows) in sides().flat_map(|columns| sides().map(move |rows| (columns, rows))) {
        for ending in [Ending::Open, Ending::Closed] {
            let near = nearest_board_with_tour(Size::new(columns, rows), ending).unwrap();
            assert!(near.long_side() <= MAX_SIDE);
            assert!(oracle::tour_exists(near.columns(), near.rows(), (0, 0), ending == Ending::Closed));
        }
    }
    assert_eq!(nearest_board_with_tour(Size::square(4), Ending::Open), Some(Size::new(5, 4)));
}

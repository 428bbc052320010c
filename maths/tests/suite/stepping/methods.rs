//! Tests that each method does what its description says.

use super::recursive::{Log, Walk};
use super::{KNIGHT_METHODS, at_end, knight_search, moments, shuffled_moves};
use maths::board::{Size, Square};
use maths::knight::{self, Method};
use maths::queens::Givens;
use maths::queens::steps::{
    Lookahead, Permutations, Repair, RepairEvent, RowEvent, RowSearch, squares_tried,
};
use maths::stepping::{Finding, Status, Trace};

fn first_solution(mut search: impl Trace) -> Status {
    while !search.status().is_solution() {
        search.step();
    }
    *search.status()
}

fn attacks(a: Square, b: Square) -> bool {
    a != b && oracle::attack((a.column, a.row), (b.column, b.row))
}

#[test]
fn the_known_counters_for_six_and_eight_queens() {
    for (lookahead, to_first, in_all) in [
        (Lookahead::None, [31, 113], [152, 2056]),
        (Lookahead::ForwardChecking, [27, 88], [130, 1724]),
        (Lookahead::FewestFirst, [27, 75], [118, 1360]),
    ] {
        let searches = [6, 8].map(|n| RowSearch::new(Givens::none(n), lookahead));
        assert_eq!(searches.clone().map(|search| first_solution(search).placed), to_first);
        assert_eq!(searches.map(|search| at_end(search).status().placed), in_all);
    }
    assert_eq!([6, 8].map(|n| first_solution(Permutations::new(Givens::none(n))).tried), [187, 2843]);

    assert_eq!(first_solution(RowSearch::new(Givens::none(8), Lookahead::None)).tried, 876);
    let end = *at_end(RowSearch::new(Givens::none(8), Lookahead::None)).status();
    assert_eq!((end.tried, end.solutions, end.steps), (15_720, 92, 15_720 + 2056));
    assert_eq!(squares_tried(8, end.placed, end.solutions), end.tried);
}

#[test]
fn each_queens_step_is_that_of_the_recursive_program() {
    for n in 1..=8 {
        for lookahead in [Lookahead::None, Lookahead::ForwardChecking, Lookahead::FewestFirst] {
            let (looks_ahead, takes_fewest) =
                (lookahead != Lookahead::None, lookahead == Lookahead::FewestFirst);
            let expected = Log::of(|log| log.fill(n, looks_ahead, takes_fewest));
            assert!(
                moments(RowSearch::new(Givens::none(n as usize), lookahead), u64::MAX) == expected,
                "{n} {lookahead:?}"
            );
            assert_eq!(expected.last().unwrap().solutions, oracle::published(n as usize)[0]);
        }
        assert!(
            moments(Permutations::new(Givens::none(n as usize)), u64::MAX) == Log::of(|log| log.permute(n)),
            "{n}"
        );
    }
}

#[test]
fn each_row_step_tells_the_truth() {
    for lookahead in [Lookahead::None, Lookahead::ForwardChecking, Lookahead::FewestFirst] {
        for n in (1..=7).chain([16]) {
            let mut search = RowSearch::new(Givens::none(n as usize), lookahead);
            while !search.status().is_over && search.status().steps < 5000 {
                let before = search.queens();
                search.step();
                let queens = search.queens();
                let is_attacked = |square| queens.iter().any(|&queen| attacks(queen, square));
                let has_run_out = |row| (0..n).all(|column| is_attacked(Square::new(column, row)));
                let is_stuck = search.row_at_hand().is_some_and(has_run_out);
                let finding = match search.event() {
                    RowEvent::Attacked(square) => {
                        assert!(is_attacked(square) && queens == before);
                        (is_stuck && square.column + 1 == n).then_some(Finding::DeadEnd)
                    }
                    RowEvent::Placed(square) => {
                        assert!(!is_attacked(square) && queens == [before, vec![square]].concat());
                        let cut = (is_stuck && lookahead != Lookahead::None).then_some(Finding::Cut);
                        cut.or((queens.len() as u64 == n).then_some(Finding::Solution))
                    }
                    RowEvent::TakenBack(square) => {
                        assert_eq!([queens, vec![square]].concat(), before);
                        None
                    }
                    RowEvent::Start => panic!("a step does something"),
                };
                assert_eq!(search.status().finding, finding);
            }
        }
    }
}

#[test]
fn each_repair_moves_an_attacked_queen_to_a_square_with_the_fewest_attackers() {
    for (n, seed) in (1..=16).flat_map(|n| (0..10).map(move |seed| (n, seed))) {
        let mut search = Repair::new(Givens::none(n as usize), seed);
        while !search.status().is_over {
            let before = search.queens();
            search.step();
            let attackers = |square: Square| {
                before.iter().filter(|queen| queen.row != square.row && attacks(**queen, square)).count()
            };
            match search.event() {
                RepairEvent::Lifted(queen) => assert!(before.contains(&queen) && attackers(queen) > 0),
                RepairEvent::Moved { from, to } => {
                    let row = (0..n).map(|column| Square::new(column, from.row));
                    assert!(row.clone().all(|square| search.conflicts_at(square) == attackers(square)));
                    assert_eq!((to.row, Some(attackers(to))), (from.row, row.map(attackers).min()));
                }
                RepairEvent::SetUp(_) => assert_eq!(search.queens().len() as u64, n),
                RepairEvent::Start => panic!("a step does something"),
            }
            let columns: Vec<u64> = search.queens().iter().map(|queen| queen.column).collect();
            assert_eq!(search.status().depth(), columns.len());
            assert_eq!(search.status().is_solution(), oracle::is_solution(n as usize, &columns));
        }
        assert_eq!(search.status().is_solution(), !matches!(n, 2 | 3), "n = {n}, seed {seed}");
    }
}

#[test]
fn the_known_counters_for_the_knight() {
    let no_tour = *at_end(knight_search((4, 4), (1, 2), Method::Backtracking)).status();
    assert_eq!((no_tour.placed, no_tour.solutions), (1500, 0));
    for (side, placed, placed_if_pruned) in [(5, 72_508, 35), (6, 2_511_582, 345), (7, 154_899, 60)] {
        let [textbook, pruned] = [Method::Backtracking, Method::Pruned]
            .map(|method| at_end(knight_search((side, side), (0, 0), method)));
        assert_eq!((textbook.status().placed, pruned.status().placed), (placed, placed_if_pruned));
        assert_eq!(textbook.path(), pruned.path());
    }
    assert_eq!(at_end(knight_search((8, 8), (0, 0), Method::Pruned)).status().placed, 76);

    let on_five = KNIGHT_METHODS.map(|method| knight_search((5, 5), (0, 0), method));
    assert_eq!(on_five.clone().map(|search| at_end(search).status().steps), [652_464, 119, 24]);
    assert_eq!(on_five.map(|search| at_end(search.through_all_tours()).status().solutions), [304; 3]);
}

#[test]
fn each_knight_step_is_that_of_the_recursive_program_in_any_order_of_moves() {
    let mut random = fastrand::Rng::with_seed(13);
    for _ in 0..60 {
        let size = random.choice([(4, 3), (3, 5), (4, 4), (3, 7), (5, 4)]).unwrap();
        let start = (random.u64(..size.0), random.u64(..size.1));
        let (moves, order) = shuffled_moves(&mut random);
        let method = random.choice([Method::Backtracking, Method::Warnsdorff]).unwrap();
        let walk = Walk { size, start, moves, follows_warnsdorff: method == Method::Warnsdorff };
        let search = knight::Steps::new(
            Size::new(size.0, size.1),
            knight::Holes::default(),
            Square::new(start.0, start.1),
            method,
            order,
        );
        let expected = Log::of(|log| _ = log.walk(&walk));
        assert!(moments(search, u64::MAX) == expected, "{size:?} {start:?} {method:?} {order}");
    }
}

#[test]
fn every_method_finds_a_tour_exactly_where_there_is_one() {
    for (columns, rows) in [(1, 1), (2, 3), (3, 3), (4, 3), (3, 7), (8, 3), (4, 4), (5, 4), (5, 5)] {
        for start in Size::new(columns, rows).squares().map(|square| (square.column, square.row)) {
            for method in KNIGHT_METHODS {
                let end = at_end(knight_search((columns, rows), start, method));
                let path: Vec<_> = end.path().iter().map(|square| (square.column, square.row)).collect();
                assert_eq!(end.status().is_solution(), oracle::tour_exists(columns, rows, start, false));
                assert_eq!(end.status().is_solution(), oracle::is_tour(columns, rows, &path));
            }
        }
    }
}

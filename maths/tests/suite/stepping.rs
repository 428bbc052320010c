use crate::{finish, oracle};
use maths::board::{Size, Square};
use maths::knight::{self, Method};
use maths::queens;
use maths::timeline::{Target, Timeline, Trace};
use std::fmt::Debug;

fn go<T: Trace>(timeline: &mut Timeline<T>, target: Target) -> T {
    finish(|| timeline.approach(target, 1000));
    timeline.now().clone()
}

fn knight_search((columns, rows): (u64, u64), (column, row): (u64, u64), method: Method) -> knight::Steps {
    go(
        &mut Timeline::new(knight::Steps::new(Size::new(columns, rows), Square::new(column, row), method)),
        Target::END,
    )
}

#[test]
fn the_counters_for_eight_queens() {
    let mut timeline = Timeline::new(queens::Steps::new(8));
    assert_eq!(go(&mut timeline, Target::Solution(0)).status().tried, 876);
    let end = go(&mut timeline, Target::END).status();
    assert_eq!((end.tried, end.placed, end.solutions, end.steps), (15_720, 2056, 92, 15_720 + 2056));
    assert_eq!(queens::squares_tried(8, end.placed, end.solutions), end.tried);
}

#[test]
fn each_queens_step_tells_the_truth() {
    for n in 1..=7 {
        let (mut steps, mut solutions) = (queens::Steps::new(n), Vec::new());
        while !steps.status().is_over {
            let before = steps.queens();
            let is_attacked = |square: Square| {
                before
                    .iter()
                    .any(|queen| oracle::attack((queen.column, queen.row), (square.column, square.row)))
            };
            steps.step();
            match steps.event() {
                queens::Event::Attacked(square) => {
                    assert!(is_attacked(square) && steps.queens() == before);
                    let is_row_lost = (0..n as u64).all(|column| is_attacked(Square { column, ..square }));
                    assert_eq!(steps.status().is_dead_end, is_row_lost && square.column + 1 == n as u64);
                }
                queens::Event::Placed(square) => {
                    assert!(!is_attacked(square) && steps.queens() == [before, vec![square]].concat())
                }
                queens::Event::TakenBack(square) => {
                    assert_eq!([steps.queens(), vec![square]].concat(), before)
                }
                queens::Event::Start => panic!("a step does something"),
            }
            if steps.status().is_solution {
                solutions.push(steps.queens().iter().map(|queen| queen.column as u8).collect::<Vec<_>>());
            }
        }
        assert_eq!(solutions, oracle::all_solutions(n));
    }
}

#[test]
fn the_counters_for_the_knight() {
    let no_tour = knight_search((4, 4), (1, 2), Method::Backtracking).status();
    assert_eq!((no_tour.placed, no_tour.solutions), (1500, 0));
    for (side, placed, with_cut) in [(5, 72_508, 35), (6, 2_511_582, 345), (7, 154_899, 60)] {
        let [textbook, pruned] =
            [Method::Backtracking, Method::Pruned].map(|method| knight_search((side, side), (0, 0), method));
        assert_eq!((textbook.status().placed, pruned.status().placed), (placed, with_cut));
        assert_eq!(textbook.path(), pruned.path());
    }
    assert_eq!(knight_search((8, 8), (0, 0), Method::Pruned).status().placed, 76);
}

#[test]
fn every_method_finds_a_tour_exactly_where_there_is_one() {
    for (columns, rows) in [(1, 1), (2, 3), (3, 3), (4, 3), (3, 7), (8, 3), (4, 4), (5, 4), (5, 5)] {
        for start in Size::new(columns, rows).squares().map(|square| (square.column, square.row)) {
            for method in [Method::Backtracking, Method::Pruned, Method::Warnsdorff] {
                let end = knight_search((columns, rows), start, method);
                let path: Vec<_> = end.path().iter().map(|square| (square.column, square.row)).collect();
                assert_eq!(end.status().is_solution, oracle::tour_exists(columns, rows, start, false));
                assert_eq!(end.status().is_solution, oracle::is_tour(columns, rows, &path));
            }
        }
    }
}

/// `state` is all that a page can show of a search.
fn check_any_order_of_jumps<T: Trace, S: PartialEq + Debug>(start: T, last: u64, state: impl Fn(&T) -> S) {
    let mut random = fastrand::Rng::with_seed(last);
    let mut stops: Vec<u64> =
        (0..60).map(|_| random.u64(1..=last)).flat_map(|step| [step - 1, step]).collect();
    stops.sort_unstable();
    let mut forward = start.clone();
    let step_to = |step: u64| {
        while forward.status().steps < step && !forward.status().is_over {
            forward.step();
        }
        (step, forward.status(), state(&forward))
    };
    let mut expected: Vec<_> = stops.into_iter().map(step_to).collect();
    let mut timeline = Timeline::new(start.clone());
    for round in 0..2 {
        if round == 0 {
            expected.reverse()
        } else {
            random.shuffle(&mut expected)
        }
        for (index, (step, status, forward_state)) in expected.iter().enumerate() {
            if round == 1 && index % 20 == 0 {
                // As after a reload.
                timeline = Timeline::new(start.clone());
            }
            let reached = go(&mut timeline, Target::Step(*step));
            assert_eq!((&reached.status(), &state(&reached)), (status, forward_state));
        }
    }
}

#[test]
fn stepping_back_scrubbing_and_reloading_give_the_state_of_stepping_forward() {
    for (n, last) in [(4, 100), (8, 20_000), (12, 3_000_000)] {
        check_any_order_of_jumps(queens::Steps::new(n), last, |steps| (steps.queens(), steps.event()));
    }
    for (side, method, last) in
        [(8, Method::Backtracking, 3_000_000), (6, Method::Pruned, 3000), (7, Method::Warnsdorff, 5000)]
    {
        let start = knight::Steps::new(Size::square(side), Square::new(u64::from(side == 7), 0), method);
        check_any_order_of_jumps(start, last, |steps| {
            (
                steps.path(),
                steps.event(),
                steps.hopeless(),
                (0..8).map(|index| steps.landing(index)).collect::<Vec<_>>(),
            )
        });
    }
}

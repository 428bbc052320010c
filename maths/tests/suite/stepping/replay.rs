//! Tests going back and forth: the timeline, and the tree that goes along.

use super::recursive::Moment;
use super::{KNIGHT_METHODS, knight_search, moment, moments};
use crate::{finish, positions};
use maths::knight::Method;
use maths::queens::Givens;
use maths::queens::steps::{Lookahead, Permutations, Repair, RowSearch};
use maths::stepping::{NodeState, Target, Timeline, Trace, WithTree};
use std::fmt::Debug;

fn go<T: Trace + Clone>(timeline: &mut Timeline<T>, target: Target) -> T {
    finish(|| timeline.approach(target, 1000));
    timeline.now().clone()
}

/// Checks that jumps in any order give the same as stepping forward. `state` returns all that a page can show
/// of a search.
fn check_any_order_of_jumps<T: Trace + Clone, S: PartialEq + Debug>(
    start: T,
    last: u64,
    state: impl Fn(&T) -> S,
) {
    let mut random = fastrand::Rng::with_seed(last);
    let mut stops: Vec<u64> =
        (0..60).map(|_| random.u64(1..=last)).flat_map(|step| [step - 1, step]).collect();
    stops.sort_unstable();
    let mut forward = start.clone();
    let step_to = |step: u64| {
        while forward.status().steps < step && !forward.status().is_over {
            forward.step();
        }
        (step, *forward.status(), state(&forward))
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
                // As after a reload, with the look-ahead on its way.
                timeline = Timeline::new(start.clone());
                go(&mut timeline.clone(), Target::Step(last / 3));
            }
            let reached = go(&mut timeline, Target::Step(*step));
            assert_eq!((reached.status(), &state(&reached)), (status, forward_state));
        }
    }
}

#[test]
fn stepping_back_scrubbing_and_reloading_give_the_state_of_stepping_forward() {
    for (n, lookahead, last) in [
        (4, Lookahead::None, 100),
        (8, Lookahead::None, 20_000),
        (12, Lookahead::None, 3_000_000),
        (10, Lookahead::ForwardChecking, 50_000),
        (10, Lookahead::FewestFirst, 50_000),
    ] {
        check_any_order_of_jumps(RowSearch::new(Givens::none(n), lookahead), last, |steps| {
            (steps.queens(), steps.event())
        });
    }
    check_any_order_of_jumps(Permutations::new(Givens::none(8)), 50_000, Permutations::queens);
    check_any_order_of_jumps(Repair::new(Givens::none(3), 5), 5000, |steps| (steps.queens(), steps.event()));
    for (side, method, last) in
        [(8, Method::Backtracking, 3_000_000), (6, Method::Pruned, 3000), (7, Method::Warnsdorff, 5000)]
    {
        check_any_order_of_jumps(
            knight_search((side, side), (u64::from(side == 7), 0), method),
            last,
            |steps| {
                let landings: Vec<_> = (0..8).map(|index| steps.landing(index)).collect();
                (steps.path(), steps.event(), steps.prune_reason(), landings)
            },
        );
    }
}

/// Describes a node of the whole tree, known by the squares that lead to it.
struct Visit {
    path: Vec<(u64, u64)>,
    step: u64,
    solutions: u64,
}

/// Returns the nodes in the order of the search. A step has entered each node of its path that the step
/// before was not in.
fn visits(moments: &[Moment]) -> Vec<Visit> {
    let mut visits = Vec::new();
    for (step, pair) in (1..).zip(moments.windows(2)) {
        let path = &pair[1].path;
        for depth in (1..=path.len()).filter(|&depth| !pair[0].path.starts_with(&path[..depth])) {
            let solutions = if depth == path.len() { pair[1].solutions - pair[0].solutions } else { 0 };
            visits.push(Visit { path: path[..depth].to_vec(), step, solutions });
        }
    }
    visits
}

fn check_tree<T: Trace + Clone>(start: T, is_folding: bool, last: u64) {
    let moments = moments(start.clone(), last);
    let visits = visits(&moments);
    let mut timeline = Timeline::new(WithTree::new(start, is_folding));
    let mut random = fastrand::Rng::with_seed(last);
    for step in (0..25).map(|_| random.usize(..moments.len())).chain([0, moments.len() - 1]) {
        let reached = go(&mut timeline, Target::Step(step as u64));
        let now = &moments[step];
        assert_eq!(&moment(&reached), now);
        let so_far: Vec<&Visit> = visits.iter().filter(|visit| visit.step <= step as u64).collect();
        let outline = reached.outline();
        assert_eq!(outline.iter().map(|node| node.size).sum::<u64>(), now.placed);
        assert_eq!(outline.iter().map(|node| node.solutions).sum::<u64>(), now.solutions);
        assert_eq!(reached.nodes_by_depth().iter().sum::<u64>(), now.placed);
        for (depth, &count) in (1..).zip(reached.nodes_by_depth()) {
            assert_eq!(count, so_far.iter().filter(|visit| visit.path.len() == depth).count() as u64);
        }

        let (mut path, mut open) = (Vec::new(), Vec::new());
        for node in &outline[1..] {
            path.truncate(usize::from(node.depth) - 1);
            path.push((node.branch.square().column, node.branch.square().row));
            let below: Vec<_> = so_far.iter().filter(|visit| visit.path.starts_with(&path)).collect();
            assert_eq!(node.state == NodeState::OnPath, now.path.starts_with(&path));
            assert_eq!(node.state == NodeState::Open, below.is_empty());
            if node.state == NodeState::Open {
                open.push((path.clone(), Target::Branch { depth: path.len() - 1, slot: node.branch.slot }));
                continue;
            }
            let held = if is_folding && node.state == NodeState::Finished { &below[..] } else { &below[..1] };
            let solutions = held.iter().map(|visit| visit.solutions).sum();
            assert_eq!((node.step, node.size, node.solutions), (below[0].step, held.len() as u64, solutions));
        }
        // Whatever the search goes on to enter beside its path was shown as open, and can be gone to.
        let is_beside_path = |visit: &&Visit| now.path.starts_with(&visit.path[..visit.path.len() - 1]);
        for later in visits[so_far.len()..].iter().filter(is_beside_path) {
            let (_, target) = open.iter().find(|(path, _)| *path == later.path).unwrap();
            assert_eq!(go(&mut timeline.clone(), *target).status().steps, later.step);
        }
        if reached.status().is_over && !reached.status().is_solution() {
            assert!(open.is_empty());
        }
    }
}

#[test]
fn the_tree_holds_every_placed_piece_once_at_any_step_forwards_and_back() {
    for lookahead in [Lookahead::None, Lookahead::ForwardChecking, Lookahead::FewestFirst] {
        for (n, is_folding) in [(1, false), (4, false), (6, false), (8, true), (16, true)] {
            check_tree(RowSearch::new(Givens::none(n), lookahead), is_folding, 20_000);
        }
    }
    for (n, is_folding) in [(1, false), (4, false), (6, true), (12, true)] {
        check_tree(Permutations::new(Givens::none(n)), is_folding, 3000);
    }
    for givens in positions::seeded(5, 30, 1..=7).iter().map(Givens::of) {
        check_tree(RowSearch::new(givens, Lookahead::FewestFirst), false, 1000);
        check_tree(RowSearch::new(givens, Lookahead::None), true, 1000);
        check_tree(Permutations::new(givens), false, 1000);
    }
    for method in KNIGHT_METHODS {
        for (size, start) in [((4, 4), (1, 2)), ((5, 5), (0, 0)), ((7, 7), (1, 0)), ((12, 12), (0, 0))] {
            check_tree(knight_search(size, start, method), true, 5000);
        }
    }
}

#[test]
fn the_nodes_at_each_depth_and_the_solutions_steps_for_eight_queens() {
    let search = RowSearch::new(Givens::none(8), Lookahead::None);
    let mut timeline = Timeline::new(WithTree::new(search.clone(), true));
    assert_eq!(go(&mut timeline, Target::END).nodes_by_depth(), [8, 42, 140, 344, 568, 550, 312, 92]);
    let steps: Vec<u64> = visits(&moments(search, u64::MAX))
        .iter()
        .filter_map(|visit| (visit.solutions == 1).then_some(visit.step))
        .collect();
    assert_eq!(timeline.solution_marks(), steps);
}

#[test]
fn a_long_search_keeps_few_nodes_and_few_marks() {
    let mut timeline = Timeline::new(WithTree::new(RowSearch::new(Givens::none(12), Lookahead::None), true));
    for step in (1..=11).map(|millions| millions * 1_000_000) {
        assert!(go(&mut timeline, Target::Step(step)).outline().len() <= 12 * 12);
    }
    let marks = timeline.solution_marks();
    let (steps, solutions) = (timeline.now().status().steps, timeline.now().status().solutions);
    assert!(marks.len() as u64 <= solutions / 10, "they are thinned out");
    assert!(marks.windows(2).all(|pair| pair[1] - pair[0] < steps / 20), "and leave no wide gap");
    assert!(marks[0] < steps / 20 && marks[marks.len() - 1] > steps / 20 * 18);
    assert!(marks.into_iter().all(|step| go(&mut timeline, Target::Step(step)).status().is_solution()));
}

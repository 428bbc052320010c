//! Tests the step-by-step search on a board with holes.

use super::spec;
use maths::knight::{Holes, Method, MoveOrder, Steps};
use maths::stepping::Trace;

#[test]
fn the_counters_on_a_board_with_holes_stay_the_same() {
    let spec = spec("5 from:a1 without:c3");
    let counters = [Method::Backtracking, Method::Pruned, Method::Warnsdorff].map(|method| {
        let holes = Holes::new(spec.size, spec.holes());
        let search = Steps::new(spec.size, holes, spec.start.unwrap(), method, MoveOrder::TEXTBOOK);
        let mut search = search.through_all_tours();
        while !search.status().is_over {
            search.step();
        }
        let status = search.status();
        (status.steps, status.placed, status.solutions)
    });
    assert_eq!(counters, [(638_898, 71_002, 16), (2262, 286, 16), (142_004, 71_002, 16)]);
}

//! Times the join with each set of vector instructions that this processor has, for `scripts/bench command`.

use maths::queens::count::{Engines, Method, Plan, Vectors};
use std::time::Instant;

fn main() {
    let n = std::env::args().nth(1).and_then(|n| n.parse().ok()).expect("the argument is the board's size");
    let plan = Plan::by(Method::Join, n);
    for vectors in Vectors::available() {
        let start = Instant::now();
        let tally = Engines::with(vectors).tally(plan, 0..plan.items());
        println!("{vectors:?} {} {}", tally.all, start.elapsed().as_millis());
    }
}

//! Runs the queens' counts on the pool.

use crate::run::pool::{self, Task};
use gloo_timers::callback::Timeout;
use maths::queens::Subtrees;
use maths::queens::count::{Engines, Method, Plan, SMALL_ITEMS_PER_JOB, Tally};
use serde::{Deserialize, Serialize};
use std::ops::{Range, RangeInclusive};

/// Says what the pool is asked to count.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum QueensTask {
    /// Counts all solutions, in the items of a plan.
    Count(Plan),
    /// Counts the solutions of each subtree, so that a listing can skip it.
    CountSubtrees(Subtrees),
}

/// Holds the answer to one job of a [`QueensTask`].
#[derive(Serialize, Deserialize)]
pub enum Output {
    /// The solutions of all the job's items together.
    Tally(Tally),
    /// The number of solutions in each of the job's subtrees.
    SubtreeCounts(Vec<u64>),
}

impl Task for QueensTask {
    type Output = Output;

    fn items(&self) -> u64 {
        match self {
            Self::Count(plan) => plan.items(),
            Self::CountSubtrees(subtrees) => subtrees.to_count(),
        }
    }

    fn items_per_job(&self) -> RangeInclusive<u64> {
        match self {
            Self::Count(plan) => plan.items_per_job(),
            Self::CountSubtrees(_) => SMALL_ITEMS_PER_JOB,
        }
    }
}

impl QueensTask {
    /// Counts these items. The engines keep their tables from one job to the next.
    pub fn run(self, items: Range<u64>, engines: &mut Engines) -> Output {
        match self {
            Self::Count(plan) => Output::Tally(engines.tally(plan, items)),
            Self::CountSubtrees(subtrees) => Output::SubtreeCounts(
                items.map(|subtree| subtrees.solutions_in(subtree, &mut engines.backtracker)).collect(),
            ),
        }
    }
}

/// The counts that a new worker runs while it has no job, since browsers optimise only code that has run. They cover
/// the backtracker with narrow lanes and with wide ones, and the join on an even board and an odd one.
const WARM_UP: [(Method, usize, Range<u64>); 4] = [
    (Method::Backtracking, 13, 0..20_000),
    (Method::Join, 16, 0..3),
    (Method::Join, 17, 1..2),
    (Method::Backtracking, 19, 0..60),
];
/// The time that a new worker waits for a job before it warms up.
const IDLE_MS: u32 = 30;

/// Runs a worker of the pool.
pub fn serve() {
    let mut engines = Engines::default();
    let warm_up = |(method, n, items)| {
        let plan = Plan::by(method, n);
        Timeout::new(IDLE_MS, move || _ = Engines::default().tally(plan, items))
    };
    let mut warm_ups = Some(WARM_UP.map(warm_up));
    pool::serve(move |task: QueensTask, items| {
        // Dropping a timer cancels it.
        drop(warm_ups.take());
        task.run(items, &mut engines)
    });
}

//! The tasks that the pool's workers know, and the worker's side of them.

use crate::run::connection;
use gloo_timers::callback::Timeout;
use maths::queens::Subtrees;
use maths::queens::count::{Engines, Method, Plan, SMALL_ITEMS_PER_JOB, Tally};
use serde::{Deserialize, Serialize};
use std::ops::{Range, RangeInclusive};

/// The program in `src/bin/` that calls [`serve`].
pub const MODULE: &str = "worker";

/// Work that comes in numbered items.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Task {
    Count(Plan),
    /// An item is a subtree.
    CountSubtrees(Subtrees),
}

impl Task {
    pub fn items(self) -> u64 {
        match self {
            Self::Count(plan) => plan.items(),
            Self::CountSubtrees(subtrees) => subtrees.to_count(),
        }
    }

    pub fn items_per_job(self) -> RangeInclusive<u64> {
        match self {
            Self::Count(plan) => plan.items_per_job(),
            Self::CountSubtrees(_) => SMALL_ITEMS_PER_JOB,
        }
    }
}

/// What a worker is sent: a run of a task's items.
#[derive(Serialize, Deserialize)]
pub struct Job {
    pub task: Task,
    pub items: Range<u64>,
}

#[derive(Serialize, Deserialize)]
pub enum Output {
    /// Of all the job's items together.
    Tally(Tally),
    /// One for each of the job's subtrees.
    SubtreeCounts(Vec<u64>),
}

#[derive(Serialize, Deserialize)]
pub struct TimedOutput {
    pub output: Output,
    pub milliseconds: u64,
}

impl Job {
    pub fn run(self, engines: &mut Engines) -> Output {
        match self.task {
            Task::Count(plan) => Output::Tally(engines.tally(plan, self.items)),
            Task::CountSubtrees(subtrees) => Output::SubtreeCounts(
                self.items.map(|subtree| subtrees.solutions_in(subtree, &mut engines.backtracker)).collect(),
            ),
        }
    }
}

/// Browsers optimise only code that has run: the backtracker with narrow lanes and with wide ones, and the join on
/// an even board and an odd one.
const WARM_UP: [(Method, usize, Range<u64>); 4] = [
    (Method::Backtracking, 13, 0..20_000),
    (Method::Join, 16, 0..3),
    (Method::Join, 17, 1..2),
    (Method::Backtracking, 19, 0..60),
];
/// A worker that gets no job for so long has time to warm up.
const IDLE_MS: u32 = 30;

pub fn serve() {
    let mut engines = Engines::default();
    let warm_up = |(method, n, items)| {
        let plan = Plan::by(method, n).expect("both methods take these sizes");
        Timeout::new(IDLE_MS, move || _ = Engines::default().tally(plan, items))
    };
    let mut warm_ups = Some(WARM_UP.map(warm_up));
    connection::serve(move |job: Job| {
        // Dropping a timer cancels it.
        drop(warm_ups.take());
        let began = js_sys::Date::now();
        let output = job.run(&mut engines);
        TimedOutput { output, milliseconds: (js_sys::Date::now() - began) as u64 }
    });
}

//! The tasks that the pool's workers know, and the worker's side of them.

use crate::run::connection;
use maths::queens::Subtrees;
use maths::queens::count::{Counter, Tally, Tickets};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// The program in `src/bin/` that calls [`serve`].
pub const MODULE: &str = "worker";

/// Work that comes in numbered items.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Task {
    /// An item is a ticket.
    Count { n: usize },
    /// An item is a subtree.
    CountSubtrees(Subtrees),
}

impl Task {
    pub fn items(self) -> u64 {
        match self {
            Self::Count { n } => Tickets::new(n).count(),
            Self::CountSubtrees(subtrees) => subtrees.to_count(),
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
    /// Of all the job's tickets together.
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
    pub fn run(self, counter: &mut dyn Counter) -> Output {
        match self.task {
            Task::Count { n } => Output::Tally(Tickets::new(n).tally(self.items, counter)),
            Task::CountSubtrees(subtrees) => Output::SubtreeCounts(
                self.items.map(|subtree| subtrees.solutions_in(subtree, counter)).collect(),
            ),
        }
    }
}

pub fn serve() {
    #[cfg(target_arch = "wasm32")]
    let mut counter = maths::queens::count::SimdCounter::default();
    #[cfg(not(target_arch = "wasm32"))]
    let mut counter = maths::queens::count::PortableCounter::default();
    // Browsers optimise only code that has run: once with narrow lanes, once with wide ones.
    for (n, items) in [(13, 0..20_000), (19, 0..60)] {
        Job { task: Task::Count { n }, items }.run(&mut counter);
    }
    connection::serve(move |job: Job| {
        let began = js_sys::Date::now();
        let output = job.run(&mut counter);
        TimedOutput { output, milliseconds: (js_sys::Date::now() - began) as u64 }
    });
}

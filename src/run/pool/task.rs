//! Defines what the pool needs to know of a task, and how a worker does a job.

use crate::run::connection::{self, decode, encode};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::ops::{Range, RangeInclusive};

/// The name of the program in `src/bin/` that calls [`serve`].
pub const MODULE: &str = "worker";

/// Describes a computation for the pool. It consists of numbered items, which can be done in any order.
pub trait Task: Serialize + DeserializeOwned {
    /// The answer of a worker to one job.
    type Output: Serialize + DeserializeOwned;

    /// Returns the number of items.
    fn items(&self) -> u64;
    /// Returns how many items the first job gets, and the most that any may get.
    fn items_per_job(&self) -> RangeInclusive<u64>;
}

/// Holds what a worker is sent: a task, and the range of its items to do.
#[derive(Serialize, Deserialize)]
pub struct Job {
    /// The encoded task. The scheduler passes it on unread, and so needs no type for it.
    pub task: Vec<u8>,
    pub items: Range<u64>,
}

/// Holds what a worker answers: the encoded output, and how long the job took.
#[derive(Serialize, Deserialize)]
pub struct TimedOutput {
    pub output: Vec<u8>,
    pub milliseconds: u64,
}

impl Job {
    /// Has `run` do the items, and returns its encoded output.
    pub fn run<T: Task>(self, run: impl FnOnce(T, Range<u64>) -> T::Output) -> Vec<u8> {
        encode(&run(decode(&self.task).expect("the page is of the same build"), self.items))
    }
}

/// Makes this worker one of the pool, which does its jobs with `run`.
pub fn serve<T: Task>(mut run: impl FnMut(T, Range<u64>) -> T::Output + 'static) {
    connection::serve(move |job: Job| {
        let began = js_sys::Date::now();
        let output = job.run(&mut run);
        TimedOutput { output, milliseconds: (js_sys::Date::now() - began) as u64 }
    });
}

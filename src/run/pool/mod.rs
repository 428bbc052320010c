//! Runs tasks on a pool of workers, one for each core, which are kept as long as the page lives.
//!
//! A *task* is what the pool is asked to do, and consists of numbered items. A *job* is the range of those items that
//! one worker gets at a time.
//!
//! Take a count with two workers, A and B:
//!
//! ```text
//! A gets the items 0..32 and 32..64, B gets 64..96 and 96..128.
//! B answers 64..96, and gets a new job. That output waits: outputs are collected in order.
//! A crashes. A new worker takes its place, and A's two jobs are handed out again.
//! Once they are answered, `collect` gives 0..32, 32..64 and 64..96.
//! ```
//!
//! So what has been collected is always "all items below some number", which is what a saved count holds.

mod queue;
mod scheduler;
mod task;

pub use queue::Finished;
pub(crate) use task::{Job, TimedOutput};
pub use task::{Task, serve};

use super::connection::{WorkerError, decode};
use crate::platform::clock::Clock;
use crate::platform::workers::Workers;
use scheduler::{Scheduler, TaskId};
use std::cell::RefCell;
use std::marker::PhantomData;
use std::rc::Rc;

/// Gives access to the pool. Its clones share the same workers.
#[derive(Clone)]
pub struct Pool(Rc<RefCell<Scheduler>>);

impl Pool {
    pub fn new(clock: Rc<dyn Clock>, spawner: Rc<dyn Workers>) -> Self {
        Self(Scheduler::new(clock, spawner))
    }

    /// Starts workers until there are `threads` of them. Those that have failed get another chance.
    pub fn warm_up(&self, threads: usize) {
        self.0.borrow_mut().start_workers(threads);
    }

    /// Has `threads` workers do the task from `first_item` on. They call `wake` when there is news.
    pub fn submit<T: Task>(
        &self,
        task: T,
        first_item: u64,
        threads: usize,
        wake: Rc<dyn Fn()>,
    ) -> TaskHandle<T> {
        self.warm_up(threads);
        let id = self.0.borrow_mut().add_task(&task, first_item, threads, wake);
        TaskHandle { pool: self.clone(), id, kind: PhantomData }
    }
}

/// Gives the outputs of a submitted task. Dropping it cancels the task.
pub struct TaskHandle<T> {
    pool: Pool,
    id: TaskId,
    kind: PhantomData<T>,
}

impl<T: Task> TaskHandle<T> {
    /// Returns the jobs finished since the last call, in order. It also notices dead workers, so call it regularly.
    pub fn collect(&self) -> Vec<Finished<T::Output>> {
        let decoded = |Finished { items, output }: Finished<Vec<u8>>| Finished {
            items,
            output: decode(&output).expect("the worker is of the same build"),
        };
        self.pool.0.borrow_mut().collect(self.id).into_iter().map(decoded).collect()
    }

    /// Returns why the pool has no worker left, or `None` if it has one.
    pub fn failure(&self) -> Option<WorkerError> {
        self.pool.0.borrow().failure()
    }
}

impl<T> Drop for TaskHandle<T> {
    fn drop(&mut self) {
        self.pool.0.borrow_mut().remove_task(self.id);
    }
}

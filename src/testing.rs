//! Provides a runtime without a browser, for native tests.

use crate::jobs::queens::QueensTask;
use crate::platform::fake::{FakeClock, FakeStorage, FakeWorker, FakeWorkers};
use crate::run::Runtime;
use crate::run::connection::{GREETING, Reply, decode, encode};
use crate::run::pool::{Job, TimedOutput};
use maths::queens::count::Engines;
use std::rc::Rc;

/// Holds a runtime, and the fake clock and workers by which a test controls it.
pub struct TestBed {
    pub runtime: Runtime,
    pub clock: Rc<FakeClock>,
    pub workers: Rc<FakeWorkers>,
}

impl Default for TestBed {
    fn default() -> Self {
        let clock = Rc::new(FakeClock::default());
        let workers = Rc::new(FakeWorkers::default());
        let runtime = Runtime::new(clock.clone(), workers.clone(), Rc::new(FakeStorage::default()));
        Self { runtime, clock, workers }
    }
}

impl TestBed {
    /// Starts the pool's workers, and has them greet.
    pub fn with_pool() -> Self {
        let bed = Self::default();
        bed.runtime.pool.warm_up(FakeWorkers::CORES);
        bed.workers.alive().iter().for_each(|worker| greet(worker));
        bed
    }

    /// Has each worker of the pool answer its oldest job, and tells whether any had one.
    pub fn answer_jobs(&self) -> bool {
        self.workers.alive().iter().filter(|worker| answer_job(worker)).count() > 0
    }
}

/// Has a worker greet the page, as it does once it has loaded.
pub fn greet(worker: &FakeWorker) {
    worker.post(GREETING.into());
}

/// Has a worker of the pool answer its oldest job, and tells whether it had one.
pub fn answer_job(worker: &FakeWorker) -> bool {
    let Some(message) = worker.inbox.borrow_mut().pop_front() else { return false };
    let output = decode::<Job>(&message)
        .unwrap()
        .run(|task: QueensTask, items| task.run(items, &mut Engines::default()));
    worker.post(encode(&Reply::Done(TimedOutput { output, milliseconds: 25 })));
    true
}

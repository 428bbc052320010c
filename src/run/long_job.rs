//! One long job on a worker of its own.
//!
//! The job runs in one go, and reports its progress. Halting it ends the worker, and so does its result:
//! that is the only way to get a module's memory back.

use super::connection::{self, Connection, News, Reply, WorkerError};
use super::driver::{Next, Work};
use super::runtime::Runtime;
use crate::platform::clock::Clock;
use crate::platform::worker_scope;
use crate::platform::workers::{WorkerEvent, Workers};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::cell::RefCell;
use std::rc::Rc;

const REPORT_EVERY_MS: f64 = 100.0;
/// A job that reports nothing for this long is taken for dead.
pub const REPORT_TIMEOUT_MS: f64 = 30_000.0;

pub trait LongJob: Serialize + DeserializeOwned + 'static {
    /// The program in `src/bin/` that calls [`serve`] for this job.
    const MODULE: &'static str;
    type Output: Serialize + DeserializeOwned;

    /// Runs in the worker, so the page's module holds none of it. It tells `report` the fraction done,
    /// as often as it likes.
    fn run(self, report: &mut dyn FnMut(f64)) -> Self::Output;
}

/// The worker's side.
pub fn serve<J: LongJob>() {
    connection::serve(|job: J| {
        let mut reported_at = js_sys::Date::now();
        job.run(&mut |fraction_done| {
            let now = js_sys::Date::now();
            if now - reported_at >= REPORT_EVERY_MS {
                reported_at = now;
                worker_scope::post(&connection::encode(&Reply::<J::Output>::Progress { fraction_done }));
            }
        })
    });
}

/// The page's side. After a halt, the job starts from its beginning.
pub struct OnOwnWorker<J: LongJob> {
    clock: Rc<dyn Clock>,
    workers: Rc<dyn Workers>,
    job: J,
    /// `None` unless it is running.
    connection: Option<Result<Connection, WorkerError>>,
    events: Rc<RefCell<Vec<WorkerEvent>>>,
    pub fraction_done: f64,
    pub result: Option<Result<J::Output, WorkerError>>,
}

impl<J: LongJob> OnOwnWorker<J> {
    pub fn new(runtime: &Runtime, job: J) -> Self {
        Self {
            clock: runtime.clock.clone(),
            workers: runtime.workers.clone(),
            job,
            connection: None,
            events: Rc::default(),
            fraction_done: 0.0,
            result: None,
        }
    }

    /// `None` while the job goes on.
    fn read_events(&mut self) -> Result<Option<J::Output>, WorkerError> {
        let Some(connection) = &mut self.connection else { return Ok(None) };
        let connection = connection.as_mut().map_err(|error| *error)?;
        let now = self.clock.now();
        for event in self.events.take() {
            match connection.receive(event, now)? {
                News::Ready => connection.send(&self.job),
                News::Progress(fraction_done) => self.fraction_done = fraction_done,
                News::Done(output) => return Ok(Some(output)),
            }
        }
        connection.check_silence(now, REPORT_TIMEOUT_MS)?;
        Ok(None)
    }
}

impl<J: LongJob> Work for OnOwnWorker<J> {
    fn on_start(&mut self, wake: Rc<dyn Fn()>) {
        self.fraction_done = 0.0;
        self.events = Rc::default();
        let events = self.events.clone();
        let on_event = Rc::new(move |event| {
            events.borrow_mut().push(event);
            wake();
        });
        self.connection = Some(Connection::open(&*self.workers, J::MODULE, self.clock.now(), on_event));
    }

    fn slice(&mut self) -> Next {
        self.result = self.read_events().transpose();
        if self.result.is_some() { Next::Never } else { Next::Later }
    }

    fn on_halt(&mut self) {
        self.connection = None;
    }
}

//! Runs one long job on a worker of its own.
//!
//! The job runs in one go, and reports its progress. Halting it ends the worker, and so does its result:
//! that is the only way to get a module's memory back.

use super::connection::{self, Connection, Progress, Reply, WorkerError, WorkerUpdate};
use super::driver::{Next, Work};
use super::runtime::Runtime;
use crate::platform::worker_scope;
use crate::platform::workers::WorkerEvent;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::cell::{OnceCell, RefCell};
use std::marker::PhantomData;
use std::rc::Rc;

const REPORT_EVERY_MS: f64 = 100.0;
/// The time after which a job that has reported nothing is taken for dead.
pub const REPORT_TIMEOUT_MS: f64 = 30_000.0;

/// Describes a computation that is sent whole to a worker of its own, because it takes long or needs much memory.
pub trait LongJob: Serialize + DeserializeOwned + 'static {
    /// The name of the program in `src/bin/` that calls [`serve`] for this job.
    const MODULE: &'static str;
    type Output: Serialize + DeserializeOwned;

    /// Does the job, and tells `report` the fraction done as often as it likes. Only the worker calls this, so the
    /// page's module holds none of its code.
    fn run(self, report: &mut dyn FnMut(f64)) -> Self::Output;
}

/// Makes this worker do jobs of the kind `J`, and passes on their progress at most ten times a second.
pub fn serve<J: LongJob>() {
    connection::serve(|job: J| {
        let report = |fraction_done| {
            let progress = Progress { fraction_done, memory_bytes: worker_scope::memory_bytes() };
            worker_scope::post(&connection::encode(&Reply::<J::Output>::Progress(progress)));
        };
        let mut reported_at = js_sys::Date::now();
        let output = job.run(&mut |fraction_done| {
            let now = js_sys::Date::now();
            if now - reported_at >= REPORT_EVERY_MS {
                reported_at = now;
                report(fraction_done);
            }
        });
        report(1.0);
        output
    });
}

/// Holds a worker for one job of the kind `J`. It takes some 40 ms to load, so it may be started ahead of its job.
pub struct OwnWorker<J> {
    connection: Result<Connection, WorkerError>,
    inbox: Rc<Inbox>,
    kind: PhantomData<J>,
}

/// Keeps a worker's events until the next slice reads them.
#[derive(Default)]
struct Inbox {
    events: RefCell<Vec<WorkerEvent>>,
    /// Asks the driver for a slice. It is set once the worker has a job to do.
    wake: OnceCell<Rc<dyn Fn()>>,
}

impl<J: LongJob> OwnWorker<J> {
    pub fn spawn(runtime: &Runtime) -> Self {
        let inbox = Rc::<Inbox>::default();
        let shared = inbox.clone();
        let on_event = Rc::new(move |event| {
            shared.events.borrow_mut().push(event);
            if let Some(wake) = shared.wake.get() {
                wake();
            }
        });
        let connection = Connection::open(&*runtime.workers, J::MODULE, runtime.clock.now(), on_event);
        Self { connection, inbox, kind: PhantomData }
    }

    fn has_failed(&self) -> bool {
        self.connection.is_err()
            || self.inbox.events.borrow().iter().any(|event| matches!(event, WorkerEvent::Error))
    }
}

/// Holds the work of sending a job to its worker and waiting for the result. After a halt, the job starts from its
/// beginning.
pub struct OnOwnWorker<J: LongJob> {
    runtime: Runtime,
    job: J,
    worker: Option<OwnWorker<J>>,
    pub progress: Progress,
    pub result: Option<Result<J::Output, WorkerError>>,
}

impl<J: LongJob> OnOwnWorker<J> {
    /// Prepares a job. It uses the worker that was started ahead, if there is one that has not failed.
    pub fn new(runtime: &Runtime, job: J, started_ahead: Option<OwnWorker<J>>) -> Self {
        // A worker that failed to load earlier is dropped, since a new one may load now.
        let worker = started_ahead.filter(|worker| !worker.has_failed());
        Self { runtime: runtime.clone(), job, worker, progress: Progress::default(), result: None }
    }

    /// Handles the worker's events. Returns the output, or `None` while the job goes on.
    fn read_events(&mut self) -> Result<Option<J::Output>, WorkerError> {
        let Some(worker) = &mut self.worker else { return Ok(None) };
        let connection = worker.connection.as_mut().map_err(|error| *error)?;
        let now = self.runtime.clock.now();
        for event in worker.inbox.events.take() {
            match connection.receive(event, now)? {
                WorkerUpdate::Ready => connection.send(&self.job),
                WorkerUpdate::Progress(progress) => self.progress = progress,
                WorkerUpdate::Done(output) => return Ok(Some(output)),
            }
        }
        connection.check_silence(now, REPORT_TIMEOUT_MS)?;
        Ok(None)
    }
}

impl<J: LongJob> Work for OnOwnWorker<J> {
    fn on_start(&mut self, wake: Rc<dyn Fn()>) {
        self.progress = Progress::default();
        self.result = None;
        let worker = self.worker.get_or_insert_with(|| OwnWorker::spawn(&self.runtime));
        worker.inbox.wake.get_or_init(|| wake);
        if let Ok(connection) = &mut worker.connection {
            connection.expect_reply(self.runtime.clock.now());
        }
    }

    fn slice(&mut self) -> Next {
        self.result = self.read_events().transpose();
        if self.result.is_some() { Next::Never } else { Next::Later }
    }

    fn on_halt(&mut self) {
        self.worker = None;
    }
}

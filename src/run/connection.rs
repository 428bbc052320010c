//! The typed messages between the page and one worker, and how each side handles them.
//!
//! A worker greets with the name of its build. It then answers each job with `Done`, in order.

use crate::platform::worker_scope;
use crate::platform::workers::{OnEvent, Worker, WorkerEvent, Workers};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// The encoding names no fields, so both sides must come from the same sources.
pub const GREETING: &[u8] = concat!("ready ", env!("BUILD_ID")).as_bytes();
const LOAD_TIMEOUT_MS: f64 = 8000.0;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Progress {
    pub fraction_done: f64,
    /// Of the worker's module. It never shrinks.
    pub memory_bytes: u64,
}

/// What a worker says after its greeting.
#[derive(Serialize, Deserialize)]
pub enum Reply<Output> {
    Progress(Progress),
    Done(Output),
    /// The worker is of no more use.
    OutOfMemory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkerError {
    NoSimd,
    NotLoaded,
    OtherBuild,
    Crashed,
    OutOfMemory,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    // What cannot be encoded arrives as a message that cannot be read.
    postcard::to_allocvec(message).unwrap_or_default()
}

pub fn decode<T: DeserializeOwned>(message: &[u8]) -> Option<T> {
    postcard::from_bytes(message).ok()
}

/// What the page learns from an event of a working worker.
pub enum News<Output> {
    Ready,
    Progress(Progress),
    Done(Output),
}

/// The page's side. Dropping it ends the worker.
pub struct Connection {
    worker: Box<dyn Worker>,
    is_ready: bool,
    silent_since: f64,
}

impl Connection {
    pub fn open(
        workers: &dyn Workers,
        module: &str,
        now: f64,
        on_event: OnEvent,
    ) -> Result<Self, WorkerError> {
        let worker = workers.spawn(module, on_event).ok_or(WorkerError::NotLoaded)?;
        Ok(Self { worker, is_ready: false, silent_since: now })
    }

    pub fn is_ready(&self) -> bool {
        self.is_ready
    }

    pub fn send(&self, job: &impl Serialize) {
        self.worker.send(&encode(job));
    }

    /// Silence counts from now: a worker without a job had nothing to say.
    pub fn expect_reply(&mut self, now: f64) {
        self.silent_since = now;
    }

    pub fn receive<Output: DeserializeOwned>(
        &mut self,
        event: WorkerEvent,
        now: f64,
    ) -> Result<News<Output>, WorkerError> {
        self.silent_since = now;
        match (self.is_ready, event) {
            (false, WorkerEvent::Error) => Err(WorkerError::NotLoaded),
            (false, WorkerEvent::Message(message)) if message == GREETING => {
                self.is_ready = true;
                Ok(News::Ready)
            }
            (false, WorkerEvent::Message(_)) => Err(WorkerError::OtherBuild),
            (true, WorkerEvent::Error) => Err(WorkerError::Crashed),
            (true, WorkerEvent::Message(message)) => match decode(&message).ok_or(WorkerError::Crashed)? {
                Reply::Progress(progress) => Ok(News::Progress(progress)),
                Reply::Done(output) => Ok(News::Done(output)),
                Reply::OutOfMemory => Err(WorkerError::OutOfMemory),
            },
        }
    }

    /// A killed worker sends no event; only its silence tells.
    pub fn check_silence(&self, now: f64, reply_timeout_ms: f64) -> Result<(), WorkerError> {
        let silence = now - self.silent_since;
        match self.is_ready {
            false if silence > LOAD_TIMEOUT_MS => Err(WorkerError::NotLoaded),
            true if silence > reply_timeout_ms => Err(WorkerError::Crashed),
            _ => Ok(()),
        }
    }
}

/// The worker's side: greets the page, and then runs every job that comes.
pub fn serve<Job: DeserializeOwned, Output: Serialize>(mut run: impl FnMut(Job) -> Output + 'static) {
    worker_scope::post_when_out_of_memory(encode(&Reply::<Output>::OutOfMemory));
    worker_scope::on_message(move |message| {
        let job = decode(&message).expect("the page is of the same build");
        drop(message);
        worker_scope::post(&encode(&Reply::Done(run(job))));
    });
    worker_scope::post(GREETING);
}

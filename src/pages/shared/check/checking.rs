//! Checks one answer after the other, from its text to its result.

use crate::jobs::checking::CheckAnswer;
use crate::run::long_job::{OnOwnWorker, OwnWorker};
use crate::run::{PROGRESS_DELAY_MS, Run, Runtime, WorkerError};
use checker::{Assumptions, MAX_BYTES, Reason, Report, Unreadable};

/// Says why a check gave no report: the text was refused, or the worker failed.
pub enum Failure {
    Refused(Unreadable),
    Worker(WorkerError),
}

/// Holds the check that is under way, and the worker that was started ahead for the first one.
pub struct Checking {
    runtime: Runtime,
    started_ahead: Option<OwnWorker<CheckAnswer>>,
    reading: Option<Run<OnOwnWorker<CheckAnswer>>>,
    /// The failure of the latest check, if it had one.
    pub failure: Option<Failure>,
}

impl Checking {
    pub fn new(runtime: Runtime) -> Self {
        Self { started_ahead: Some(OwnWorker::spawn(&runtime)), runtime, reading: None, failure: None }
    }

    pub fn cancel(&mut self) {
        self.reading = None;
        self.failure = None;
    }

    /// Cancels any check that is under way, and begins that of this text. An error in place of the text is refused.
    pub fn begin(&mut self, text: Result<String, Reason>, assumed: Assumptions) {
        self.cancel();
        match text.and_then(|text| if text.len() > MAX_BYTES { Err(Reason::TooLarge) } else { Ok(text) }) {
            Err(reason) => self.failure = Some(Failure::Refused(reason.into())),
            Ok(text) => {
                let job =
                    OnOwnWorker::new(&self.runtime, CheckAnswer { text, assumed }, self.started_ahead.take());
                self.reading.insert(self.runtime.run(job)).start_at_once();
            }
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.reading.is_some()
    }

    /// Takes in the result, if it has come: a report is returned, and a failure kept.
    pub fn after_change(&mut self) -> Option<Report> {
        let result = self.reading.as_ref()?.work_mut().result.take()?;
        self.reading = None;
        match result {
            Ok(Ok(report)) => return Some(report),
            Ok(Err(unreadable)) => self.failure = Some(Failure::Refused(unreadable)),
            Err(error) => self.failure = Some(Failure::Worker(error)),
        }
        None
    }

    /// Returns the fraction done, once the check has run long enough to need a progress bar.
    pub fn progress_to_show(&self) -> Option<f64> {
        let run = self.reading.as_ref().filter(|run| run.active_seconds() * 1000.0 > PROGRESS_DELAY_MS)?;
        Some(run.work().progress.fraction_done)
    }
}

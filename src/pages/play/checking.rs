//! The check of one answer, from its text to its result.

use super::reading::ReadAnswer;
use crate::run::long_job::{OnOwnWorker, OwnWorker};
use crate::run::{Run, Runtime};
use crate::ui::texts::Lang;
use maths::formats::answer::{Answer, Assumptions, MAX_BYTES, Problem};

/// Progress is shown only after this long, so that it does not flicker with every short answer.
const A_MOMENT_SECONDS: f64 = 0.3;

/// Dropping it cancels the check.
#[derive(Default)]
pub enum Checking {
    #[default]
    None,
    Refused(Problem),
    Begun(Run<OnOwnWorker<ReadAnswer>>),
}

impl Checking {
    pub fn begin(
        runtime: &Runtime,
        text: Result<String, Problem>,
        assumed: Assumptions,
        reader: Option<OwnWorker<ReadAnswer>>,
    ) -> Self {
        match text {
            Err(problem) => Self::Refused(problem),
            Ok(text) if text.len() > MAX_BYTES => Self::Refused(Problem::TooLarge),
            Ok(text) => {
                let run = runtime.run(OnOwnWorker::new(runtime, ReadAnswer { text, assumed }, reader));
                run.start_at_once();
                Self::Begun(run)
            }
        }
    }

    pub fn take_answer(&mut self) -> Option<Answer> {
        let Self::Begun(run) = self else { return None };
        let answer = run.work_mut().result.take_if(|result| matches!(result, Ok(Ok(_))))?.ok()?.ok();
        *self = Self::None;
        answer
    }

    /// The `data-outcome`, and the message.
    pub fn trouble(&self, t: Lang) -> Option<(&'static str, String)> {
        match self {
            Self::None => None,
            Self::Refused(problem) => Some(("refused", t.unreadable(&(*problem).into()))),
            Self::Begun(run) => match run.work().result.as_ref()? {
                Ok(Ok(_)) => None,
                Ok(Err(unreadable)) => Some(("refused", t.unreadable(unreadable))),
                Err(error) => Some(("failed", t.reader_error(*error).into())),
            },
        }
    }

    pub fn progress_to_show(&self) -> Option<f64> {
        let Self::Begun(run) = self else { return None };
        (run.is_running() && run.active_seconds() > A_MOMENT_SECONDS).then(|| run.work().fraction_done)
    }
}

//! Checks an answer on a worker of its own. That keeps the checker out of the first load, and frees the memory that a
//! large answer takes.

use crate::run::long_job::{self, LongJob};
use checker::{Assumptions, Report, Unreadable, check};
use serde::{Deserialize, Serialize};

/// Holds the job of reading and judging one text.
#[derive(Serialize, Deserialize)]
pub struct CheckAnswer {
    pub text: String,
    pub assumed: Assumptions,
}

impl LongJob for CheckAnswer {
    const MODULE: &'static str = "reader";
    type Output = Result<Report, Unreadable>;

    fn run(self, report: &mut dyn FnMut(f64)) -> Self::Output {
        check(self.text, &self.assumed, report)
    }
}

/// Runs the checker's worker.
pub fn serve() {
    long_job::serve::<CheckAnswer>();
}

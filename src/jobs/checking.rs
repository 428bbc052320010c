//! Reads an answer on a worker of its own. The reader stays out of the first load that way, and the memory
//! that a large answer takes is freed afterwards.

use crate::run::long_job::{self, LongJob};
use checker::{Assumptions, Report, Unreadable, check};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct ReadAnswer {
    pub text: String,
    pub assumed: Assumptions,
}

impl LongJob for ReadAnswer {
    const MODULE: &'static str = "reader";
    type Output = Result<Report, Unreadable>;

    fn run(self, report: &mut dyn FnMut(f64)) -> Self::Output {
        check(self.text, &self.assumed, report)
    }
}

pub fn serve() {
    long_job::serve::<ReadAnswer>();
}

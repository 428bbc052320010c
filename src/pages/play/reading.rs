//! Reads an answer on a worker of its own. The reader stays out of the first load that way, and the memory
//! that a large answer takes is freed afterwards.

use crate::run::long_job::{self, LongJob};
use maths::formats::answer::{Answer, Assumptions, Scan, Unreadable};
use serde::{Deserialize, Serialize};

const BYTES_BETWEEN_REPORTS: usize = 1 << 15;

#[derive(Serialize, Deserialize)]
pub struct ReadAnswer {
    pub text: String,
    pub assumed: Assumptions,
}

impl LongJob for ReadAnswer {
    const MODULE: &'static str = "reader";
    type Output = Result<Answer, Unreadable>;

    fn run(self, report: &mut dyn FnMut(f64)) -> Self::Output {
        let mut scan = Scan::new(self.text);
        while scan.advance(BYTES_BETWEEN_REPORTS)?.is_pending() {
            report(scan.fraction_done());
        }
        scan.answer(self.assumed)
    }
}

pub fn serve() {
    long_job::serve::<ReadAnswer>();
}

//! Reads an answer, piece by piece.

use super::{Flow, Work};
use maths::formats::answer::{Answer, Assumptions, MAX_BYTES, Problem, Scan, Unreadable};
use std::task::Poll;

const BYTES_PER_SLICE: usize = 1 << 15;

/// Idle until [`Self::begin`].
#[derive(Default)]
pub struct Checking {
    job: Option<(Scan, Assumptions)>,
    pub answer: Option<Answer>,
    pub trouble: Option<Unreadable>,
}

impl Checking {
    pub fn begin(&mut self, text: Result<String, Problem>, assumed: Assumptions) {
        *self = Self::default();
        match text {
            Ok(text) if text.len() > MAX_BYTES => self.trouble = Some(Problem::TooLarge.into()),
            Ok(text) => self.job = Some((Scan::new(text), assumed)),
            Err(problem) => self.trouble = Some(problem.into()),
        }
    }

    pub fn fraction_done(&self) -> Option<f64> {
        self.job.as_ref().map(|(scan, _)| scan.fraction_done())
    }
}

impl Work for Checking {
    fn advance(&mut self) -> Flow {
        let Some((mut scan, assumed)) = self.job.take() else { return Flow::Done };
        let Poll::Ready(scanned) = scan.advance(BYTES_PER_SLICE) else {
            self.job = Some((scan, assumed));
            return Flow::More;
        };
        match scanned.and_then(|_| scan.answer(assumed)) {
            Ok(answer) => self.answer = Some(answer),
            Err(trouble) => self.trouble = Some(trouble),
        }
        Flow::Done
    }
}

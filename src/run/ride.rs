use super::pace::Pace;
use super::{Flow, Work};
use std::rc::Rc;

/// The knight's place on a finished tour.
pub struct Ride {
    /// From 1. `None` shows the whole tour.
    pub step: Option<u64>,
    pub last: u64,
    pace: Pace,
}

impl Ride {
    pub fn new(step: Option<u64>, last: u64) -> Self {
        // Long tours are ridden faster.
        Self { step, last, pace: Pace::new((last as f64 / 30.0).max(3.0)) }
    }
}

impl Work for Ride {
    fn engage(&mut self, _: Rc<dyn Fn()>) {
        *self = Self::new(self.step.filter(|&step| step < self.last), self.last);
    }

    fn advance(&mut self) -> Flow {
        self.step = Some((self.step.unwrap_or(0) + self.pace.steps_due()).clamp(1, self.last));
        if self.step == Some(self.last) { Flow::Done } else { Flow::NextFrame }
    }
}

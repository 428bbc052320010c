//! Moves the knight along a finished tour.

use crate::platform::clock::Clock;
use crate::run::pace::Pace;
use crate::run::{Next, Work};
use std::rc::Rc;

/// The longest time that playing a tour takes. Long tours are played faster to keep within it.
const LONGEST_SECONDS: f64 = 30.0;
const SLOWEST_STEPS_PER_SECOND: f64 = 3.0;

pub struct Playback {
    clock: Rc<dyn Clock>,
    /// The step that the knight is on, counted from 1, or `None` while the whole tour is shown.
    pub step: Option<u64>,
    last: u64,
    pace: Pace,
}

impl Playback {
    pub fn new(clock: Rc<dyn Clock>, step: Option<u64>, last: u64) -> Self {
        let pace = Pace::new((last as f64 / LONGEST_SECONDS).max(SLOWEST_STEPS_PER_SECOND), clock.now());
        Self { clock, step, last, pace }
    }
}

impl Work for Playback {
    /// Resets the pace. At the end of the tour, it also goes back to the start.
    fn on_start(&mut self, _: Rc<dyn Fn()>) {
        *self = Self::new(self.clock.clone(), self.step.filter(|&step| step < self.last), self.last);
    }

    fn slice(&mut self) -> Next {
        let step = self.step.unwrap_or(0) + self.pace.steps_due(self.clock.now());
        self.step = Some(step.clamp(1, self.last));
        if step >= self.last { Next::Never } else { Next::Frame }
    }
}

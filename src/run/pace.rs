use crate::platform::now;

/// After a stall, playing goes on from where it was and does not race to catch up.
const LONGEST_GAP_MS: f64 = 100.0;

/// Turns passing time into steps.
pub struct Pace {
    pub steps_per_second: f64,
    checked_at: f64,
    owed: f64,
}

impl Pace {
    /// The first step is due at once.
    pub fn new(steps_per_second: f64) -> Self {
        Self { steps_per_second, checked_at: now(), owed: 1.0 }
    }

    pub fn steps_due(&mut self) -> u64 {
        let before = std::mem::replace(&mut self.checked_at, now());
        self.owed += (self.checked_at - before).min(LONGEST_GAP_MS) / 1000.0 * self.steps_per_second;
        let due = self.owed as u64;
        self.owed -= due as f64;
        due
    }
}

//! Turns passing time into steps, for everything that plays.

/// The most time that counts between two calls. After a stall, playing goes on from where it was and does not race to
/// catch up.
const LONGEST_GAP_MS: f64 = 100.0;

/// Counts the steps that fall due at a given speed.
pub struct Pace {
    pub steps_per_second: f64,
    checked_at: f64,
    /// The steps, usually a fraction of one, that are due and have not been returned yet.
    owed: f64,
}

impl Pace {
    /// Makes a pace whose first step is due at once.
    pub fn new(steps_per_second: f64, now: f64) -> Self {
        Self { steps_per_second, checked_at: now, owed: 1.0 }
    }

    /// Returns how many whole steps have fallen due since the last call.
    pub fn steps_due(&mut self, now: f64) -> u64 {
        let gap_ms = (now - self.checked_at).min(LONGEST_GAP_MS);
        self.checked_at = now;
        self.owed += gap_ms / 1000.0 * self.steps_per_second;
        let due = self.owed as u64;
        self.owed -= due as f64;
        due
    }
}

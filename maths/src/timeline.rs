//! Moves back and forth through a search by replaying it from checkpoints.

use std::task::Poll;

/// When this many checkpoints are kept, every second one is dropped.
const MAX_CHECKPOINTS: usize = 2048;
const FIRST_SPACING: u64 = 512;

/// A search that goes one step at a time: one square tried, or one piece taken back.
pub trait Trace: Clone {
    /// Must not be called once the search is over.
    fn step(&mut self);
    fn status(&self) -> Status;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub steps: u64,
    pub tried: u64,
    pub placed: u64,
    pub solutions: u64,
    pub is_solution: bool,
    pub is_dead_end: bool,
    pub is_over: bool,
}

/// Where to go. The end of the search ends every journey.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Step(u64),
    /// The first one at that step or later.
    Solution(u64),
    DeadEnd(u64),
}

impl Target {
    pub const END: Self = Self::Step(u64::MAX);
}

pub struct Timeline<T> {
    now: T,
    /// Number `i` stands at step `i * spacing`.
    checkpoints: Vec<T>,
    spacing: u64,
    furthest: u64,
}

impl<T: Trace> Timeline<T> {
    pub fn new(start: T) -> Self {
        Self { checkpoints: vec![start.clone()], now: start, spacing: FIRST_SPACING, furthest: 0 }
    }

    pub fn now(&self) -> &T {
        &self.now
    }

    pub fn furthest(&self) -> u64 {
        self.furthest
    }

    /// Takes up to `budget` steps. Ready on arrival.
    pub fn approach(&mut self, target: Target, budget: u32) -> Poll<()> {
        if let Target::Step(step) = target {
            let index = (step / self.spacing).min(self.checkpoints.len() as u64 - 1);
            if !(index * self.spacing..=step).contains(&self.now.status().steps) {
                self.now = self.checkpoints[index as usize].clone();
            }
        }
        for _ in 0..=budget {
            let status = self.now.status();
            self.furthest = self.furthest.max(status.steps);
            if status.steps == self.checkpoints.len() as u64 * self.spacing {
                self.keep_checkpoint();
            }
            let has_arrived = match target {
                Target::Step(step) => status.steps == step,
                Target::Solution(from) => status.is_solution && status.steps >= from,
                Target::DeadEnd(from) => status.is_dead_end && status.steps >= from,
            };
            if has_arrived || status.is_over {
                return Poll::Ready(());
            }
            self.now.step();
        }
        Poll::Pending
    }

    fn keep_checkpoint(&mut self) {
        self.checkpoints.push(self.now.clone());
        if self.checkpoints.len() > MAX_CHECKPOINTS {
            self.spacing *= 2;
            self.checkpoints.retain(|checkpoint| checkpoint.status().steps.is_multiple_of(self.spacing));
        }
    }
}

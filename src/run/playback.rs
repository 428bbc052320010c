//! Plays either search at a chosen pace, or hurries to a place in it.

use super::pace::Pace;
use super::{Flow, Work};
use maths::timeline::{Status, Target, Timeline, Trace};
use maths::{knight, queens};

/// Small, since one step of the pruned knight's search can take a whole flow.
const SLICE: u32 = 1000;

#[derive(Clone)]
pub enum Search {
    Queens(Box<queens::Steps>),
    Knight(knight::Steps),
}

impl Trace for Search {
    fn step(&mut self) {
        match self {
            Self::Queens(steps) => steps.step(),
            Self::Knight(steps) => steps.step(),
        }
    }

    fn status(&self) -> Status {
        match self {
            Self::Queens(steps) => steps.status(),
            Self::Knight(steps) => steps.status(),
        }
    }
}

pub struct Playback {
    pub timeline: Timeline<Search>,
    target: Option<Target>,
    /// Set while it plays.
    pub pace: Option<Pace>,
}

impl Playback {
    pub fn new(start: Search, target: Target) -> Self {
        Self { timeline: Timeline::new(start), target: Some(target), pace: None }
    }

    pub fn status(&self) -> Status {
        self.timeline.now().status()
    }

    pub fn seek(&mut self, target: Target) {
        (self.target, self.pace) = (Some(target), None);
    }

    /// At the end of the search, it plays again from the start.
    pub fn play(&mut self, steps_per_second: f64) {
        (self.target, self.pace) =
            (self.status().is_over.then_some(Target::Step(0)), Some(Pace::new(steps_per_second)));
    }
}

impl Work for Playback {
    fn advance(&mut self) -> Flow {
        let steps = self.status().steps;
        let due = || Target::Step(steps + self.pace.as_mut().map_or(0, Pace::steps_due));
        if self.timeline.approach(*self.target.get_or_insert_with(due), SLICE).is_pending() {
            return Flow::More;
        }
        self.target = None;
        if self.pace.is_none() || self.status().is_over { Flow::Done } else { Flow::NextFrame }
    }
}

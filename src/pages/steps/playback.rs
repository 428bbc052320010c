//! Plays either search at a chosen pace, or hurries to a place in it.

use super::request::Subject;
use crate::platform::clock::Clock;
use crate::run::pace::Pace;
use crate::run::{Next, Work};
use maths::board::{Position, Size};
use maths::game::Puzzle;
use maths::timeline::{Status, Target, Timeline, Trace};
use maths::{knight, queens};
use std::rc::Rc;

/// Small, since one step of the pruned knight's search can take a whole matching.
const STEPS_PER_SLICE: u32 = 1000;

#[derive(Clone)]
pub enum Search {
    Queens(Box<queens::Steps>),
    Knight(knight::Steps),
}

impl Search {
    pub fn new(subject: Subject) -> Self {
        match subject {
            Subject::Queens { n } => Self::Queens(Box::new(queens::Steps::new(n))),
            Subject::Knight { size, start, method } => Self::Knight(knight::Steps::new(size, start, method)),
        }
    }

    pub fn position(&self) -> (Puzzle, Position) {
        match self {
            Self::Queens(steps) => (Puzzle::Queens, Position::new(Size::square(steps.n()), steps.queens())),
            Self::Knight(steps) => (Puzzle::Knight, Position::new(steps.size(), steps.path())),
        }
    }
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
    clock: Rc<dyn Clock>,
    pub timeline: Timeline<Search>,
    target: Option<Target>,
    /// Set while it plays.
    pace: Option<Pace>,
}

impl Playback {
    pub fn new(clock: Rc<dyn Clock>, start: Search, target: Target) -> Self {
        Self { clock, timeline: Timeline::new(start), target: Some(target), pace: None }
    }

    pub fn status(&self) -> Status {
        self.timeline.now().status()
    }

    pub fn is_playing(&self) -> bool {
        self.pace.is_some()
    }

    pub fn seek(&mut self, target: Target) {
        self.target = Some(target);
        self.pace = None;
    }

    /// At the end of the search, it plays again from the start.
    pub fn play(&mut self, steps_per_second: u64) {
        self.target = self.status().is_over.then_some(Target::Step(0));
        self.pace = Some(Pace::new(steps_per_second as f64, self.clock.now()));
    }

    pub fn change_speed(&mut self, steps_per_second: u64) {
        if let Some(pace) = &mut self.pace {
            pace.steps_per_second = steps_per_second as f64;
        }
    }

    /// Where the pace wants it to be by now.
    fn paced_target(&mut self) -> Target {
        let steps_due = self.pace.as_mut().map_or(0, |pace| pace.steps_due(self.clock.now()));
        Target::Step(self.status().steps + steps_due)
    }
}

impl Work for Playback {
    fn slice(&mut self) -> Next {
        let target = self.target.take().unwrap_or_else(|| self.paced_target());
        if self.timeline.approach(target, STEPS_PER_SLICE).is_pending() {
            self.target = Some(target);
            return Next::Now;
        }
        if self.pace.is_none() || self.status().is_over { Next::Never } else { Next::Frame }
    }
}

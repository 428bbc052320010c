//! Moves back and forth through a search by replaying it from checkpoints.

use super::{Status, Trace};
use std::cell::RefCell;
use std::rc::Rc;
use std::task::Poll;

/// The number of checkpoints above which every second one is dropped. A checkpoint is a copy of the search at
/// some step.
const MAX_CHECKPOINTS: usize = 512;
const FIRST_SPACING: u64 = 512;
/// The number of marked solutions above which those that lie close together become one.
const MAX_SOLUTION_MARKS: usize = 512;

/// Says where a timeline is to go. It stops at the end of the search in any case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Step(u64),
    /// Goes to the first solution at this step or later.
    Solution(u64),
    /// Goes to the first dead end at this step or later.
    DeadEnd(u64),
    /// Goes to where the search next enters this branch below the node at `depth`.
    Branch {
        depth: usize,
        slot: u8,
    },
}

impl Target {
    pub const END: Self = Self::Step(u64::MAX);

    fn is_reached(self, search: &dyn Trace, status: &Status) -> bool {
        match self {
            _ if status.is_over => true,
            Self::Step(step) => status.steps == step,
            Self::Solution(from) => status.is_solution() && status.steps >= from,
            Self::DeadEnd(from) => status.is_dead_end() && status.steps >= from,
            Self::Branch { depth, slot } => {
                search.branch_taken(depth).is_some_and(|taken| taken.slot == slot)
            }
        }
    }
}

/// Holds what is known of the steps up to the furthest that has been reached.
struct Explored<T> {
    furthest: u64,
    /// The copies of the search, of which number `i` stands at step `i * spacing`.
    checkpoints: Vec<T>,
    spacing: u64,
    solution_marks: Vec<u64>,
}

impl<T: Trace + Clone> Explored<T> {
    fn offer_checkpoint(&mut self, search: &T) {
        if search.status().steps != self.checkpoints.len() as u64 * self.spacing {
            return;
        }
        self.checkpoints.push(search.clone());
        if self.checkpoints.len() > MAX_CHECKPOINTS {
            self.spacing *= 2;
            self.checkpoints.retain(|checkpoint| checkpoint.status().steps.is_multiple_of(self.spacing));
        }
    }

    /// Marks a solution at the furthest step.
    fn mark_solution(&mut self) {
        self.solution_marks.push(self.furthest);
        if self.solution_marks.len() > MAX_SOLUTION_MARKS {
            let closeness = self.furthest / (MAX_SOLUTION_MARKS as u64 / 2);
            self.solution_marks.dedup_by_key(|step| *step / closeness);
        }
    }

    fn checkpoint_before(&self, step: u64) -> &T {
        &self.checkpoints[(step / self.spacing).min(self.checkpoints.len() as u64 - 1) as usize]
    }
}

/// Holds a place in a search. Its clones move on their own, and share what any of them has explored.
#[derive(Clone)]
pub struct Timeline<T> {
    now: T,
    /// A checkpoint just behind, which keeps a step back cheap where the others lie far apart.
    recent: T,
    explored: Rc<RefCell<Explored<T>>>,
}

impl<T: Trace + Clone> Timeline<T> {
    pub fn new(start: T) -> Self {
        let explored = Explored {
            furthest: 0,
            checkpoints: vec![start.clone()],
            spacing: FIRST_SPACING,
            solution_marks: start.status().is_solution().then_some(0).into_iter().collect(),
        };
        Self { recent: start.clone(), now: start, explored: Rc::new(RefCell::new(explored)) }
    }

    pub fn now(&self) -> &T {
        &self.now
    }

    /// Returns the furthest step that this timeline or a clone has reached.
    pub fn furthest(&self) -> u64 {
        self.explored.borrow().furthest
    }

    /// Returns the steps of the solutions up to the furthest step. Of many that lie close together, the first
    /// stands for all.
    pub fn solution_marks(&self) -> Vec<u64> {
        self.explored.borrow().solution_marks.clone()
    }

    /// Takes up to `budget` steps towards the target, and is ready on arrival.
    pub fn approach(&mut self, target: Target, budget: u32) -> Poll<()> {
        let mut explored = self.explored.borrow_mut();
        if let Target::Step(step) = target {
            let distance = |from: &T| step.checked_sub(from.status().steps).unwrap_or(u64::MAX);
            for checkpoint in [&self.recent, explored.checkpoint_before(step)] {
                if distance(checkpoint) < distance(&self.now) {
                    self.now = checkpoint.clone();
                }
            }
        }
        let mut status = self.now.status();
        for _ in 0..budget {
            if target.is_reached(&self.now, status) {
                return Poll::Ready(());
            }
            self.now.step();
            status = self.now.status();
            if status.steps > explored.furthest {
                explored.furthest = status.steps;
                if status.is_solution() {
                    explored.mark_solution();
                }
            }
            if status.steps.is_multiple_of(FIRST_SPACING) {
                explored.offer_checkpoint(&self.now);
                self.recent = self.now.clone();
            }
        }
        Poll::Pending
    }
}

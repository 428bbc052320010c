//! Has the pool count the solutions in a listing's subtrees, so that the listing can skip them. If there are no
//! workers, the listing goes on without those counts.

use super::queens::{Output, QueensTask};
use crate::run::Runtime;
use crate::run::pool::{Pool, TaskHandle};
use maths::queens::{Listing, Subtrees};
use std::rc::Rc;

/// Holds the pool's task for one listing, and the counts that have come so far.
pub struct SubtreeCounting {
    pool: Pool,
    threads: usize,
    /// The subtrees to count, or `None` when there is nothing more to do.
    subtrees: Option<Subtrees>,
    task: Option<TaskHandle<QueensTask>>,
    counts: Vec<u64>,
}

impl SubtreeCounting {
    pub fn new(runtime: &Runtime, subtrees: Option<Subtrees>) -> Self {
        // One core stays with the page.
        let threads = (runtime.workers.cores() - 1).max(1);
        Self { pool: runtime.pool.clone(), threads, subtrees, task: None, counts: Vec::new() }
    }

    /// Submits the subtrees that have not been counted yet.
    pub fn start(&mut self) {
        // The page looks in every frame, and so needs no waking.
        self.task = self.subtrees.map(|subtrees| {
            self.pool.submit(
                QueensTask::CountSubtrees(subtrees),
                self.counts.len() as u64,
                self.threads,
                Rc::new(|| ()),
            )
        });
    }

    /// Cancels the task, and keeps the counts so far.
    pub fn halt(&mut self) {
        self.task = None;
    }

    /// Gives the listing the counts once they are all there.
    pub fn deliver(&mut self, listing: &mut Listing) {
        let (Some(subtrees), Some(task)) = (self.subtrees, &self.task) else { return };
        for job in task.collect() {
            if let Output::SubtreeCounts(counts) = job.output {
                self.counts.extend(counts);
            }
        }
        let is_complete = self.counts.len() as u64 == subtrees.to_count();
        if is_complete {
            listing.adopt_subtree_counts(&self.counts);
        }
        if is_complete || task.failure().is_some() {
            self.subtrees = None;
            self.task = None;
            self.counts = Vec::new();
        }
    }
}

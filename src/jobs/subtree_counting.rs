//! Has the workers count subtrees for a listing. Without workers the listing simply does without.

use super::queens::{Output, QueensTask};
use crate::run::Runtime;
use crate::run::pool::{Pool, TaskHandle};
use maths::queens::{Listing, Subtrees};
use std::rc::Rc;

pub struct SubtreeCounting {
    pool: Pool,
    threads: usize,
    /// `None` when there is nothing more to do.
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

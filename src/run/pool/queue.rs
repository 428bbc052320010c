//! Cuts the items of a task into short jobs, and gives their outputs back in order, each once.

use std::ops::{Range, RangeInclusive};

/// The time that a job should take: short enough for Stop to take effect at once, and long enough for the cost of the
/// messages not to matter.
const JOB_MS: u64 = 25;
/// The least number of jobs, roughly, that the remaining items are cut into, so that the workers finish together.
const JOBS_IN_THE_REST: u64 = 8;

/// Holds the items of a finished job, and its output.
pub struct Finished<Output> {
    pub items: Range<u64>,
    pub output: Output,
}

/// Keeps track of one task's items, and sizes its jobs by the speed of the recent ones.
pub struct JobQueue<Output> {
    /// The first item whose output has not been taken yet.
    taken: u64,
    /// The items that have not been in any job yet.
    unissued: Range<u64>,
    /// The jobs whose workers have failed, and which must be issued again.
    lost: Vec<Range<u64>>,
    finished: Vec<Finished<Output>>,
    unfinished_items: u64,
    /// The number of items that the next job should get.
    job_items: u64,
    items_per_job: RangeInclusive<u64>,
    // The ratio of these two is the recent speed. Each finished job halves the weight of those before it.
    recent_items: u64,
    recent_ms: u64,
}

impl<Output> JobQueue<Output> {
    /// Makes a queue whose jobs begin at the lower bound of `items_per_job`, and never exceed the upper.
    pub fn new(items: Range<u64>, items_per_job: RangeInclusive<u64>) -> Self {
        Self {
            taken: items.start,
            unfinished_items: items.end - items.start,
            unissued: items,
            lost: Vec::new(),
            finished: Vec::new(),
            job_items: *items_per_job.start(),
            items_per_job,
            recent_items: 0,
            recent_ms: 0,
        }
    }

    /// Returns the items of the next job, if any are left. Lost jobs come first.
    pub fn issue(&mut self) -> Option<Range<u64>> {
        if let Some(items) = self.lost.pop() {
            return Some(items);
        }
        let start = self.unissued.start;
        let left = self.unissued.end - start;
        self.unissued.start +=
            self.job_items.min(left / JOBS_IN_THE_REST + self.items_per_job.start()).min(left);
        (left > 0).then_some(start..self.unissued.start)
    }

    /// Takes back a job whose worker is gone, so that it is issued again.
    pub fn give_back(&mut self, items: Range<u64>) {
        self.lost.push(items);
    }

    /// Keeps the output of a job, and adapts the size of the next jobs to the time that it took.
    pub fn finish(&mut self, items: Range<u64>, output: Output, milliseconds: u64) {
        let count = items.end - items.start;
        self.recent_items = self.recent_items / 2 + count;
        self.recent_ms = self.recent_ms / 2 + milliseconds;
        let at_recent_speed = self.recent_items * JOB_MS / self.recent_ms.max(1);
        // A few cheap items say little about the next ones, so the size at most doubles.
        let largest = 2 * count.max(self.job_items / 2);
        self.job_items = at_recent_speed.min(largest).min(*self.items_per_job.end()).max(1);
        self.unfinished_items -= count;
        self.finished.push(Finished { items, output });
    }

    pub fn is_finished(&self) -> bool {
        self.unfinished_items == 0
    }

    /// Removes and returns the job that follows those taken so far, if it is finished.
    pub fn take_next(&mut self) -> Option<Finished<Output>> {
        let index = self.finished.iter().position(|job| job.items.start == self.taken)?;
        let job = self.finished.swap_remove(index);
        self.taken = job.items.end;
        Some(job)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_item_is_lost_or_repeated_whatever_the_workers_do() {
        let mut random = fastrand::Rng::with_seed(10);
        for _ in 0..200 {
            let items = random.u64(..50)..random.u64(50..1000);
            let items_per_job = random.choice([1..=1, 32..=u64::MAX]).unwrap();
            let mut queue = JobQueue::new(items.clone(), items_per_job.clone());
            let mut issued = Vec::new();
            let mut taken = Vec::new();
            while !queue.is_finished() {
                issued.extend(queue.issue());
                if !issued.is_empty() && random.bool() {
                    let job = issued.swap_remove(random.usize(..issued.len()));
                    assert!(job.end - job.start <= *items_per_job.end());
                    match random.u8(..4) {
                        0 => queue.give_back(job),
                        _ => queue.finish(job.clone(), job, random.u64(..100)),
                    }
                }
                taken.extend(std::iter::from_fn(|| queue.take_next()).flat_map(|job| job.output));
            }
            assert!(taken.into_iter().eq(items));
        }
    }
}

//! Hands out the items of a task as short jobs, and gives their results back in order, each once.

use std::ops::Range;

/// Short enough for Stop to take effect at once; long enough for the messages not to count.
const JOB_MS: u64 = 25;
const FIRST_JOB_ITEMS: u64 = 32;

pub struct Jobs {
    /// The results of all items below this have been taken.
    pub taken: u64,
    unissued: Range<u64>,
    job_items: u64,
    /// The speed of the latest jobs, fading.
    recent: (u64, u64),
    returned: Vec<Range<u64>>,
    finished: Vec<(Range<u64>, Vec<u64>)>,
    unfinished_items: u64,
}

impl Jobs {
    pub fn new(items: Range<u64>) -> Self {
        let (taken, unfinished_items) = (items.start, items.end - items.start);
        Self {
            taken,
            unissued: items,
            job_items: FIRST_JOB_ITEMS,
            recent: (0, 0),
            returned: Vec::new(),
            finished: Vec::new(),
            unfinished_items,
        }
    }

    pub fn issue(&mut self) -> Option<Range<u64>> {
        self.returned.pop().or_else(|| {
            // Smaller towards the end, so that the workers finish together.
            let left = self.unissued.end - self.unissued.start;
            let start = self.unissued.start;
            self.unissued.start += self.job_items.min(left / 8 + FIRST_JOB_ITEMS).min(left);
            (left > 0).then_some(start..self.unissued.start)
        })
    }

    /// For a job whose worker is gone.
    pub fn give_back(&mut self, job: Range<u64>) {
        self.returned.push(job);
    }

    pub fn finish(&mut self, job: Range<u64>, results: Vec<u64>, milliseconds: u64) {
        let items = job.end - job.start;
        self.recent = (self.recent.0 / 2 + items, self.recent.1 / 2 + milliseconds);
        self.job_items =
            (self.recent.0 * JOB_MS / self.recent.1.max(1)).clamp(1, 2 * items.max(self.job_items / 2));
        self.unfinished_items -= items;
        self.finished.push((job, results));
    }

    pub fn are_all_finished(&self) -> bool {
        self.unfinished_items == 0
    }

    pub fn take_next(&mut self) -> Option<Vec<u64>> {
        let index = self.finished.iter().position(|(job, _)| job.start == self.taken)?;
        let (job, results) = self.finished.swap_remove(index);
        self.taken = job.end;
        Some(results)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_item_is_lost_or_repeated_whatever_the_workers_do() {
        let mut random = fastrand::Rng::with_seed(10);
        for _ in 0..200 {
            let items = random.u64(..50)..random.u64(50..5000);
            let (mut jobs, mut out, mut results) = (Jobs::new(items.clone()), Vec::new(), Vec::new());
            while !jobs.are_all_finished() {
                out.extend(jobs.issue());
                if !out.is_empty() && random.bool() {
                    let job = out.swap_remove(random.usize(..out.len()));
                    match random.u8(..4) {
                        0 => jobs.give_back(job),
                        _ => jobs.finish(job.clone(), job.collect(), random.u64(..100)),
                    }
                }
                results.extend(std::iter::from_fn(|| jobs.take_next()).flatten());
            }
            assert!(results.into_iter().eq(items));
        }
    }
}

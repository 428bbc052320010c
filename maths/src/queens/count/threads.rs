//! Counts items on the operating system's threads. A browser has none, and uses its workers instead.

use super::{Engines, Plan, Tally};
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

/// The most threads that a count starts.
pub const MAX_THREADS: usize = 256;

/// Counts these items on up to `threads` threads, of which the calling one is the first. Where no more can be started,
/// fewer do the work.
///
/// `add` gets the number of items and the tally of each job, in the order of the items, whichever ends first. So what it
/// has been given at any time is a count that can be saved and resumed.
pub fn tally_on_threads(plan: Plan, items: Range<u64>, threads: usize, add: impl FnMut(u64, Tally) + Send) {
    let job_items = *plan.items_per_job().start();
    let next_job = AtomicU64::new(items.start);
    // The first item that has not been added, and the jobs that wait for it.
    let results = Mutex::new((items.start, BTreeMap::new(), add));
    let work = || {
        let mut engines = Engines::default();
        loop {
            let first = next_job.fetch_add(job_items, Ordering::Relaxed);
            if first >= items.end {
                return;
            }
            let len = job_items.min(items.end - first);
            let tally = engines.tally(plan, first..first + len);
            let (due, waiting, add) = &mut *results.lock().expect("adding does not panic");
            waiting.insert(first, (len, tally));
            while let Some((len, tally)) = waiting.remove(due) {
                add(len, tally);
                *due += len;
            }
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.min(MAX_THREADS) {
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
}

//! A count on the pool of workers, saved as it goes.

use super::saved::{SavedRecord, StorageError};
use crate::run::pool::{Finished, Output, Pool, Task, TaskHandle};
use crate::run::{Next, Runtime, Work, WorkerError};
use maths::queens::count::Record;
use std::rc::Rc;

/// What a run has counted itself, without what it took over from earlier runs or other tabs.
#[derive(Clone, Copy, Default)]
pub struct OwnShare {
    pub tickets: u64,
    pub solutions: u64,
}

pub struct Counting {
    pool: Pool,
    threads: usize,
    task: Option<TaskHandle>,
    saved: SavedRecord,
    saved_discarded: SavedRecord,
    pub record: Record,
    pub own: OwnShare,
    /// It is kept until the new count has come as far.
    discarded: Option<Record>,
    pub worker_error: Option<WorkerError>,
    pub storage_error: Option<StorageError>,
}

impl Counting {
    /// It knows the saved records only after [`Self::catch_up`].
    pub fn new(runtime: &Runtime, n: usize, threads: usize) -> Self {
        Self {
            pool: runtime.pool.clone(),
            threads,
            task: None,
            saved: SavedRecord::progress(&runtime.storage, n),
            saved_discarded: SavedRecord::discarded(&runtime.storage, n),
            discarded: None,
            record: Record { n, ..Record::default() },
            own: OwnShare::default(),
            worker_error: None,
            storage_error: None,
        }
    }

    pub fn carries_on_saved_progress(&self) -> bool {
        self.own.tickets < self.record.tickets_done
    }

    /// What Undo would bring back, if that is further on.
    pub fn undoable(&self) -> Option<Record> {
        self.discarded.filter(|discarded| discarded.tickets_done > self.record.tickets_done)
    }

    /// Back to the first ticket. It must not be running.
    pub fn discard(&mut self) {
        self.catch_up();
        let discarded = self.undoable().unwrap_or(self.record);
        // In this order, even a full storage has room for the copy.
        self.saved.remove();
        self.note(self.saved_discarded.save(discarded));
        self.discarded = Some(discarded);
        self.begin_at(Record { n: self.record.n, ..Record::default() });
    }

    /// It must not be running.
    pub fn undo_discard(&mut self) {
        if let Some(discarded) = self.discarded {
            self.begin_at(discarded);
            self.save();
        }
    }

    fn begin_at(&mut self, record: Record) {
        self.record = record;
        self.own = OwnShare::default();
    }

    /// Takes over the saved records, where they are further on. It must not be running.
    pub fn catch_up(&mut self) {
        self.catch_up_discarded();
        let saved = self.saved.load();
        self.note(saved.map(drop));
        if let Ok(Some(saved)) = saved
            && saved.tickets_done > self.record.tickets_done
        {
            self.record = saved;
        }
    }

    fn catch_up_discarded(&mut self) {
        let saved = self.saved_discarded.load().ok().flatten();
        self.discarded = self.discarded.into_iter().chain(saved).max_by_key(|record| record.tickets_done);
    }

    fn save(&mut self) {
        self.catch_up_discarded();
        let result = self.saved.save(self.record);
        self.note(result);
        let is_overtaken = |discarded: &mut Record| discarded.tickets_done <= self.record.tickets_done;
        if self.discarded.take_if(is_overtaken).is_some() && result.is_ok() {
            self.saved_discarded.remove();
        }
    }

    fn note(&mut self, result: Result<(), StorageError>) {
        self.storage_error = result.err().or(self.storage_error);
    }
}

impl Work for Counting {
    fn on_start(&mut self, wake: Rc<dyn Fn()>) {
        self.worker_error = None;
        let Record { n, tickets_done, .. } = self.record;
        if !self.record.is_complete() {
            self.task = Some(self.pool.submit(Task::Count { n }, tickets_done, self.threads, wake));
        }
    }

    fn slice(&mut self) -> Next {
        let Some(task) = &self.task else { return Next::Never };
        for Finished { items, output } in task.collect() {
            let Output::Tally(tally) = output else { unreachable!("a count gives tallies") };
            self.record.tally += tally;
            self.record.tickets_done = items.end;
            self.own.tickets += items.end - items.start;
            self.own.solutions += tally.all;
        }
        self.worker_error = task.failure().filter(|_| !self.record.is_complete());
        self.save();
        if self.worker_error.is_some() || self.record.is_complete() { Next::Never } else { Next::Later }
    }

    fn on_halt(&mut self) {
        self.task = None;
    }
}

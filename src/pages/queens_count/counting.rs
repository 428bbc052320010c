//! Runs a count on the pool of workers, and saves it as it goes.

use super::saved::{RecordSlot, StorageError, furthest, is_worth_keeping};
use crate::jobs::queens::{Output, QueensTask};
use crate::platform::storage::Storage;
use crate::run::pool::{Finished, Pool, TaskHandle};
use crate::run::{Next, Runtime, Work, WorkerError};
use maths::queens::Givens;
use maths::queens::count::{Plan, Record};
use std::rc::Rc;

/// Holds what a run has counted itself, without what it took over from earlier runs or other tabs.
#[derive(Clone, Copy, Default)]
pub struct OwnShare {
    pub items: u64,
    pub solutions: u64,
}

/// Holds the work of a count, with its present record and those of discarded and finished counts.
pub struct Counting {
    pool: Pool,
    storage: Rc<dyn Storage>,
    givens: Givens,
    threads: usize,
    task: Option<TaskHandle<QueensTask>>,
    /// The plan of each method that can count this board. The one that was asked for comes first.
    plans: Vec<Plan>,
    /// Whether the count stays with its method. If not, it takes over whichever method's saved record is furthest
    /// on.
    pub keeps_its_method: bool,
    pub record: Record,
    pub own: OwnShare,
    /// The record that the user has discarded. It is kept for Undo until the new count has come as far.
    discarded: Option<Record>,
    /// The latest complete record of each method.
    results: Vec<Record>,
    pub worker_error: Option<WorkerError>,
    pub storage_error: Option<StorageError>,
}

impl Counting {
    /// Prepares a count at its first item. It knows the saved records only after [`Self::catch_up`].
    pub fn new(
        runtime: &Runtime,
        givens: Givens,
        plans: Vec<Plan>,
        keeps_its_method: bool,
        threads: usize,
    ) -> Self {
        Self {
            pool: runtime.pool.clone(),
            storage: runtime.storage.clone(),
            givens,
            threads,
            task: None,
            keeps_its_method,
            record: Record::at_start(plans[0]),
            plans,
            own: OwnShare::default(),
            discarded: None,
            results: Vec::new(),
            worker_error: None,
            storage_error: None,
        }
    }

    /// Saves a record from a file, and carries on from there unless [`Self::catch_up`] finds one that is further on.
    pub fn adopt(&mut self, record: Record) {
        if is_worth_keeping(record) {
            self.record = record;
            self.save();
        }
    }

    pub fn carries_on_saved_progress(&self) -> bool {
        self.own.items < self.record.items_done
    }

    /// Returns the plan of the method that is not in use, if that can count this board.
    pub fn other_plan(&self) -> Option<Plan> {
        self.plans.iter().copied().find(|&plan| plan != self.record.plan)
    }

    /// Returns the other method's complete record, if there is one.
    pub fn other_result(&self) -> Option<Record> {
        self.results.iter().copied().find(|result| result.plan != self.record.plan)
    }

    /// Returns the record that Undo would bring back, if that is further on than the present one.
    pub fn undoable(&self) -> Option<Record> {
        self.discarded.filter(|discarded| discarded.is_further_than(self.record))
    }

    /// Sets the count back to its first item, and keeps the old record for Undo. The count must not be running.
    pub fn discard(&mut self) {
        self.catch_up();
        let discarded = self.undoable().unwrap_or(self.record);
        // In this order, even a full storage has room for the copy.
        self.slot(self.record.plan).remove();
        let result = self.slot(discarded.plan).for_discarded().save(discarded);
        self.note(result);
        self.discarded = Some(discarded);
        self.begin_at(Record::at_start(if self.keeps_its_method { self.record.plan } else { self.plans[0] }));
    }

    /// Brings back the discarded record. The count must not be running.
    pub fn undo_discard(&mut self) {
        if let Some(discarded) = self.discarded {
            self.begin_at(discarded);
            self.keeps_its_method = false;
            self.save();
        }
    }

    /// Keeps the result, and goes to the first item of the other method. The present count must be complete.
    pub fn change_method(&mut self) {
        if let Some(plan) = self.other_plan() {
            self.keep_result(self.record);
            self.begin_at(Record::at_start(plan));
        }
    }

    fn slot(&self, plan: Plan) -> RecordSlot<'_> {
        RecordSlot::progress(&*self.storage, &self.givens, plan)
    }

    fn begin_at(&mut self, record: Record) {
        self.record = record;
        self.keeps_its_method = true;
        self.own = OwnShare::default();
    }

    fn keep_result(&mut self, result: Record) {
        self.results.retain(|earlier| earlier.plan != result.plan);
        self.results.push(result);
    }

    /// Takes over the saved records, where they are further on. The count must not be running.
    pub fn catch_up(&mut self) {
        self.catch_up_discarded();
        for plan in self.plans.clone() {
            let Some(saved) = self.load(plan) else { continue };
            if saved.is_complete() {
                self.keep_result(saved);
            }
            let is_same_plan = plan == self.record.plan;
            if saved.is_further_than(self.record) && (is_same_plan || !self.keeps_its_method) {
                self.own = if is_same_plan { self.own } else { OwnShare::default() };
                self.record = saved;
            }
        }
    }

    /// Returns the saved progress of a plan. A damaged record is reported and removed.
    fn load(&mut self, plan: Plan) -> Option<Record> {
        let place = self.slot(plan);
        let saved = place.load();
        // A count by the other method would never overwrite this record, and so would report it for ever.
        if saved == Err(StorageError::Damaged) {
            place.remove();
        }
        self.note(saved.map(drop));
        saved.ok()?
    }

    /// Takes over the furthest discarded record, which another tab may have saved.
    fn catch_up_discarded(&mut self) {
        let saved = self.plans.iter().filter_map(|&plan| self.slot(plan).for_discarded().load().ok()?);
        self.discarded = furthest(self.discarded.into_iter().chain(saved));
    }

    /// Saves the progress, and forgets the discarded record once the count has come as far.
    fn save(&mut self) {
        self.catch_up_discarded();
        let result = self.slot(self.record.plan).save(self.record);
        self.note(result);
        let is_overtaken = |discarded: &mut Record| !discarded.is_further_than(self.record);
        if let Some(overtaken) = self.discarded.take_if(is_overtaken)
            && result.is_ok()
        {
            self.slot(overtaken.plan).for_discarded().remove();
        }
    }

    /// Remembers a storage error, for the panel to show.
    fn note(&mut self, result: Result<(), StorageError>) {
        self.storage_error = result.err().or(self.storage_error);
    }
}

impl Work for Counting {
    fn on_start(&mut self, wake: Rc<dyn Fn()>) {
        self.worker_error = None;
        let Record { plan, items_done, .. } = self.record;
        if !self.record.is_complete() {
            self.task = Some(self.pool.submit(QueensTask::Count(plan), items_done, self.threads, wake));
        }
    }

    fn slice(&mut self) -> Next {
        let Some(task) = &self.task else { return Next::Never };
        for Finished { items, output } in task.collect() {
            let Output::Tally(tally) = output else { unreachable!("a count gives tallies") };
            self.record.tally += tally;
            self.record.items_done = items.end;
            self.own.items += items.end - items.start;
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

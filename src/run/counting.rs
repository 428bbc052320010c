//! A count on the workers, saved as it goes.

use super::pool::{Errand, Task, Trouble};
use super::{Flow, Work};
use crate::platform::storage;
use maths::queens::count::{Record, Tally, Tickets};
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum StorageTrouble {
    Damaged,
    Unavailable,
}

fn key(n: usize) -> String {
    format!("count.{n}")
}

pub fn saved(n: usize) -> Result<Option<Record>, StorageTrouble> {
    let text = storage::get(&key(n)).map_err(|_| StorageTrouble::Unavailable)?;
    text.map(|text| Record::read(&text, n).ok_or(StorageTrouble::Damaged)).transpose()
}

pub fn discard(n: usize) {
    storage::remove(&key(n));
}

pub fn fraction_done(record: &Record) -> f64 {
    record.tickets_done as f64 / Tickets::new(record.n).count() as f64
}

pub struct Counting {
    threads: usize,
    errand: Option<Errand>,
    pub record: Record,
    /// What earlier runs or other tabs have done of `record`: tickets, and solutions.
    pub inherited: (u64, u64),
    pub trouble: Option<Trouble>,
    pub storage_trouble: Option<StorageTrouble>,
}

impl Counting {
    pub fn new(n: usize, threads: usize) -> Self {
        let record = Record { n, ..Record::default() };
        let mut counting =
            Self { threads, errand: None, record, inherited: (0, 0), trouble: None, storage_trouble: None };
        counting.catch_up();
        counting
    }

    pub fn tickets_left(&self) -> u64 {
        Tickets::new(self.record.n).count() - self.record.tickets_done
    }

    /// Takes over the saved record, if that is further on.
    fn catch_up(&mut self) {
        match saved(self.record.n) {
            Ok(Some(saved)) if saved.tickets_done > self.record.tickets_done => {
                self.inherited.0 += saved.tickets_done - self.record.tickets_done;
                self.inherited.1 += saved.tally.all.saturating_sub(self.record.tally.all);
                self.record = saved;
            }
            Ok(_) => {}
            Err(trouble) => self.storage_trouble = Some(trouble),
        }
    }

    /// Leaves alone a record that another tab has taken further.
    fn save(&mut self) {
        let Record { n, tickets_done, .. } = self.record;
        let saved_tickets = saved(n).ok().flatten().map_or(0, |saved| saved.tickets_done);
        if self.tickets_left() == 0 {
            discard(n);
        } else if tickets_done > saved_tickets && storage::set(&key(n), &self.record.write()).is_err() {
            self.storage_trouble = Some(StorageTrouble::Unavailable);
        }
    }
}

impl Work for Counting {
    fn engage(&mut self, wake: Rc<dyn Fn()>) {
        self.catch_up();
        self.trouble = None;
        self.errand =
            Some(Errand::start(Task::Count(self.record.n), self.record.tickets_done, self.threads, wake));
    }

    fn advance(&mut self) -> Flow {
        let Some(errand) = &self.errand else { return Flow::Done };
        let result = errand.collect(&mut |sums, tickets_done| {
            self.record.tally += Tally { all: sums[0], half_turn: sums[1], quarter_turn: sums[2] };
            self.record.tickets_done = tickets_done;
        });
        self.trouble = result.err().filter(|_| self.tickets_left() > 0);
        self.save();
        if self.trouble.is_some() || self.tickets_left() == 0 { Flow::Done } else { Flow::Waiting }
    }

    fn release(&mut self) {
        self.errand = None;
    }
}

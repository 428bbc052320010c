//! A count, with the ways to begin it anew and to undo that.

use super::counting::Counting;
use super::saved::LARGEST_QUICK_N;
use crate::pages::model::{Model, Origin};
use crate::run::{Run, Runtime};
use std::cell::Cell;

pub struct Count {
    pub counting: Run<Counting>,
    /// The result was there already when the user asked for it.
    is_earlier_result: Cell<bool>,
}

impl Count {
    pub fn new(runtime: &Runtime, n: usize, threads: usize) -> Self {
        Self {
            counting: runtime.run(Counting::new(runtime, n, threads)),
            is_earlier_result: Cell::new(false),
        }
    }

    pub fn is_long(&self) -> bool {
        self.counting.work().record.n > LARGEST_QUICK_N
    }

    pub fn is_earlier_result(&self) -> bool {
        self.is_earlier_result.get()
    }

    /// The count then waits at its first ticket.
    pub fn discard(&self) {
        self.counting.pause();
        self.counting.work_mut().discard();
        self.counting.reset_time();
        self.is_earlier_result.set(false);
    }

    pub fn undo_discard(&self) {
        self.counting.pause();
        self.counting.work_mut().undo_discard();
        self.counting.reset_time();
        if self.is_complete() {
            self.start(Origin::User);
        }
    }

    fn is_complete(&self) -> bool {
        self.counting.work().record.is_complete()
    }
}

impl Model for Count {
    fn start(&self, origin: Origin) {
        // A link must not set a stranger's device to minutes of work.
        if origin == Origin::Link && self.is_long() && !self.is_complete() {
            return;
        }
        // Starting takes over what another tab has saved meanwhile.
        self.counting.start();
        if self.is_complete() {
            self.is_earlier_result.set(self.is_long());
            self.counting.start_at_once();
        }
    }

    fn stop(&self) {
        self.counting.stop();
    }
}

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
        self.show_saved_progress();
    }

    fn is_complete(&self) -> bool {
        self.counting.work().record.is_complete()
    }

    /// Takes over what another panel or tab has saved meanwhile. That may be the result.
    fn show_saved_progress(&self) {
        if self.counting.is_running() {
            return;
        }
        self.counting.work_mut().catch_up();
        if self.is_complete() {
            self.is_earlier_result.set(self.is_long());
            self.counting.start_at_once();
        }
    }
}

impl Model for Count {
    fn start(&self, origin: Origin) {
        self.show_saved_progress();
        // A link must not set a stranger's device to minutes of work.
        let must_wait = origin == Origin::Link && self.is_long();
        if !self.is_complete() && !must_wait && origin.may_start(&self.counting) {
            self.counting.start();
        }
    }

    fn set_folded(&self, is_folded: bool) {
        if !is_folded && !self.is_complete() {
            self.show_saved_progress();
        }
    }

    fn interrupt(&self) {
        self.counting.interrupt();
    }
}

//! Holds the state of a count, which the user can begin anew, bring back, or check by the other method.

use super::CountRequest;
use super::counting::Counting;
use crate::pages::framework::model::{Model, Origin};
use crate::run::{Driver, Run, Runtime};
use maths::queens::Givens;
use maths::queens::count::Method;
use requests::{Address, METHOD};
use std::cell::Cell;
use std::rc::Rc;

/// Holds the state of a panel that counts queens solutions.
pub struct Count {
    pub givens: Givens,
    pub counting: Run<Counting>,
    /// Whether the result was already saved when the user asked for it.
    is_earlier_result: Cell<bool>,
}

impl Count {
    pub(super) fn new(runtime: &Runtime, request: &CountRequest) -> Self {
        let threads = request.threads.unwrap_or(runtime.workers.cores());
        let mut counting =
            Counting::new(runtime, request.givens, request.plans(), request.method.is_some(), threads);
        request.opened.into_iter().for_each(|record| counting.adopt(record));
        Self { givens: request.givens, counting: runtime.run(counting), is_earlier_result: Cell::new(false) }
    }

    /// Returns whether the count may take more than some seconds.
    pub fn is_long(&self) -> bool {
        self.counting.work().record.plan.is_long()
    }

    pub fn is_earlier_result(&self) -> bool {
        self.is_earlier_result.get()
    }

    /// Discards the progress. The count then waits at its first item.
    pub fn discard(&self) {
        self.begin_anew(Counting::discard);
    }

    /// Changes to the other method. The count then waits at that method's first item.
    pub fn change_method(&self) {
        self.begin_anew(Counting::change_method);
    }

    /// Pauses the count, sets it back by `how`, and resets its time.
    fn begin_anew(&self, how: fn(&mut Counting)) {
        self.counting.pause();
        how(&mut self.counting.work_mut());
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

    fn main_work(&self) -> Option<&Rc<Driver>> {
        Some(&self.counting)
    }

    fn write_address(&self, address: &mut Address) {
        let Counting { keeps_its_method, record, .. } = *self.counting.work();
        let method = keeps_its_method.then(|| Method::NAMES[record.plan.method() as usize].into());
        address.set(METHOD, method);
    }
}

//! Gives work all that it needs from outside. Tests supply a fake clock, fake workers and fake storage.

use super::driver::{Driver, Frames, Work};
use super::pool::Pool;
use crate::platform::clock::Clock;
use crate::platform::storage::Storage;
use crate::platform::workers::Workers;
use std::cell::{Ref, RefCell, RefMut};
use std::ops::Deref;
use std::rc::Rc;

/// Holds the clock, the workers, the storage and the pool, through which work reaches the browser.
#[derive(Clone)]
pub struct Runtime {
    pub clock: Rc<dyn Clock>,
    pub workers: Rc<dyn Workers>,
    pub storage: Rc<dyn Storage>,
    pub pool: Pool,
    frames: Rc<Frames>,
    on_change: Rc<dyn Fn()>,
}

impl Runtime {
    pub fn new(clock: Rc<dyn Clock>, workers: Rc<dyn Workers>, storage: Rc<dyn Storage>) -> Self {
        Self {
            pool: Pool::new(clock.clone(), workers.clone()),
            frames: Rc::new(Frames::new(clock.clone())),
            on_change: Rc::new(|| ()),
            clock,
            workers,
            storage,
        }
    }

    /// Returns a copy whose work calls `on_change` whenever it has made progress. That call must only take note, since
    /// it may come while the work's owner is being changed.
    pub fn reporting_to(&self, on_change: Rc<dyn Fn()>) -> Self {
        Self { on_change, ..self.clone() }
    }

    /// Gives the work a driver. The work is idle until it is started.
    pub fn run<W: Work>(&self, work: W) -> Run<W> {
        let work = Rc::new(RefCell::new(work));
        Run { driver: Driver::new(work.clone(), self.frames.clone(), self.on_change.clone()), work }
    }
}

impl PartialEq for Runtime {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.on_change, &other.on_change)
    }
}

/// Holds a piece of work with its driver, to which it dereferences. Dropping it cancels the work.
pub struct Run<W> {
    work: Rc<RefCell<W>>,
    driver: Rc<Driver>,
}

impl<W> Run<W> {
    pub fn work(&self) -> Ref<'_, W> {
        self.work.borrow()
    }

    pub fn work_mut(&self) -> RefMut<'_, W> {
        self.work.borrow_mut()
    }
}

impl<W> Deref for Run<W> {
    type Target = Rc<Driver>;

    fn deref(&self) -> &Rc<Driver> {
        &self.driver
    }
}

//! Ties a piece of work to a component: it redraws with the work, and dropping it cancels the work.

use crate::run::{Driver, Work};
use std::cell::{Ref, RefCell};
use std::ops::Deref;
use std::rc::Rc;
use yew::prelude::*;

pub struct Run<W> {
    pub shared: Rc<RefCell<W>>,
    driver: Rc<Driver>,
}

impl<W> Clone for Run<W> {
    fn clone(&self) -> Self {
        Self { shared: self.shared.clone(), driver: self.driver.clone() }
    }
}

impl<W> Deref for Run<W> {
    type Target = Rc<Driver>;

    fn deref(&self) -> &Rc<Driver> {
        &self.driver
    }
}

impl<W: Work> Run<W> {
    pub fn work(&self) -> Ref<'_, W> {
        self.shared.borrow()
    }

    /// A callback that changes the work and runs it on.
    pub fn on<T: 'static>(&self, change: impl Fn(&mut W, T) + 'static) -> Callback<T> {
        let run = self.clone();
        Callback::from(move |input| {
            change(&mut run.shared.borrow_mut(), input);
            run.resume_at_once();
        })
    }
}

/// The work starts out paused.
#[hook]
pub fn use_run<W: Work>(create: impl FnOnce() -> W) -> Run<W> {
    let update = use_force_update();
    let run = use_ref(|| {
        let shared = Rc::new(RefCell::new(create()));
        Run { driver: Driver::new(shared.clone(), Box::new(move || update.force_update())), shared }
    });
    Run::clone(&run)
}

/// Starts the work, and stops it when a newer panel takes over.
#[hook]
pub fn use_while_current(driver: &Rc<Driver>, is_current: bool) {
    let driver = driver.clone();
    use_effect_with(is_current, move |&is_current| if is_current { driver.resume() } else { driver.stop() });
}

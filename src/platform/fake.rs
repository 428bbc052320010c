//! Stands in for the browser in native tests. Nothing happens in these fakes until the test says so.

use super::clock::{Clock, Timer};
use super::history::{Direction, Entry, History};
use super::storage::{Storage, Unavailable};
use super::workers::{OnEvent, Worker, WorkerEvent, Workers};
use std::cell::{Cell, RefCell};
use std::collections::{HashMap, VecDeque};
use std::rc::{Rc, Weak};

pub const FRAME_MS: f64 = 16.0;

/// Holds a scheduled call and its time.
struct Due {
    at: f64,
    tick: Rc<dyn Fn()>,
}

#[derive(Default)]
pub struct FakeClock {
    now: Cell<f64>,
    /// The time that passes with each call of `now`. Real work takes no time on this clock, and would never reach its
    /// deadline if this stayed 0.
    pub ms_per_reading: Cell<f64>,
    pub is_hidden: Cell<bool>,
    timers: RefCell<Vec<Weak<Due>>>,
}

impl FakeClock {
    /// Lets time pass as if work took it, so that no timer fires.
    pub fn spend(&self, milliseconds: f64) {
        self.now.set(self.now.get() + milliseconds);
    }

    /// Lets idle time pass, in which the timers fire in their order.
    pub fn wait(&self, milliseconds: f64) {
        let end = self.now.get() + milliseconds;
        while let Some(due) = self.take_first_due(end) {
            self.now.set(self.now.get().max(due.at));
            (due.tick)();
        }
        self.now.set(self.now.get().max(end));
    }

    fn take_first_due(&self, end: f64) -> Option<Rc<Due>> {
        let mut timers = self.timers.borrow_mut();
        let first = timers.iter().filter_map(Weak::upgrade).min_by(|a, b| a.at.total_cmp(&b.at))?;
        (first.at <= end).then(|| {
            timers.retain(|timer| timer.upgrade().is_some_and(|timer| !Rc::ptr_eq(&timer, &first)));
            first
        })
    }

    fn at(&self, at: f64, tick: Rc<dyn Fn()>) -> Timer {
        let due = Rc::new(Due { at, tick });
        self.timers.borrow_mut().push(Rc::downgrade(&due));
        Box::new(due)
    }
}

impl Clock for FakeClock {
    fn now(&self) -> f64 {
        self.spend(self.ms_per_reading.get());
        self.now.get()
    }

    fn today(&self) -> u64 {
        20_260_301
    }

    fn is_tab_hidden(&self) -> bool {
        self.is_hidden.get()
    }

    fn next_frame(&self, tick: Rc<dyn Fn()>) -> Timer {
        self.at(((self.now.get() / FRAME_MS).floor() + 1.0) * FRAME_MS, tick)
    }

    fn after(&self, milliseconds: u32, tick: Rc<dyn Fn()>) -> Timer {
        self.at(self.now.get() + f64::from(milliseconds), tick)
    }
}

#[derive(Default)]
pub struct FakeStorage(RefCell<HashMap<String, String>>);

impl Storage for FakeStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        Ok(self.0.borrow().get(key).cloned())
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Unavailable> {
        self.0.borrow_mut().insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().keys().cloned().collect()
    }
}

pub struct FakeHistory {
    entries: RefCell<Vec<Entry>>,
    index: Cell<usize>,
    has_moved: Cell<bool>,
}

impl FakeHistory {
    pub fn new(hash: &str) -> Self {
        let entries = RefCell::new(vec![Entry { hash: hash.into(), state: Vec::new() }]);
        Self { entries, index: Cell::new(0), has_moved: Cell::new(false) }
    }

    pub fn present(&self) -> Entry {
        self.entries.borrow()[self.index.get()].clone()
    }

    pub fn follow_link(&self, hash: &str) {
        self.push(Entry { hash: hash.into(), state: Vec::new() });
        self.has_moved.set(true);
    }

    pub fn go_by(&self, distance: isize) {
        let index = self.index.get().checked_add_signed(distance);
        if let Some(index) = index.filter(|&index| index < self.entries.borrow().len()) {
            self.index.set(index);
            self.has_moved.set(true);
        }
    }

    /// Returns the entry that a browser would now report, if the history has moved since the last call.
    pub fn take_arrival(&self) -> Option<Entry> {
        self.has_moved.take().then(|| self.present())
    }
}

impl History for FakeHistory {
    fn push(&self, entry: Entry) {
        self.index.update(|index| index + 1);
        self.entries.borrow_mut().splice(self.index.get().., [entry]);
    }

    fn replace(&self, entry: Entry) {
        self.entries.borrow_mut()[self.index.get()] = entry;
    }

    fn go(&self, direction: Direction) {
        self.go_by(direction as isize);
    }
}

/// Stands in for a worker. The test reads its inbox, and answers in its place.
pub struct FakeWorker {
    pub inbox: RefCell<VecDeque<Vec<u8>>>,
    on_event: OnEvent,
}

impl FakeWorker {
    /// Sends the page a message from the worker.
    pub fn post(&self, message: Vec<u8>) {
        (self.on_event)(WorkerEvent::Message(message));
    }

    /// Sends the page an error from the worker.
    pub fn throw(&self) {
        (self.on_event)(WorkerEvent::Error);
    }
}

impl Worker for Rc<FakeWorker> {
    fn send(&self, message: &[u8]) {
        self.inbox.borrow_mut().push_back(message.into());
    }
}

#[derive(Default)]
pub struct FakeWorkers {
    pub lacks_simd: Cell<bool>,
    spawned: RefCell<Vec<Weak<FakeWorker>>>,
}

impl FakeWorkers {
    pub const CORES: usize = 2;

    /// Returns the workers that have not ended, the oldest first. One that the test holds on to counts as alive.
    pub fn alive(&self) -> Vec<Rc<FakeWorker>> {
        self.spawned.borrow().iter().filter_map(Weak::upgrade).collect()
    }

    /// Returns how many workers have ever been started.
    pub fn spawned(&self) -> usize {
        self.spawned.borrow().len()
    }
}

impl Workers for FakeWorkers {
    fn has_simd(&self) -> bool {
        !self.lacks_simd.get()
    }

    fn cores(&self) -> usize {
        Self::CORES
    }

    fn spawn(&self, _: &str, on_event: OnEvent) -> Option<Box<dyn Worker>> {
        let worker = Rc::new(FakeWorker { inbox: RefCell::default(), on_event });
        self.spawned.borrow_mut().push(Rc::downgrade(&worker));
        Some(Box::new(worker))
    }
}

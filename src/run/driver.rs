//! Start, pause, stop and active time, for every kind of work.

use crate::platform::clock::{Clock, Timer};
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// The time in each frame that all running work shares.
const FRAME_BUDGET_MS: f64 = 12.0;
/// A hidden tab gets about one timer a second, and has nobody to keep waiting.
const HIDDEN_BUDGET_MS: f64 = 200.0;
const WAITING_POLL_MS: u32 = 200;

/// When work wants its next slice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    /// At once, if the frame has time left.
    Now,
    /// After what there is has been shown.
    Frame,
    /// The work happens elsewhere. Look again now and then, or when woken.
    Later,
    /// It is finished.
    Never,
}

pub trait Work: 'static {
    /// Does a slice of about a millisecond or less.
    fn slice(&mut self) -> Next;
    /// Called when the work starts or resumes. `wake` asks for a slice, and must not be called from one.
    fn on_start(&mut self, _wake: Rc<dyn Fn()>) {}
    /// Called when the work pauses, stops, finishes or is dropped.
    fn on_halt(&mut self) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunState {
    /// Not yet started.
    Idle,
    Running,
    Paused,
    /// Like `Paused`, but with a summary of how far it came.
    Stopped,
    Finished,
}

/// The animation frames, which all drivers share.
pub struct Frames {
    clock: Rc<dyn Clock>,
    users: Cell<u32>,
}

impl Frames {
    pub fn new(clock: Rc<dyn Clock>) -> Self {
        Self { clock, users: Cell::new(0) }
    }

    fn budget_per_user_ms(&self) -> f64 {
        let budget = if self.clock.is_tab_hidden() { HIDDEN_BUDGET_MS } else { FRAME_BUDGET_MS };
        budget / f64::from(self.users.get().max(1))
    }
}

pub struct Driver {
    work: Rc<RefCell<dyn Work>>,
    frames: Rc<Frames>,
    on_change: Rc<dyn Fn()>,
    state: Cell<RunState>,
    is_interrupted: Cell<bool>,
    timer: Cell<Option<Timer>>,
    uses_frames: Cell<bool>,
    active_ms: Cell<f64>,
    /// Since when the time has not been added to `active_ms`; `None` if it does not count.
    counted_until: Cell<Option<f64>>,
}

impl Driver {
    pub(super) fn new(work: Rc<RefCell<dyn Work>>, frames: Rc<Frames>, on_change: Rc<dyn Fn()>) -> Rc<Self> {
        Rc::new(Self {
            work,
            frames,
            on_change,
            state: Cell::new(RunState::Idle),
            is_interrupted: Cell::new(false),
            timer: Cell::new(None),
            uses_frames: Cell::new(false),
            active_ms: Cell::new(0.0),
            counted_until: Cell::new(None),
        })
    }

    pub fn state(&self) -> RunState {
        self.state.get()
    }

    pub fn is_running(&self) -> bool {
        self.state() == RunState::Running
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.state(), RunState::Stopped | RunState::Finished)
    }

    pub fn active_seconds(&self) -> f64 {
        self.active_ms.get() / 1000.0
    }

    pub fn report_change(&self) {
        (self.on_change)();
    }

    /// For work that begins anew.
    pub fn reset_time(&self) {
        self.active_ms.set(0.0);
    }

    /// Runs the work from the next frame on, whatever its state.
    pub fn start(self: &Rc<Self>) {
        self.is_interrupted.set(false);
        if self.state.replace(RunState::Running) != RunState::Running {
            self.counted_until.set(Some(self.frames.clock.now()));
            self.work.borrow_mut().on_start(self.ticker());
        }
        self.schedule(Next::Frame);
        self.report_change();
    }

    /// Like [`Self::start`], but short work is over before anything is drawn.
    pub fn start_at_once(self: &Rc<Self>) {
        self.start();
        self.tick();
    }

    /// Like [`Self::start`], unless the work is finished.
    pub fn resume(self: &Rc<Self>) {
        if self.state() != RunState::Finished {
            self.start();
        }
    }

    pub fn pause(&self) {
        if self.is_running() {
            self.halt(RunState::Paused);
        }
    }

    pub fn stop(&self) {
        if matches!(self.state(), RunState::Running | RunState::Paused) {
            self.halt(RunState::Stopped);
        }
    }

    /// Stops it to make way for other work, and not because the user is done with it.
    pub fn interrupt(&self) {
        self.is_interrupted.set(self.is_interrupted() || self.is_running());
        self.stop();
    }

    pub fn is_interrupted(&self) -> bool {
        self.is_interrupted.get()
    }

    fn halt(&self, state: RunState) {
        self.count_time();
        self.counted_until.set(None);
        self.state.set(state);
        self.timer.set(None);
        self.use_frames(false);
        self.work.borrow_mut().on_halt();
        self.report_change();
    }

    fn tick(self: &Rc<Self>) {
        if !self.is_running() {
            return;
        }
        self.count_time();
        let clock = &self.frames.clock;
        let deadline = clock.now() + self.frames.budget_per_user_ms();
        let mut next = self.work.borrow_mut().slice();
        while next == Next::Now && clock.now() < deadline {
            next = self.work.borrow_mut().slice();
        }
        if next == Next::Never {
            return self.halt(RunState::Finished);
        }
        self.count_time();
        // The long wait for a hidden tab's timer is not the work's own time.
        if clock.is_tab_hidden() && next != Next::Later {
            self.counted_until.set(None);
        }
        self.schedule(next);
        self.report_change();
    }

    fn schedule(self: &Rc<Self>, next: Next) {
        let clock = &self.frames.clock;
        let is_waiting = next == Next::Later;
        self.use_frames(!is_waiting);
        let tick = self.ticker();
        self.timer.set(Some(if is_waiting {
            clock.after(WAITING_POLL_MS, tick)
        } else {
            clock.next_frame(tick)
        }));
    }

    fn ticker(self: &Rc<Self>) -> Rc<dyn Fn()> {
        let driver = Rc::downgrade(self);
        Rc::new(move || {
            if let Some(driver) = driver.upgrade() {
                driver.tick();
            }
        })
    }

    fn count_time(&self) {
        let now = self.frames.clock.now();
        if let Some(since) = self.counted_until.replace(Some(now)) {
            self.active_ms.set(self.active_ms.get() + now - since);
        }
    }

    fn use_frames(&self, uses_frames: bool) {
        let used_before = self.uses_frames.replace(uses_frames);
        self.frames.users.update(|users| users + u32::from(uses_frames) - u32::from(used_before));
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        self.use_frames(false);
        self.work.borrow_mut().on_halt();
    }
}

//! Start, pause, stop and active time, for every kind of work.

use crate::platform::frames::{self, Pending};
use crate::platform::now;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// The time in each frame that all running work shares.
const FRAME_BUDGET_MS: f64 = 12.0;
/// A hidden tab gets about one timer a second, and has nobody to keep waiting.
const HIDDEN_BUDGET_MS: f64 = 200.0;
const WAITING_REDRAW_MS: u32 = 200;

/// What work wants after a slice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    More,
    /// Show what there is first.
    NextFrame,
    /// It happens elsewhere. Look again now and then, or when woken.
    Waiting,
    Done,
}

pub trait Work: 'static {
    /// Does a slice of about a millisecond or less.
    fn advance(&mut self) -> Flow;
    /// Called when the work starts or resumes.
    fn engage(&mut self, _wake: Rc<dyn Fn()>) {}
    /// Called when the work pauses, stops or ends.
    fn release(&mut self) {}
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    Running,
    Paused,
    Stopped,
    Finished,
}

pub struct Driver {
    work: Rc<RefCell<dyn Work>>,
    redraw: Box<dyn Fn()>,
    state: Cell<State>,
    pending: Cell<Option<Pending>>,
    wants_frames: Cell<bool>,
    active_ms: Cell<f64>,
    /// Since when the time has not been added to `active_ms`; `None` if it does not count.
    counted_until: Cell<Option<f64>>,
}

thread_local!(static SHARING_FRAMES: Cell<u32> = const { Cell::new(0) });

impl Driver {
    /// Starts out paused. Dropping it cancels the work.
    pub fn new(work: Rc<RefCell<dyn Work>>, redraw: Box<dyn Fn()>) -> Rc<Self> {
        Rc::new(Self {
            work,
            redraw,
            state: Cell::new(State::Paused),
            pending: Cell::new(None),
            wants_frames: Cell::new(false),
            active_ms: Cell::new(0.0),
            counted_until: Cell::new(None),
        })
    }

    pub fn state(&self) -> State {
        self.state.get()
    }

    pub fn is_running(&self) -> bool {
        self.state() == State::Running
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.state(), State::Stopped | State::Finished)
    }

    pub fn active_seconds(&self) -> f64 {
        self.active_ms.get() / 1000.0
    }

    pub fn redraw(&self) {
        (self.redraw)();
    }

    /// Runs the work on, from any state.
    pub fn resume(self: &Rc<Self>) {
        if self.state.replace(State::Running) != State::Running {
            self.counted_until.set(Some(now()));
            self.work.borrow_mut().engage(self.ticker());
        }
        self.schedule(Flow::NextFrame);
        self.redraw();
    }

    /// Like [`Self::resume`], but short work is over before anything is drawn.
    pub fn resume_at_once(self: &Rc<Self>) {
        self.resume();
        self.tick();
    }

    pub fn pause(&self) {
        if self.is_running() {
            self.halt(State::Paused);
        }
    }

    pub fn stop(&self) {
        if !self.has_ended() {
            self.halt(State::Stopped);
        }
    }

    fn halt(&self, state: State) {
        self.count_time();
        self.counted_until.set(None);
        self.state.set(state);
        self.pending.set(None);
        self.share_frames(false);
        self.work.borrow_mut().release();
        self.redraw();
    }

    fn tick(self: &Rc<Self>) {
        if !self.is_running() {
            return;
        }
        self.count_time();
        let is_hidden = frames::is_hidden();
        let budget = if is_hidden { HIDDEN_BUDGET_MS } else { FRAME_BUDGET_MS };
        let deadline = now() + budget / f64::from(SHARING_FRAMES.get().max(1));
        let mut flow = self.work.borrow_mut().advance();
        while flow == Flow::More && now() < deadline {
            flow = self.work.borrow_mut().advance();
        }
        if flow == Flow::Done {
            return self.halt(State::Finished);
        }
        self.count_time();
        if is_hidden && flow != Flow::Waiting {
            self.counted_until.set(None);
        }
        self.schedule(flow);
        self.redraw();
    }

    fn schedule(self: &Rc<Self>, flow: Flow) {
        self.share_frames(flow != Flow::Waiting);
        self.pending.set(Some(match flow {
            Flow::Waiting => frames::after(WAITING_REDRAW_MS, self.ticker()),
            _ => frames::next_frame(self.ticker()),
        }));
    }

    fn ticker(self: &Rc<Self>) -> Rc<dyn Fn()> {
        let driver = Rc::downgrade(self);
        Rc::new(move || driver.upgrade().map_or((), |driver| driver.tick()))
    }

    fn count_time(&self) {
        let now = now();
        self.active_ms.update(|active| active + now - self.counted_until.replace(Some(now)).unwrap_or(now));
    }

    fn share_frames(&self, wants_frames: bool) {
        let wanted_before = self.wants_frames.replace(wants_frames);
        SHARING_FRAMES.set(SHARING_FRAMES.get() + u32::from(wants_frames) - u32::from(wanted_before));
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        self.share_frames(false);
        self.work.borrow_mut().release();
    }
}

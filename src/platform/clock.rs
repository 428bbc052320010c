//! The time, timers and animation frames.

use super::{document, window};
use gloo_render::request_animation_frame;
use gloo_timers::callback::Timeout;
use std::any::Any;
use std::rc::Rc;
use wasm_bindgen::UnwrapThrowExt;
use web_sys::Performance;

/// A frame that was asked for never comes once the tab is hidden; a timer then takes over.
const MISSED_FRAME_MS: u32 = 100;

/// A call that is due. Dropping it cancels the call.
pub type Timer = Box<dyn Any>;

pub trait Clock {
    /// Milliseconds that never run backwards.
    fn now(&self) -> f64;
    fn is_tab_hidden(&self) -> bool;
    /// Calls `tick` in the next animation frame, or by a timer in a hidden tab.
    /// `tick` must drop the returned value, or it may be called twice.
    fn next_frame(&self, tick: Rc<dyn Fn()>) -> Timer;
    fn after(&self, milliseconds: u32, tick: Rc<dyn Fn()>) -> Timer;
}

pub struct BrowserClock(Performance);

impl BrowserClock {
    pub fn new() -> Self {
        Self(window().performance().unwrap_throw())
    }
}

impl Clock for BrowserClock {
    fn now(&self) -> f64 {
        self.0.now()
    }

    fn is_tab_hidden(&self) -> bool {
        document().hidden()
    }

    fn next_frame(&self, tick: Rc<dyn Fn()>) -> Timer {
        if self.is_tab_hidden() {
            return self.after(0, tick);
        }
        let fallback = self.after(MISSED_FRAME_MS, tick.clone());
        Box::new((fallback, request_animation_frame(move |_| tick())))
    }

    fn after(&self, milliseconds: u32, tick: Rc<dyn Fn()>) -> Timer {
        Box::new(Timeout::new(milliseconds, move || tick()))
    }
}

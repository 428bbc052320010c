//! Gives the time, timers and animation frames.

use super::{document, window};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use std::any::Any;
use std::rc::Rc;
use wasm_bindgen::prelude::*;
use web_sys::{MessageChannel, Performance};

/// The time after which a timer stands in for a frame, which never comes if the tab is hidden after it was asked for.
const MISSED_FRAME_MS: u32 = 100;
/// The delay that stands in for a frame in a hidden tab. Browsers stretch it to a second. They would leave a delay of 0
/// alone, and a playback would then keep a core busy.
const HIDDEN_FRAME_MS: u32 = 16;

/// Stands for a scheduled call. Dropping it cancels the call.
pub type Timer = Box<dyn Any>;

/// Tells the time, and schedules calls.
pub trait Clock {
    /// Returns the time in milliseconds. It never runs backwards.
    fn now(&self) -> f64;
    /// Returns the user's date as a number, such as 20261229.
    fn today(&self) -> u64;
    fn is_tab_hidden(&self) -> bool;
    /// Calls `tick` in the next animation frame, or by a timer in a hidden tab.
    /// `tick` must drop the returned value, or it may be called twice.
    fn next_frame(&self, tick: Rc<dyn Fn()>) -> Timer;
    /// Calls `tick` once, after this delay.
    fn after(&self, milliseconds: u32, tick: Rc<dyn Fn()>) -> Timer;
}

pub struct BrowserClock(Performance);

impl Default for BrowserClock {
    fn default() -> Self {
        Self(window().performance().unwrap_throw())
    }
}

impl Clock for BrowserClock {
    fn now(&self) -> f64 {
        self.0.now()
    }

    fn today(&self) -> u64 {
        let date = js_sys::Date::new_0();
        u64::from(date.get_full_year() * 10_000 + (date.get_month() + 1) * 100 + date.get_date())
    }

    fn is_tab_hidden(&self) -> bool {
        document().hidden()
    }

    fn next_frame(&self, tick: Rc<dyn Fn()>) -> Timer {
        if self.is_tab_hidden() {
            return self.after(HIDDEN_FRAME_MS, tick);
        }
        let fallback = self.after(MISSED_FRAME_MS, tick.clone());
        // The frame is never cancelled. Once the timer is dropped, the weak reference fails and nothing is called.
        let call = Rc::new(tick);
        let if_still_due = Rc::downgrade(&call);
        let on_frame = Closure::once_into_js(move || drop(if_still_due.upgrade().inspect(|tick| tick())));
        let _ = window().request_animation_frame(on_frame.unchecked_ref());
        Box::new((fallback, call))
    }

    fn after(&self, milliseconds: u32, tick: Rc<dyn Fn()>) -> Timer {
        if self.is_tab_hidden() {
            return unchained_timer(milliseconds, tick);
        }
        Box::new(Timeout::new(milliseconds, move || tick()))
    }
}

/// Sets a timer that calls `tick` by way of a message. In a tab that has been hidden for five minutes, Chrome fires a
/// timer that was set by a timer only once a minute. The message between the two breaks that chain.
fn unchained_timer(milliseconds: u32, tick: Rc<dyn Fn()>) -> Timer {
    let channel = MessageChannel::new().unwrap_throw();
    let (sender, receiver) = (channel.port1(), channel.port2());
    let on_message = EventListener::new(&receiver, "message", move |_| tick());
    receiver.start();
    let timeout = Timeout::new(milliseconds, move || drop(sender.post_message(&JsValue::NULL)));
    Box::new((timeout, on_message, channel))
}

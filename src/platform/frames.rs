use super::document;
use gloo_render::{AnimationFrame, request_animation_frame};
use gloo_timers::callback::Timeout;
use std::rc::Rc;

/// A frame that was asked for never comes once the tab is hidden; a timer then takes over.
const MISSED_FRAME_MS: u32 = 100;

/// A call that is due. Dropping it cancels the call.
pub struct Pending {
    _frame: Option<AnimationFrame>,
    _timer: Timeout,
}

pub fn is_hidden() -> bool {
    document().hidden()
}

/// Calls `tick` in the next animation frame, or by a timer in a hidden tab.
/// `tick` must drop the returned value, or it may be called twice.
pub fn next_frame(tick: Rc<dyn Fn()>) -> Pending {
    if is_hidden() {
        return after(0, tick);
    }
    let by_timer = after(MISSED_FRAME_MS, tick.clone());
    Pending { _frame: Some(request_animation_frame(move |_| tick())), ..by_timer }
}

pub fn after(milliseconds: u32, tick: Rc<dyn Fn()>) -> Pending {
    Pending { _frame: None, _timer: Timeout::new(milliseconds, move || tick()) }
}

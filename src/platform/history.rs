//! The part of the address after `#`.

use super::{now, window};
use gloo_timers::callback::Timeout;
use std::cell::RefCell;
use wasm_bindgen::JsValue;

// Safari throws after 100 updates in 30 s. A burst goes through at once; the rest is spaced out.
const BURST: f64 = 30.0;
const SPACING_MS: f64 = 500.0;

#[derive(Default)]
struct Throttle {
    /// When all updates so far would have been made, had each waited its turn.
    caught_up_at: f64,
    deferred: Option<Timeout>,
}

thread_local!(static THROTTLE: RefCell<Throttle> = RefCell::default());

pub fn current() -> String {
    window().location().hash().unwrap_or_default()
}

/// Adds an entry for Back to return from.
pub fn push(hash: String) {
    write(&hash, hash != current());
}

/// Rewrites the current entry.
pub fn replace(hash: String) {
    let wait = THROTTLE.with_borrow(|throttle| throttle.caught_up_at) - now() - BURST * SPACING_MS;
    if hash == current() {
        cancel_deferred();
    } else if wait <= 0.0 {
        write(&hash, false);
    } else {
        let deferred = Timeout::new(wait as u32, move || write(&hash, false));
        THROTTLE.with_borrow_mut(|throttle| throttle.deferred = Some(deferred));
    }
}

pub fn cancel_deferred() {
    THROTTLE.with_borrow_mut(|throttle| throttle.deferred = None);
}

fn write(hash: &str, is_new_entry: bool) {
    THROTTLE
        .with_borrow_mut(|throttle| throttle.caught_up_at = throttle.caught_up_at.max(now()) + SPACING_MS);
    // A refused update costs the address its accuracy, and nothing else.
    let _ = window().history().and_then(|history| match is_new_entry {
        true => history.push_state_with_url(&JsValue::NULL, "", Some(hash)),
        false => history.replace_state_with_url(&JsValue::NULL, "", Some(hash)),
    });
    cancel_deferred();
}

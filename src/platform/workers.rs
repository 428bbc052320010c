//! Web Workers that exchange text.

use super::{document, window};
use gloo_events::EventListener;
use js_sys::{Uint8Array, WebAssembly};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DedicatedWorkerGlobalScope, Event, MessageEvent};

/// A module whose one function splats a zero and drops it.
const USES_SIMD: &[u8] =
    b"\0asm\x01\0\0\0\x01\x04\x01\x60\0\0\x03\x02\x01\0\x0a\x09\x01\x07\0\x41\0\xfd\x0f\x1a\x0b";

pub fn has_simd() -> bool {
    WebAssembly::validate(&Uint8Array::from(USES_SIMD)).unwrap_or(false)
}

pub fn cores() -> usize {
    (window().navigator().hardware_concurrency() as usize).max(1)
}

fn text_of(event: &Event) -> String {
    event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default()
}

/// Dropping it ends the worker.
pub struct Worker {
    worker: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Worker {
    /// `on_event` gets each message, or `None` for an error.
    pub fn spawn(on_event: impl Fn(Option<String>) + Copy + 'static) -> Option<Self> {
        // The worker's files lie beside the boot script, in the folder of this release.
        let boot_script = document().query_selector("script[src$='boot.js']").ok()??.get_attribute("src")?;
        let worker = web_sys::Worker::new(&boot_script.replace("boot.js", "worker_loader.js")).ok()?;
        let options = gloo_events::EventListenerOptions::enable_prevent_default();
        let on_error = EventListener::new_with_options(&worker, "error", options, move |event| {
            event.prevent_default();
            on_event(None);
        });
        let on_message = EventListener::new(&worker, "message", move |event| on_event(Some(text_of(event))));
        Some(Self { worker, _listeners: [on_error, on_message] })
    }

    /// A message that is lost shows as a worker that stays silent.
    pub fn send(&self, text: &str) {
        let _ = self.worker.post_message(&text.into());
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

/// Inside a worker: sends `greeting`, and then answers every message.
pub fn serve(greeting: &str, mut answer: impl FnMut(&str) -> String + 'static) {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let _ = scope.post_message(&greeting.into());
    let replies = scope.clone();
    EventListener::new(&scope, "message", move |event| {
        drop(replies.post_message(&JsValue::from(answer(&text_of(event)))))
    })
    .forget();
}

//! Wraps what a worker sees from inside: its messages, and its memory running out.

use super::workers::bytes_of;
use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{ArrayBuffer, Uint8Array, WebAssembly};
use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, Ordering};
use wasm_bindgen::JsCast;
use web_sys::DedicatedWorkerGlobalScope;

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// Sends a message to the page.
pub fn post(message: &[u8]) {
    let _ = scope().post_message(&Uint8Array::from(message));
}

/// Returns the size of this module's WebAssembly memory.
pub fn memory_bytes() -> u64 {
    let memory: WebAssembly::Memory = wasm_bindgen::memory().unchecked_into();
    memory.buffer().unchecked_into::<ArrayBuffer>().byte_length().into()
}

pub fn on_message(mut handle: impl FnMut(Vec<u8>) + 'static) {
    EventListener::new(&scope(), "message", move |event| handle(bytes_of(event))).forget();
}

/// Has `message` posted in place of the error, should the worker fail for lack of memory.
pub fn post_when_out_of_memory(message: Vec<u8>) {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&scope(), "error", options, move |event| {
        if IS_OUT_OF_MEMORY.load(Ordering::Relaxed) {
            event.prevent_default();
            post(&message);
        }
    })
    .forget();
}

static IS_OUT_OF_MEMORY: AtomicBool = AtomicBool::new(false);

/// Notes when an allocation fails. That ends in the same trap as a panic, so only the allocator can tell them apart.
struct WatchedAllocator;

#[global_allocator]
static ALLOCATOR: WatchedAllocator = WatchedAllocator;

fn watched(pointer: *mut u8) -> *mut u8 {
    if pointer.is_null() {
        IS_OUT_OF_MEMORY.store(true, Ordering::Relaxed);
    }
    pointer
}

// SAFETY: every call goes to the system's allocator unchanged, under the same contract.
unsafe impl GlobalAlloc for WatchedAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        watched(unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        watched(unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, pointer: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        watched(unsafe { System.realloc(pointer, layout, new_size) })
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        unsafe { System.dealloc(pointer, layout) }
    }
}

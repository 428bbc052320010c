//! Thin wrappers round the browser.

pub mod files;
pub mod frames;
pub mod history;
pub mod storage;
pub mod workers;

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Document, Element, HtmlElement, Window};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

/// Milliseconds on a clock that never runs backwards.
pub fn now() -> f64 {
    thread_local!(static CLOCK: web_sys::Performance = window().performance().unwrap_throw());
    CLOCK.with(web_sys::Performance::now)
}

pub fn find<T: JsCast>(parent: &Element, selector: &str) -> Option<T> {
    parent.query_selector(selector).ok()??.dyn_into().ok()
}

/// Scrolls back to an element whose top has left the window.
pub fn reveal(selector: &str) {
    let element = document().query_selector(selector).ok().flatten();
    element
        .filter(|element| element.get_bounding_client_rect().top() < 0.0)
        .inspect(|element| element.scroll_into_view());
}

/// The content security policy forbids `style` attributes, but not this.
pub fn set_css_variable(element: &HtmlElement, name: &str, value: u64) {
    let _ = element.style().set_property(name, &value.to_string());
}

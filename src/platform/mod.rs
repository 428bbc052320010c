//! Thin wrappers round the browser. Those that the state and the work depend on are traits, with fakes.

pub mod clock;
#[cfg(test)]
pub mod fake;
pub mod files;
pub mod history;
pub mod storage;
pub mod worker_scope;
pub mod workers;

use wasm_bindgen::{JsCast, UnwrapThrowExt};
use web_sys::{Document, Element, HtmlElement, Window};

pub fn window() -> Window {
    web_sys::window().unwrap_throw()
}

pub fn document() -> Document {
    window().document().unwrap_throw()
}

pub fn is_focus_free() -> bool {
    document().active_element().is_none_or(|element| element.tag_name() == "BODY")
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

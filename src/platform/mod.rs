//! Thin wrappers round the browser. Those that the state and the work depend on are traits, with fakes.

pub mod clock;
pub mod fake;
pub mod files;
pub mod history;
pub mod screen;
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

/// The address of a file of this release. They all lie beside the boot script.
fn release_file(name: &str) -> Option<String> {
    let boot_script = find_in_page::<Element>("script[src$='boot.js']")?.get_attribute("src")?;
    Some([boot_script.strip_suffix("boot.js")?, name].concat())
}

pub fn find<T: JsCast>(parent: &Element, selector: &str) -> Option<T> {
    parent.query_selector(selector).ok()??.dyn_into().ok()
}

pub fn find_in_page<T: JsCast>(selector: &str) -> Option<T> {
    find(&document().document_element()?, selector)
}

/// Whether the element, or one round it, matches.
pub fn is_within(element: &Element, selector: &str) -> bool {
    element.closest(selector).is_ok_and(|found| found.is_some())
}

/// The content security policy forbids `style` attributes, but not this.
pub fn set_css_variable(element: &HtmlElement, name: &str, value: i64) {
    let _ = element.style().set_property(name, &value.to_string());
}

//! Takes over from the static form in `index.html`, with whatever was typed into it.

use super::shell::{EarlyInput, Shell};
use crate::platform::{document, find};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::HtmlInputElement;

pub fn start() {
    let root = document().get_element_by_id("app").unwrap_throw();
    let edited = find::<HtmlInputElement>(&root, "input[data-edited]");
    let early = EarlyInput {
        typed: edited.map(|input| input.value()),
        is_submitted: find::<web_sys::Element>(&root, "form[data-submitted]").is_some(),
    };
    // WebKit would scroll to the end of the page, after the selection in a field that is gone.
    if let Some(field) = find::<HtmlInputElement>(&root, "input") {
        let _ = field.blur();
    }
    yew::Renderer::<Shell>::with_root_and_props(root, early).render();
}

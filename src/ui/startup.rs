//! Takes over from the static form in `index.html`, with whatever was typed into it.

use super::app::App;
use crate::platform::{document, find};
use wasm_bindgen::UnwrapThrowExt;
use web_sys::HtmlInputElement;
use yew::Properties;

/// What `boot.js` saw before the app had started.
#[derive(PartialEq, Properties)]
pub struct EarlyInput {
    pub typed: Option<String>,
    pub is_submitted: bool,
}

pub fn start() {
    let root = document().get_element_by_id("app").unwrap_throw();
    let edited = find::<HtmlInputElement>(&root, "input[data-edited]");
    let early = EarlyInput {
        typed: edited.map(|input| input.value()),
        is_submitted: find::<web_sys::Element>(&root, "form[data-submitted]").is_some(),
    };
    yew::Renderer::<App>::with_root_and_props(root, early).render();
}

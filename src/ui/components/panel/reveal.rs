//! Brings a panel that has been drawn into view.

use crate::platform::find;
use crate::platform::screen::{self, Band};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// The share of the window in which the beginning of a panel without a stage is shown.
const SHARE_FOR_A_SHEET: f64 = 0.7;

/// Returns the panel that an element lies in.
pub fn panel_of(element: &Element) -> Option<HtmlElement> {
    Some(element.closest("[data-panel]").ok()??.unchecked_into())
}

/// Scrolls to the stage, or to the beginning of a panel that has none.
pub fn reveal_panel(panel: &Element) {
    let Band { top, bottom } = Band::of(panel);
    let bottom_of = |selector| find(panel, selector).map(|part| Band::of(&part).bottom);
    let bottom = match bottom_of(".stage > .board").zip(bottom_of("[data-controls]")) {
        Some((board, controls)) => board.max(controls),
        None => bottom.min(top + screen::height() * SHARE_FOR_A_SHEET),
    };
    Band { top, bottom }.reveal();
}

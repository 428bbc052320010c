//! Brings a panel that has been drawn into view.

use crate::platform::find;
use crate::platform::screen::{self, Band};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// The share of the window in which the beginning of a panel without a stage is shown.
const SHARE_FOR_A_SHEET: f64 = 0.7;

/// The class of a panel whose lesson is its subject, and so belongs in the window with the board.
pub const LESSON_ON_STAGE: &str = "with-lesson";

/// Returns the panel that an element lies in.
pub fn panel_of(element: &Element) -> Option<HtmlElement> {
    Some(element.closest("[data-panel]").ok()??.unchecked_into())
}

/// Scrolls to the stage, or to the beginning of a panel that has none.
pub fn reveal_panel(panel: &Element) {
    let Band { top, bottom } = Band::of(panel);
    let parts = [".stage > .board", "[data-controls]", ".commentary", ".with-lesson .lesson"];
    let stage_bottom = parts
        .into_iter()
        .filter_map(|part| find(panel, part))
        .map(|part| Band::of(&part).bottom)
        .reduce(f64::max);
    let bottom = stage_bottom.unwrap_or(bottom.min(top + screen::height() * SHARE_FOR_A_SHEET));
    Band { top, bottom }.reveal();
}

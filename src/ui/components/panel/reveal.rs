//! Brings a panel that has been drawn into view.

use crate::platform::find;
use crate::platform::screen::{self, Band};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// So much of the window shows the beginning of a panel that has no stage.
const SHARE_FOR_A_SHEET: f64 = 0.7;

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

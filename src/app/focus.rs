//! Keeps the keyboard's place when a drawing removes what had the focus, or brings a new panel.

use super::state::{Panel, PanelId};
use crate::platform::{document, find, is_within, screen};
use crate::ui::parts::panel::panel_of;
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, HtmlInputElement};

const SIZE_FIELD: &str = ".request input";
const CURRENT_PANEL: &str = "[data-panel].current";
const PLAY_BUTTON: &str = "[data-panel].current .main-action button";

#[derive(Default)]
pub struct FocusKeeper {
    /// What had the focus before the drawing, and the panel round it.
    before: Option<(HtmlElement, Option<HtmlElement>)>,
    prefers_form: bool,
    /// The latest panel that was started by hand.
    started: Option<PanelId>,
}

fn focused() -> Option<HtmlElement> {
    document().active_element().filter(|element| element.tag_name() != "BODY")?.dyn_into().ok()
}

fn first<T: JsCast>(selector: &str) -> Option<T> {
    find(&document().document_element()?, selector)
}

/// Selected, so that typing replaces the size.
pub fn focus_size_field() {
    if let Some(field) = first::<HtmlInputElement>(SIZE_FIELD) {
        let _ = field.focus();
        field.select();
    }
}

impl FocusKeeper {
    /// Should the focus be nowhere after the next drawing, it goes to the form.
    pub fn prefer_form(&mut self) {
        self.prefers_form = true;
    }

    pub fn before_drawing(&mut self) {
        self.before = focused().map(|element| (element.clone(), panel_of(&element)));
    }

    pub fn after_drawing(&mut self, current: Option<&Panel>) {
        let is_lost = focused().is_none();
        let before = self.before.take().filter(|_| is_lost);
        let prefers_form = std::mem::take(&mut self.prefers_form);
        let started = current.filter(|panel| panel.takes_focus).map(|panel| panel.id);
        let is_just_started = started.is_some() && std::mem::replace(&mut self.started, started) != started;

        let target = match before {
            // A frame that takes the focus unasked scrolls the page round it.
            None if prefers_form && is_lost && !screen::is_framed() => return focus_size_field(),
            Some(_) if prefers_form => return focus_size_field(),
            // A phone's keyboard would cover the result.
            _ if is_just_started && (is_lost || screen::is_touch_screen()) => entry_to_current_panel(),
            _ if is_just_started => first(PLAY_BUTTON),
            Some((element, panel)) => match successor(element, panel) {
                None => return focus_size_field(),
                successor => successor,
            },
            None => None,
        };
        if let Some(target) = target {
            screen::focus_without_scrolling(&target);
        }
    }
}

fn entry_to_current_panel() -> Option<HtmlElement> {
    first(PLAY_BUTTON).or_else(|| first(CURRENT_PANEL))
}

/// The element itself if it was only moved; or Resume in place of Stop; or else a panel.
fn successor(element: HtmlElement, panel: Option<HtmlElement>) -> Option<HtmlElement> {
    if element.offset_parent().is_some() {
        return Some(element);
    }
    match panel.filter(|panel| panel.is_connected() && !is_within(panel, ".folded")) {
        Some(panel) => find(&panel, ".panel-state button").or(Some(panel)),
        None => entry_to_current_panel(),
    }
}

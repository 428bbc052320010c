//! Keeps the keyboard's place when a drawing removes what had the focus, or brings a new panel.

use crate::platform::{document, find, find_in_page, is_within, screen};
use crate::ui::components::panel::panel_of;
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
}

fn focused() -> Option<HtmlElement> {
    document().active_element().filter(|element| element.tag_name() != "BODY")?.dyn_into().ok()
}

/// Its text is selected, so that typing replaces it.
pub fn focus_field(field: &HtmlInputElement) {
    let _ = field.focus();
    field.select();
}

pub fn focus_size_field() {
    find_in_page(SIZE_FIELD).inspect(focus_field);
}

/// Start selects the text of the field that it came from, and the next key ends that.
fn is_typing_again() -> bool {
    let field = find_in_page::<HtmlInputElement>(".request [type=text]:focus");
    field.is_some_and(|field| field.selection_start() == field.selection_end() && !field.value().is_empty())
}

/// Each arrow key in a list starts a panel, and the next one must still reach the list.
fn is_choosing_from_list() -> bool {
    !screen::is_touch_screen() && find_in_page::<HtmlElement>(".request select:focus").is_some()
}

/// The choice is made, so the focus may go on from Start to the new panel.
pub fn leave_list() {
    find_in_page(".request [type=submit]").inspect(screen::focus_without_scrolling);
}

/// For a panel that the user has started, or has given the whole screen.
/// Space should play it; a phone's keyboard would cover it.
///
/// Yew may let the browser go on between drawing and `rendered`. This runs in that gap, before the next key.
pub fn enter_new_panel() {
    yew::platform::spawn_local(async {
        if is_typing_again() || is_choosing_from_list() {
            return;
        }
        let target =
            if screen::is_touch_screen() { entry_to_current_panel() } else { find_in_page(PLAY_BUTTON) };
        target.inspect(screen::focus_without_scrolling);
    });
}

impl FocusKeeper {
    /// Should the focus be nowhere after the next drawing, it goes to the form.
    pub fn prefer_form(&mut self) {
        self.prefers_form = true;
    }

    pub fn before_drawing(&mut self) {
        if let Some(element) = focused() {
            self.before = Some((element.clone(), panel_of(&element)));
        }
    }

    pub fn after_drawing(&mut self) {
        let Self { before, prefers_form } = std::mem::take(self);
        if focused().is_some() {
            return;
        }
        match before {
            Some((element, panel)) => match successor(element, panel).filter(|_| !prefers_form) {
                Some(successor) => screen::focus_without_scrolling(&successor),
                None => focus_size_field(),
            },
            // A frame that takes the focus unasked scrolls the page round it.
            None if prefers_form && !screen::is_framed() => focus_size_field(),
            None => {}
        }
    }
}

fn entry_to_current_panel() -> Option<HtmlElement> {
    find_in_page(PLAY_BUTTON).or_else(|| find_in_page(CURRENT_PANEL))
}

/// The element itself if it was only moved; or Resume in place of Stop; or else a panel.
fn successor(element: HtmlElement, panel: Option<HtmlElement>) -> Option<HtmlElement> {
    if element.offset_parent().is_some() {
        return Some(element);
    }
    match panel.filter(|panel| panel.is_connected() && !is_within(panel, ".panel.folded")) {
        Some(panel) => find(&panel, ".panel-state button").or(Some(panel)),
        None => entry_to_current_panel(),
    }
}

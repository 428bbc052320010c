//! Holds the rules that apply to every click, wherever it lands. They run before the clicked element hears of it.

use crate::platform::{document, find_in_page, is_within};
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use std::cell::RefCell;
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent};
use yew::{Callback, TargetCast};

const CLICKABLE: &str = "td, label, button, a, summary, dialog";
/// The selector of the squares on which a second click would undo the first. A move that is at stake waits for one.
const UNDONE_BY_A_SECOND_CLICK: &str = "td[data-square]:not([data-mark=at-stake])";

/// Tells whether the second click of a double click is to be ignored. It counts on a button such as "Next page". It
/// does not if the first click has put something else under the pointer, such as a dialog, or if it would undo a move.
fn is_stray(clicked: Option<&Element>, clicked_before: Option<&Element>) -> bool {
    clicked != clicked_before || clicked.is_some_and(|clicked| is_within(clicked, UNDONE_BY_A_SECOND_CLICK))
}

/// Listens to all clicks. It drops the stray half of a double click, and closes a menu that is left behind. Of the other
/// clicks, it passes on those that a pointer has made, each as the element under it.
pub fn listen(on_pointer_click: Callback<Element>) -> EventListener {
    let latest = RefCell::new(None);
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(&document(), "click", options, move |event| {
        let Some(target) = event.target_dyn_into::<Element>() else { return };
        let clicked = target.closest(CLICKABLE).ok().flatten();
        // This counts the clicks in quick succession on one spot. It is 0 for a key.
        let count = event.unchecked_ref::<MouseEvent>().detail();
        if count > 1 && is_stray(clicked.as_ref(), latest.borrow().as_ref()) {
            event.prevent_default();
            return event.stop_propagation();
        }
        latest.replace(clicked);
        if let Some(menu) =
            find_in_page::<Element>(".menu[open]").filter(|menu| !menu.contains(Some(&target)))
        {
            let _ = menu.remove_attribute("open");
        }
        if count > 0 {
            on_pointer_click.emit(target);
        }
    })
}

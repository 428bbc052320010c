//! Handles keys that work wherever the focus is. They are heard on the document, since Safari gives a clicked button no
//! focus.

use super::controls::paragraph;
use crate::platform::{document, is_within, screen};
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// Tells whether an element needs a key itself. A drop-down list manages with ↑ and ↓, and leaves ← and → to a player.
fn owns_key(element: &Element, event: &KeyboardEvent) -> bool {
    let is_sideways = matches!(event.key().as_str(), "ArrowLeft" | "ArrowRight");
    is_within(element, "[type=text], textarea, dialog") || is_within(element, "select") && !is_sideways
}

/// Calls `on_key` with each key event and its target, except in elements that need the keys themselves.
pub fn listen_to_keys(on_key: impl Fn(&KeyboardEvent, &Element) + 'static) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&document(), "keydown", options, move |event| {
        if let Some(target) =
            event.target_dyn_into().filter(|target| !owns_key(target, event.unchecked_ref()))
        {
            on_key(event.unchecked_ref(), &target);
        }
    })
}

/// Applies the commands that keys stand for, while the node that gets the returned reference is in the current panel.
/// Such a key then does nothing else.
///
/// The document is asked which panel is current, since properties may come late. Until they do, a key would reach the
/// wrong panel, or two.
#[hook]
pub fn use_panel_keys<C: 'static>(
    command_for: fn(&KeyboardEvent, &Element) -> Option<C>,
    apply: Callback<C>,
) -> NodeRef {
    let node = use_node_ref();
    let owner = node.clone();
    let latest_apply = use_mut_ref(Callback::default);
    latest_apply.replace(apply);
    use_memo((), move |()| {
        listen_to_keys(move |event, target| {
            let is_current = owner.cast().is_some_and(|owner| is_within(&owner, ".panel.current"));
            if is_current && let Some(command) = command_for(event, target) {
                event.prevent_default();
                let apply = latest_apply.borrow().clone();
                apply.emit(command);
            }
        })
    });
    node
}

/// Tells whether Alt, Ctrl or Meta is held. Shift does not count.
pub fn has_modifier(event: &KeyboardEvent) -> bool {
    event.alt_key() || event.ctrl_key() || event.meta_key()
}

/// Draws a note that explains keys, except on a touch screen.
pub fn keys_note(text: &str) -> Html {
    if screen::is_touch_screen() { Html::default() } else { paragraph("note help", text) }
}

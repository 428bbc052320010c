//! Keys that work wherever the focus is. They are heard on the document, since Safari gives a clicked
//! button no focus.

use super::controls::paragraph;
use crate::platform::{document, is_within, screen};
use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// Where every key has a meaning of its own.
const OWNS_ITS_KEYS: &str = "[type=text], textarea, select, dialog";

/// `on_key` gets each event with its target. It is taken when `is_active` changes, and kept until the next time.
#[hook]
pub fn use_keys(is_active: bool, on_key: Callback<(KeyboardEvent, Element)>) {
    use_effect_with(is_active, move |is_active| {
        let listener = is_active.then(|| {
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&document(), "keydown", options, move |event| {
                if let Some(target) =
                    event.target_dyn_into().filter(|target| !is_within(target, OWNS_ITS_KEYS))
                {
                    on_key.emit((event.clone().unchecked_into(), target));
                }
            })
        });
        move || drop(listener)
    });
}

/// For [`use_keys`]: a key that stands for a command is obeyed, and does nothing else.
pub fn obeying<C: 'static>(
    command_for: fn(&KeyboardEvent, &Element) -> Option<C>,
    obey: Callback<C>,
) -> Callback<(KeyboardEvent, Element)> {
    Callback::from(move |(event, target): (KeyboardEvent, Element)| {
        if let Some(command) = command_for(&event, &target) {
            event.prevent_default();
            obey.emit(command);
        }
    })
}

pub fn has_modifier(event: &KeyboardEvent) -> bool {
    event.alt_key() || event.ctrl_key() || event.meta_key()
}

/// Names keys, where there is a keyboard.
pub fn keys_note(text: &str) -> Html {
    if screen::is_touch_screen() { Html::default() } else { paragraph("note help", text) }
}

//! Recognises the keys for Undo and Redo.

use yew::KeyboardEvent;

/// Returns `undo` for Ctrl+Z, and `redo` for Ctrl+Y or Ctrl+Shift+Z.
pub fn undo_or_redo<C>(event: &KeyboardEvent, undo: C, redo: C) -> Option<C> {
    match event.key().to_ascii_lowercase().as_str() {
        _ if !event.ctrl_key() && !event.meta_key() => None,
        "z" if !event.shift_key() => Some(undo),
        "z" | "y" => Some(redo),
        _ => None,
    }
}

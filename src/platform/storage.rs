//! `localStorage`, which may be full or forbidden.

use super::window;

pub struct Unavailable;

fn with<T>(
    action: impl FnOnce(web_sys::Storage) -> Result<T, wasm_bindgen::JsValue>,
) -> Result<T, Unavailable> {
    action(window().local_storage().ok().flatten().ok_or(Unavailable)?).map_err(|_| Unavailable)
}

fn full_key(key: &str) -> String {
    format!("queens-and-knights.{key}")
}

pub fn get(key: &str) -> Result<Option<String>, Unavailable> {
    with(|storage| storage.get_item(&full_key(key)))
}

pub fn set(key: &str, value: &str) -> Result<(), Unavailable> {
    with(|storage| storage.set_item(&full_key(key), value))
}

/// Storage that cannot be reached holds nothing to remove.
pub fn remove(key: &str) {
    let _ = with(|storage| storage.remove_item(&full_key(key)));
}

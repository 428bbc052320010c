//! Wraps the browser's storage, which may be full or forbidden.

use super::window;
use wasm_bindgen::prelude::*;

/// Says that the storage is full or forbidden.
#[derive(Debug)]
pub struct Unavailable;

/// Keeps texts under keys, beyond a reload.
pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable>;
    fn set(&self, key: &str, value: &str) -> Result<(), Unavailable>;
    /// Removes a value. It cannot fail, since storage that cannot be reached holds nothing to remove.
    fn remove(&self, key: &str);
    /// Returns the keys of all values, in no order. Storage that cannot be reached has none.
    fn keys(&self) -> Vec<String>;
    /// Asks the browser not to clear the storage of its own accord. Firefox passes the question on to the user, so call
    /// this only for what would be a real loss.
    fn ask_to_keep(&self) {}
}

#[wasm_bindgen]
extern "C" {
    /// Asks for persistent storage. It throws on a host without HTTPS.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<(), JsValue>;
}

pub enum BrowserStorage {
    /// This storage is shared by all tabs, and outlasts them.
    Local,
    /// This storage belongs to this tab alone.
    Session,
}

impl BrowserStorage {
    fn with<T>(&self, action: impl FnOnce(web_sys::Storage) -> Result<T, JsValue>) -> Result<T, Unavailable> {
        let storage = match self {
            Self::Local => window().local_storage(),
            Self::Session => window().session_storage(),
        };
        action(storage.ok().flatten().ok_or(Unavailable)?).map_err(|_| Unavailable)
    }
}

fn full_key(key: &str) -> String {
    format!("queens-and-knights.{key}")
}

impl Storage for BrowserStorage {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable> {
        self.with(|storage| storage.get_item(&full_key(key)))
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Unavailable> {
        self.with(|storage| storage.set_item(&full_key(key), value))
    }

    fn remove(&self, key: &str) {
        let _ = self.with(|storage| storage.remove_item(&full_key(key)));
    }

    fn keys(&self) -> Vec<String> {
        let keys = self.with(|storage| (0..storage.length()?).map(|index| storage.key(index)).collect());
        let own = |key: Option<String>| Some(key?.strip_prefix(&full_key(""))?.to_owned());
        keys.map_or(Vec::new(), |keys: Vec<_>| keys.into_iter().filter_map(own).collect())
    }

    fn ask_to_keep(&self) {
        static ONCE: std::sync::Once = std::sync::Once::new();
        ONCE.call_once(|| drop(persist()));
    }
}

//! The browser's storage, which may be full or forbidden.

use super::window;
use wasm_bindgen::JsValue;

#[derive(Debug)]
pub struct Unavailable;

pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<String>, Unavailable>;
    fn set(&self, key: &str, value: &str) -> Result<(), Unavailable>;
    /// Storage that cannot be reached holds nothing to remove.
    fn remove(&self, key: &str);
}

pub enum BrowserStorage {
    Local,
    /// Of this tab alone.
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
}

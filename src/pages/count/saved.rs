//! The records of a count in the browser's storage.

use crate::platform::storage::Storage;
use maths::queens::count::{Record, RecordError};
use std::rc::Rc;

/// Up to this n a count takes seconds. So a link may start it, and its result is not kept.
pub const LARGEST_QUICK_N: usize = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    Damaged,
    LaterVersion,
    Unavailable,
}

/// The place of one record. Another tab may write there at any time, even from a later release.
pub struct SavedRecord {
    storage: Rc<dyn Storage>,
    n: usize,
    key: String,
}

impl SavedRecord {
    /// The furthest that a count of `n` has come.
    pub fn progress(storage: &Rc<dyn Storage>, n: usize) -> Self {
        Self { storage: storage.clone(), n, key: format!("count.{n}") }
    }

    /// What the user has discarded, for Undo.
    pub fn discarded(storage: &Rc<dyn Storage>, n: usize) -> Self {
        Self { storage: storage.clone(), n, key: format!("count.{n}.discarded") }
    }

    pub fn load(&self) -> Result<Option<Record>, StorageError> {
        let Some(text) = self.storage.get(&self.key).map_err(|_| StorageError::Unavailable)? else {
            return Ok(None);
        };
        match Record::read(&text, self.n) {
            Ok(record) => Ok(is_worth_keeping(record).then_some(record)),
            Err(RecordError::Damaged) => Err(StorageError::Damaged),
            Err(RecordError::LaterVersion) => Err(StorageError::LaterVersion),
        }
    }

    /// Leaves alone a record that is further on, or of a later version.
    pub fn save(&self, record: Record) -> Result<(), StorageError> {
        let saved_tickets = match self.load() {
            Err(StorageError::LaterVersion) => return Err(StorageError::LaterVersion),
            Ok(Some(saved)) => saved.tickets_done,
            Ok(None) | Err(_) => 0,
        };
        if !is_worth_keeping(record) {
            self.remove();
        } else if record.tickets_done > saved_tickets {
            self.storage.set(&self.key, &record.write()).map_err(|_| StorageError::Unavailable)?;
        }
        Ok(())
    }

    /// Leaves alone a record of a later version.
    pub fn remove(&self) {
        if self.load() != Err(StorageError::LaterVersion) {
            self.storage.remove(&self.key);
        }
    }
}

fn is_worth_keeping(record: Record) -> bool {
    record.n > LARGEST_QUICK_N || !record.is_complete()
}

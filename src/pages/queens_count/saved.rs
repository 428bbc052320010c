//! Keeps the records of a count in the browser's storage.

use crate::platform::storage::Storage;
use maths::queens::count::{Method, Plan, Record, RecordError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    Damaged,
    LaterVersion,
    Unavailable,
}

/// Reads and writes one record in the storage. Another tab may write there at any time, even from a later release.
pub struct RecordSlot<'a> {
    storage: &'a dyn Storage,
    plan: Plan,
    /// The record's storage key. A count from a position has none, and is never saved.
    key: Option<String>,
}

impl<'a> RecordSlot<'a> {
    /// Returns the slot that holds the furthest that a count by this plan has come.
    pub fn progress(storage: &'a dyn Storage, plan: Plan) -> Self {
        // Each version has a key of its own, so that a tab with an earlier release leaves the later one alone.
        let key = (!plan.is_from_position()).then(|| match plan.method() {
            Method::Backtracking => format!("count.{}", plan.n()),
            Method::Join => format!("count.v2.{}", plan.n()),
        });
        Self { storage, plan, key }
    }

    /// Returns the slot that holds what the user has discarded, for Undo.
    pub fn discarded(storage: &'a dyn Storage, plan: Plan) -> Self {
        let progress = Self::progress(storage, plan);
        Self { key: progress.key.map(|key| key + ".discarded"), ..progress }
    }

    pub fn load(&self) -> Result<Option<Record>, StorageError> {
        let Some(key) = &self.key else { return Ok(None) };
        let Some(text) = self.storage.get(key).map_err(|_| StorageError::Unavailable)? else {
            return Ok(None);
        };
        match Record::read(&text, self.plan) {
            Ok(record) => Ok(is_worth_keeping(record).then_some(record)),
            Err(RecordError::Damaged) => Err(StorageError::Damaged),
            Err(RecordError::LaterVersion) => Err(StorageError::LaterVersion),
        }
    }

    /// Stores a record, unless the stored one is as far on or of a later version. The result of a quick count
    /// clears the slot instead.
    pub fn save(&self, record: Record) -> Result<(), StorageError> {
        let Some(key) = &self.key else { return Ok(()) };
        let saved_items = match self.load() {
            Err(StorageError::LaterVersion) => return Err(StorageError::LaterVersion),
            Ok(Some(saved)) => saved.items_done,
            Ok(None) | Err(_) => 0,
        };
        if !is_worth_keeping(record) {
            self.remove();
        } else if record.items_done > saved_items {
            self.storage.set(key, &record.write()).map_err(|_| StorageError::Unavailable)?;
            if record.plan.is_long() {
                self.storage.ask_to_keep();
            }
        }
        Ok(())
    }

    /// Removes the record, unless it is of a later version.
    pub fn remove(&self) {
        if let Some(key) = &self.key
            && self.load() != Err(StorageError::LaterVersion)
        {
            self.storage.remove(key);
        }
    }
}

/// Returns whether a record is to be stored. The result of a quick count is not, as it is always computed anew.
fn is_worth_keeping(record: Record) -> bool {
    record.plan.is_long() || !record.is_complete()
}

/// Returns the record that has come furthest, or the first of several such.
pub fn furthest(records: impl Iterator<Item = Record>) -> Option<Record> {
    records.reduce(|best, record| if record.is_further_than(best) { record } else { best })
}

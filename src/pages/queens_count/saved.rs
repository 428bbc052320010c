//! Keeps the records of a count in the browser's storage.

use crate::platform::storage::Storage;
use maths::queens::Givens;
use maths::queens::count::{MAX_COUNTED, Method, Plan, Record, RecordError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    Damaged,
    LaterVersion,
    Unavailable,
}

/// The beginning of the key of a count from a position. The whole key is such as `count.v3.21.b4,d5.-`.
const FROM_POSITION: &str = "count.v3.";
const DISCARDED: &str = ".discarded";

/// Reads and writes one record in the storage. Another tab may write there at any time, even from a later release.
pub struct RecordSlot<'a> {
    storage: &'a dyn Storage,
    plan: Plan,
    /// The record's storage key. A quick count from a position has none, as there is no end to those.
    key: Option<String>,
}

impl<'a> RecordSlot<'a> {
    /// Returns the slot that holds the furthest that a count of these givens by this plan has come.
    pub fn progress(storage: &'a dyn Storage, givens: &Givens, plan: Plan) -> Self {
        // Each version has a key of its own, so that a tab with an earlier release leaves the later one alone.
        let key = match plan.method() {
            _ if plan.is_from_position() => {
                plan.is_long().then(|| format!("{FROM_POSITION}{}", givens.fields().join(".")))
            }
            Method::Backtracking => Some(format!("count.{}", plan.n())),
            Method::Join => Some(format!("count.v2.{}", plan.n())),
        };
        Self { storage, plan, key }
    }

    /// Returns the slot beside this one, which holds what the user has discarded, for Undo.
    pub fn for_discarded(self) -> Self {
        Self { key: self.key.map(|key| key + DISCARDED), ..self }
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

/// Returns the position that a key names, if it is the key of a count from a position.
fn givens_of_key(key: &str) -> Option<Givens> {
    let mut fields = key.strip_prefix(FROM_POSITION)?.split('.');
    Givens::from_fields([fields.next()?, fields.next()?, fields.next()?])
}

/// Returns each board that has a saved count, with its furthest record. A result stays among them while it is being
/// counted again.
pub fn saved_counts(storage: &dyn Storage) -> Vec<(Givens, Record)> {
    let mut boards: Vec<Givens> = (1..=MAX_COUNTED).map(Givens::none).collect();
    for givens in storage.keys().iter().filter_map(|key| givens_of_key(key)) {
        if !boards.contains(&givens) {
            boards.push(givens);
        }
    }
    let records_by = |givens: Givens, plan| {
        let slot = RecordSlot::progress(storage, &givens, plan);
        let progress = slot.load().ok().flatten();
        progress
            .into_iter()
            .chain(slot.for_discarded().load().ok().flatten().filter(|record| record.is_complete()))
    };
    let with_record = |givens: Givens| {
        let plans = Plan::all_in_a_browser(&givens).into_iter();
        Some((givens, furthest(plans.flat_map(|plan| records_by(givens, plan)))?))
    };
    boards.into_iter().filter_map(with_record).collect()
}

/// Returns whether a record is to be stored. The result of a quick count is not, as it is always computed anew.
pub fn is_worth_keeping(record: Record) -> bool {
    record.plan.is_long() || !record.is_complete()
}

/// Returns the record that has come furthest, or the first of several such.
pub fn furthest(records: impl Iterator<Item = Record>) -> Option<Record> {
    records.reduce(|best, record| if record.is_further_than(best) { record } else { best })
}

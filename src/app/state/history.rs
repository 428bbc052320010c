//! Keeps the tab's history in step, and notes in each entry which panel it showed.

use super::PanelId;
use crate::platform::history::{Direction, Entry, History};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// Says why a history entry exists.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
enum Purpose {
    /// The entry is an ordinary place to return to.
    Place,
    /// The entry was added for a dialog, so that Back closes it.
    OpenDialog,
    /// The dialog was closed in another way, so the entry repeats the one before it. A page cannot remove
    /// an entry, so Back and Forward skip the repeat, and the next dialog takes its place.
    ClosedDialog,
}

/// Holds what the app keeps in a history entry. It outlasts a reload, and so an upgrade; a note of another version is
/// ignored.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Note {
    version: u8,
    panel: Option<PanelId>,
    purpose: Purpose,
}

const NOTE_VERSION: u8 = 1;

impl Note {
    fn new(panel: Option<PanelId>, purpose: Purpose) -> Self {
        Self { version: NOTE_VERSION, panel, purpose }
    }
}

/// Holds what is known of the entry that the browser has moved to.
#[derive(Default)]
pub struct Arrival {
    /// Is true if the entry has been shown before.
    pub is_return: bool,
    pub panel: Option<PanelId>,
    /// The direction in which to go on, if the entry shows the same as the one that was just left.
    pub skip: Option<Direction>,
}

/// Writes the app's entries into the tab's history, and remembers the present one.
pub struct HistoryKeeper {
    history: Rc<dyn History>,
    // These two describe the present entry.
    hash: String,
    note: Note,
}

impl HistoryKeeper {
    pub fn new(history: Rc<dyn History>) -> Self {
        Self { history, hash: String::new(), note: Note::new(None, Purpose::Place) }
    }

    /// Makes the entry that the browser has moved to the present one, and reads its note.
    pub fn arrive(&mut self, entry: &Entry) -> Arrival {
        let left = self.note;
        let found =
            postcard::from_bytes::<Note>(&entry.state).ok().filter(|note| note.version == NOTE_VERSION);
        self.hash = entry.hash.clone();
        self.note = found.unwrap_or(Note::new(None, Purpose::Place));
        let Some(note) = found else { return Arrival::default() };
        let skip = match (left.purpose, note.purpose) {
            _ if note.panel != left.panel => None,
            (Purpose::ClosedDialog, Purpose::Place) => Some(Direction::Back),
            (Purpose::Place, Purpose::ClosedDialog) => Some(Direction::Forward),
            _ => None,
        };
        Arrival { is_return: true, panel: note.panel, skip }
    }

    pub fn go(&self, direction: Direction) {
        self.history.go(direction);
    }

    /// Adds an entry for a place that Back should return from.
    pub fn push(&mut self, hash: String, panel: Option<PanelId>) {
        self.add(hash, Note::new(panel, Purpose::Place));
    }

    pub fn replace(&mut self, hash: String, panel: Option<PanelId>) {
        self.hash = hash;
        self.note.panel = panel;
        self.history.replace(self.entry());
    }

    /// Adds an entry for a dialog, so that Back closes it.
    pub fn open_dialog(&mut self, hash: String) {
        self.add(hash, Note { purpose: Purpose::OpenDialog, ..self.note });
    }

    /// Rewrites the present entry after its dialog was closed.
    pub fn close_dialog(&mut self, hash: String) {
        // A dialog that came with a link has no entry of its own.
        if self.note.purpose == Purpose::OpenDialog {
            self.note.purpose = Purpose::ClosedDialog;
        }
        self.replace(hash, self.note.panel);
    }

    /// Adds an entry, or reuses the present one if it has the same address or a new dialog follows a closed one.
    fn add(&mut self, hash: String, note: Note) {
        let is_next_dialog =
            (self.note.purpose, note.purpose) == (Purpose::ClosedDialog, Purpose::OpenDialog);
        let is_entry_spare = hash == self.hash || is_next_dialog;
        self.hash = hash;
        self.note = note;
        if is_entry_spare { self.history.replace(self.entry()) } else { self.history.push(self.entry()) }
    }

    fn entry(&self) -> Entry {
        Entry { hash: self.hash.clone(), state: postcard::to_allocvec(&self.note).unwrap_or_default() }
    }
}

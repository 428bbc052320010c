//! Makes the text of a file, a few lines at a time.

use std::ops::Range;
use std::task::Poll;

const ITEMS_PER_SLICE: u64 = 1000;

/// Appends some or all of the given items to the text, and returns the first one that it has not written.
pub type WriteItems = Box<dyn FnMut(&mut String, Range<u64>) -> u64>;

/// Makes the text of a file from a head, many numbered items, and a tail.
pub struct Content {
    pub(super) media_type: &'static str,
    /// The text that has been written, and not yet handed to the browser.
    pub(super) text: String,
    /// The items that are still to be written.
    items: Range<u64>,
    write: WriteItems,
    tail: String,
}

impl Content {
    pub fn new(media_type: &'static str, head: String, items: u64, write: WriteItems) -> Self {
        Self { media_type, text: head, items: 0..items, write, tail: String::new() }
    }

    /// Sets what follows the last item.
    pub fn with_tail(self, tail: String) -> Self {
        Self { tail, ..self }
    }

    /// Makes the content of a file whose text is complete already.
    pub fn whole(media_type: &'static str, text: String) -> Self {
        Self::new(media_type, text, 0, Box::new(|_, items| items.end))
    }

    /// Writes the next items or, after the last of them, the tail. It is ready once the tail is written.
    pub(super) fn advance(&mut self) -> Poll<()> {
        if self.items.is_empty() {
            self.text += &self.tail;
            return Poll::Ready(());
        }
        let Range { start, end } = self.items;
        self.items.start = (self.write)(&mut self.text, start..end.min(start + ITEMS_PER_SLICE));
        Poll::Pending
    }

    pub(super) fn fraction_done(&self) -> f64 {
        self.items.start as f64 / self.items.end.max(1) as f64
    }
}

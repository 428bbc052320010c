//! The text of a file, made a few lines at a time.

use std::ops::Range;
use std::task::Poll;

const ITEMS_PER_SLICE: u64 = 1000;

/// Writes some or all of the given items, and returns the first one that it left.
pub type WriteItems = Box<dyn FnMut(&mut String, Range<u64>) -> u64>;

/// The text of a file: a head, many items, and a tail.
pub struct Content {
    pub(super) media_type: &'static str,
    /// Written, and not yet taken away.
    pub(super) text: String,
    /// Those still to write.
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

    /// Makes a file whose text is all there.
    pub fn whole(media_type: &'static str, text: String) -> Self {
        Self::new(media_type, text, 0, Box::new(|_, items| items.end))
    }

    /// Ready when the text has its tail.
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

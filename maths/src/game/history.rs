//! Keeps the positions of a game for undo and redo.

use crate::board::Position;
use std::mem::replace;

/// Holds the present position, those before it, and those that were undone.
pub struct History {
    past: Vec<Position>,
    present: Position,
    future: Vec<Position>,
}

impl History {
    pub fn new(present: Position) -> Self {
        Self { past: Vec::new(), present, future: Vec::new() }
    }

    pub fn present(&self) -> &Position {
        &self.present
    }

    /// Makes `next` the present position, and forgets what was undone, unless nothing changes.
    pub fn play(&mut self, next: Position) {
        if next != self.present {
            self.past.push(replace(&mut self.present, next));
            self.future.clear();
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty() || !self.present.pieces.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Goes back one position. A game that came from a link or a file has no past; its pieces are taken back
    /// one by one.
    pub fn undo(&mut self) {
        let without_last = || Some(self.present.first(self.present.pieces.len().checked_sub(1)?));
        if let Some(earlier) = self.past.pop().or_else(without_last) {
            self.future.push(replace(&mut self.present, earlier));
        }
    }

    pub fn redo(&mut self) {
        if let Some(later) = self.future.pop() {
            self.past.push(replace(&mut self.present, later));
        }
    }
}

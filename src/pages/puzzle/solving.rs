//! Tracks a puzzle while it is being solved: its moves, its clock and its record.

use super::id::PuzzleId;
use super::saved::{Progress, Saved, StorageError};
use crate::pages::shared::game::reply::Reply;
use crate::run::{Next, Runtime, Work};
use maths::board::Square;
use maths::game::History;
use maths::puzzle::{Hint, Puzzle, Standing};
use std::rc::Rc;

/// The longest gap between two readings of the clock that counts as solving time. A longer one means that the
/// device has slept.
const LONGEST_GAP_MS: f64 = 2000.0;

/// Names something that the player does.
#[derive(Clone, PartialEq, Eq)]
pub enum Command {
    Touch(Square),
    Cross(Vec<Square>),
    Undo,
    Redo,
    Hint,
    StartOver,
}

/// Holds the player's attempt at a puzzle, and keeps it in step with the storage.
pub struct Solving {
    runtime: Runtime,
    id: PuzzleId,
    pub puzzle: Rc<Puzzle>,
    pub history: History,
    /// The record to save. Its attempt is the history's present position.
    pub progress: Progress,
    /// The record as this panel last read or wrote it.
    stored: Option<Progress>,
    /// The number of puzzles of this variant and level that have been solved.
    pub tally: u32,
    pub hint: Option<Hint>,
    pub reply: Option<Reply>,
    pub storage_error: Option<StorageError>,
    clock_read_at: f64,
    /// The time that has passed but does not yet make a whole second.
    spare_ms: f64,
}

impl Solving {
    pub fn new(runtime: &Runtime, id: PuzzleId, puzzle: Rc<Puzzle>) -> Self {
        Self {
            runtime: runtime.clone(),
            id,
            history: History::new(puzzle.empty_attempt()),
            progress: Progress::none(&puzzle),
            puzzle,
            stored: None,
            tally: 0,
            hint: None,
            reply: None,
            storage_error: None,
            clock_read_at: 0.0,
            spare_ms: 0.0,
        }
    }

    pub fn standing(&self) -> Standing {
        self.puzzle.standing(self.history.present())
    }

    pub fn is_solved(&self) -> bool {
        self.standing() == Standing::Solved
    }

    /// Carries out a command on the latest stored state, and saves the result.
    pub fn apply(&mut self, command: Command) {
        self.load();
        let (puzzle, before) = (self.puzzle.clone(), self.history.present().clone());
        let earlier_reply = self.reply.take();
        match command {
            Command::StartOver if self.is_solved() => {
                self.history = History::new(puzzle.empty_attempt());
                (self.progress.seconds, self.progress.hints) = (0, 0);
            }
            _ if self.is_solved() => {}
            Command::StartOver => self.history.play(puzzle.empty_attempt()),
            Command::Touch(square) => match (&self.hint, puzzle.touch(&before, square)) {
                (Some(hint), _) if hint.square() == square => self.history.play(puzzle.follow(&before, hint)),
                (_, Some(next)) => {
                    self.reply = Reply::to_touch(&mut self.history, square, next, earlier_reply, false)
                }
                (_, None) => self.reply = Some(Reply::Rejected(square)),
            },
            Command::Cross(squares) => self.history.play(puzzle.cross(&before, &squares)),
            Command::Undo => self.history.undo(),
            Command::Redo => self.history.redo(),
            Command::Hint if self.hint.is_some() => {}
            Command::Hint => {
                self.hint = puzzle.hint(&before);
                self.progress.hints = self.progress.hints.saturating_add(1);
            }
        }
        if before != *self.history.present() {
            self.hint = None;
            self.progress.attempt = self.history.present().clone();
        }
        if self.is_solved() && !std::mem::replace(&mut self.progress.was_solved, true) {
            self.tally = self.tally.saturating_add(1);
            self.store(&|saved, this| saved.set_tally(this.id, this.tally));
        }
        self.save();
    }

    /// Takes over what was stored before this panel opened, or by another panel since.
    fn load(&mut self) {
        let saved = Saved(&*self.runtime.storage);
        match saved.progress(self.id, &self.puzzle) {
            Ok(Some(progress)) if Some(&progress) != self.stored.as_ref() => {
                if progress.attempt != self.progress.attempt {
                    (self.history, self.hint, self.reply) =
                        (self.puzzle.replay(&progress.attempt), None, None);
                }
                (self.stored, self.progress) = (Some(progress.clone()), progress);
            }
            Ok(_) => {}
            Err(storage_error) => self.storage_error = self.storage_error.or(Some(storage_error)),
        }
        match saved.tally(self.id) {
            Ok(tally) => self.tally = self.tally.max(tally),
            Err(storage_error) => self.storage_error = self.storage_error.or(Some(storage_error)),
        }
    }

    /// Stores the progress if it has changed. A puzzle that has only been looked at leaves no record.
    fn save(&mut self) {
        let is_untouched =
            self.progress == Progress { seconds: self.progress.seconds, ..Progress::none(&self.puzzle) };
        if is_untouched && self.stored.is_none() || self.stored.as_ref() == Some(&self.progress) {
            return;
        }
        if self.store(&|saved, this| saved.set_progress(this.id, &this.progress)) {
            self.stored = Some(self.progress.clone());
        }
    }

    /// Runs a write to the storage, notes any failure, and returns whether it has worked.
    fn store(&mut self, write: &dyn Fn(Saved, &Self) -> Result<(), StorageError>) -> bool {
        let failure = write(Saved(&*self.runtime.storage), self).err();
        self.storage_error = failure.or(self.storage_error);
        failure.is_none()
    }
}

/// Runs the clock while the puzzle is in view and unsolved.
impl Work for Solving {
    fn on_start(&mut self, _: Rc<dyn Fn()>) {
        self.clock_read_at = self.runtime.clock.now();
        self.load();
        self.store(&|saved, this| saved.set_last_shown(this.id));
    }

    fn slice(&mut self) -> Next {
        let now = self.runtime.clock.now();
        let gap = now - std::mem::replace(&mut self.clock_read_at, now);
        self.load();
        if self.is_solved() {
            return Next::Never;
        }
        if !self.runtime.clock.is_tab_hidden() && gap <= LONGEST_GAP_MS {
            self.spare_ms += gap;
            let seconds = (self.spare_ms / 1000.0) as u32;
            self.spare_ms -= 1000.0 * f64::from(seconds);
            self.progress.seconds = self.progress.seconds.saturating_add(seconds);
            self.save();
        }
        Next::Later
    }
}

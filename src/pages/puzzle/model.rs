//! Holds the state of one puzzle on screen, which is first generated and then solved.

use super::generating::Generating;
use super::id::{PuzzleId, todays_seed};
use super::saved::Saved;
use super::solving::{Command, Solving};
use crate::pages::framework::model::{Model, Origin};
use crate::run::{Run, Runtime};
use maths::board::Square;
use std::cell::{Cell, OnceCell};

pub struct PuzzleModel {
    runtime: Runtime,
    pub id: PuzzleId,
    generating: Run<Generating>,
    /// The solving of the puzzle, which begins once it has been generated.
    pub solving: OnceCell<Run<Solving>>,
    /// Whether a click crosses a square out, in place of putting a piece there.
    pub is_crossing: Cell<bool>,
}

impl PuzzleModel {
    pub fn new(runtime: &Runtime, id: PuzzleId) -> Self {
        let generating = runtime.run(Generating::new(id, 1));
        Self {
            runtime: runtime.clone(),
            id,
            generating,
            solving: OnceCell::new(),
            is_crossing: Cell::new(false),
        }
    }

    pub fn is_todays(&self) -> bool {
        self.id.seed == todays_seed(&self.runtime)
    }

    /// Returns the first later puzzle that has not been solved on this device.
    pub fn next(&self) -> PuzzleId {
        let mut next = self.id.later_by(1);
        while Saved(&*self.runtime.storage).was_solved(next) {
            next = next.later_by(1);
        }
        next
    }

    pub fn apply(&self, command: Command) {
        if let Some(solving) = self.solving.get() {
            solving.work_mut().apply(command);
            solving.start();
        }
    }

    /// Handles a click on a square, as a move or as a cross.
    pub fn choose_square(&self, square: Square) {
        // A click on the hinted square always follows the hint, even while the switch for crossing out is on.
        let hinted = self.solving.get().and_then(|solving| Some(solving.work().hint.as_ref()?.square()));
        let crosses = self.is_crossing.get() && hinted != Some(square);
        self.apply(if crosses { Command::Cross(vec![square]) } else { Command::Touch(square) });
    }
}

impl Model for PuzzleModel {
    fn start(&self, _: Origin) {
        self.generating.start_at_once();
        self.after_change();
    }

    fn set_folded(&self, is_folded: bool) {
        let driver = self.solving.get().map_or(&*self.generating, |solving| solving);
        if is_folded { driver.pause() } else { driver.start() }
    }

    fn after_change(&self) {
        if let Some(puzzle) = self.generating.work().puzzles.first() {
            self.solving.get_or_init(|| {
                let solving = self.runtime.run(Solving::new(&self.runtime, self.id, puzzle.clone()));
                solving.start();
                solving
            });
        }
    }
}

//! Holds the state of a game in progress.

use super::playing::{Command, Playing};
use super::request::{GameRequest, HELP};
use crate::pages::framework::model::{Model, Origin};
use crate::pages::shared::addresses::write_position;
use crate::pages::shared::check::CheckedAnswer;
use crate::run::{Driver, Run, Runtime};
use maths::board::Square;
use requests::Address;
use std::cell::Cell;
use std::rc::Rc;

/// Holds the state of a Play panel.
pub struct Game {
    pub request: GameRequest,
    pub playing: Run<Playing>,
    /// Whether a click blocks a square, in place of putting a piece there.
    pub is_blocking: Cell<bool>,
    is_outdated: Cell<bool>,
}

impl Game {
    pub fn new(runtime: &Runtime, request: GameRequest) -> Self {
        let playing =
            runtime.run(Playing::new(runtime, request.variant, request.position.clone(), request.wants_aids));
        Self { request, playing, is_blocking: Cell::new(false), is_outdated: Cell::new(false) }
    }

    /// Returns the checked answer that the game began with, for as long as the board shows it.
    pub fn checked(&self) -> Option<&CheckedAnswer> {
        self.request
            .checked
            .as_ref()
            .filter(|_| self.request.position == *self.playing.work().history.present())
    }

    /// Returns whether the game's verdict could be mistaken for the verdict on a text that has since been refused.
    pub fn is_outdated(&self) -> bool {
        self.is_outdated.get() && (self.checked().is_some() || self.playing.work().findings.is_won())
    }

    /// Carries out a command, and starts judging the position that results.
    pub fn apply(&self, command: Command) {
        self.is_outdated.set(false);
        self.playing.work_mut().apply(command);
        self.playing.start_at_once();
    }

    pub fn set_aids(&self, wants_aids: bool) {
        self.playing.work_mut().wants_aids = wants_aids;
        self.playing.work_mut().findings.hint = None;
        self.playing.start_at_once();
    }

    /// Handles a click on a square, as a move or as a block.
    pub fn choose_square(&self, square: Square) {
        // A click on the hinted square always follows the hint, even while the switch for blocking is on.
        let blocks = self.is_blocking.get() && self.playing.work().findings.hinted() != Some(square);
        self.apply(if blocks { Command::Block(square) } else { Command::Touch(square) });
    }
}

impl Model for Game {
    fn start(&self, origin: Origin) {
        if origin.may_start(&self.playing) {
            self.playing.start_at_once();
        }
    }

    fn main_work(&self) -> Option<&Rc<Driver>> {
        Some(&self.playing)
    }

    fn set_outdated(&self, is_outdated: bool) {
        self.is_outdated.set(is_outdated);
    }

    fn write_address(&self, address: &mut Address) {
        let playing = self.playing.work();
        write_position(self.request.variant, playing.history.present(), address);
        address.set_number(HELP, (!playing.wants_aids).then_some(0));
    }
}

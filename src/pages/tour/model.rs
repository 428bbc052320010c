//! A tour with the knight's place on it, or a board without one.

use super::playback::Playback;
use super::request::{Drawing, TourRequest, write_drawing};
use crate::pages::model::Model;
use crate::request::Address;
use crate::run::{Run, Runtime};
use crate::ui::parts::player::Command;
use crate::ui::parts::viewer::{Viewport, is_large};
use maths::board::Square;
use maths::knight::{NoTour, Tour};
use std::cell::Cell;
use std::rc::Rc;

/// On a phone, a whole table with more squares a side has no room for their numbers.
const LONGEST_NUMBERED_SIDE: u64 = 16;

pub struct Found {
    pub request: TourRequest,
    pub tour: Rc<Tour>,
    pub playback: Run<Playback>,
    pub chosen_drawing: Cell<Option<Drawing>>,
    pub viewport: Viewport,
}

impl Found {
    pub fn new(runtime: &Runtime, request: TourRequest, tour: Tour) -> Self {
        let playback = runtime.run(Playback::new(runtime.clock.clone(), request.at, request.size.area()));
        let chosen_drawing = Cell::new(request.drawing);
        Self {
            request,
            tour: Rc::new(tour),
            playback,
            chosen_drawing,
            viewport: Viewport::whole(request.size),
        }
    }

    pub fn drawing(&self) -> Drawing {
        let size = self.request.size;
        let has_room = size.long_side() <= LONGEST_NUMBERED_SIDE || is_large(size);
        self.chosen_drawing.get().unwrap_or(if has_room { Drawing::Both } else { Drawing::Lines })
    }

    pub fn go_to_square(&self, square: Square) {
        self.obey(Command::Seek(self.tour.step_at(square).unwrap_or(0) + 1));
    }

    /// From 1. `None` shows the whole tour.
    pub fn step(&self) -> Option<u64> {
        self.playback.work().step
    }

    pub fn obey(&self, command: Command) {
        let last = self.request.size.area();
        let target = match command {
            Command::PlayOrPause if self.playback.is_running() => return self.playback.pause(),
            Command::PlayOrPause => return self.playback.start_at_once(),
            Command::Back => self.step().unwrap_or(last) - 1,
            Command::Forward => self.step().unwrap_or(0) + 1,
            Command::ToStart => 1,
            Command::ToEnd => last,
            Command::Seek(step) => step,
        };
        self.playback.pause();
        self.playback.work_mut().step = Some(target.clamp(1, last));
    }
}

impl Model for Found {
    fn set_folded(&self, is_folded: bool) {
        if is_folded {
            self.playback.pause();
        }
    }

    fn write_address(&self, address: &mut Address) {
        write_drawing(self.chosen_drawing.get(), address);
        if !self.playback.is_running() {
            address.set_number("at", self.step());
        }
    }
}

pub struct NotFound {
    pub request: TourRequest,
    pub cause: NoTour,
    /// The square round which a large board is shown.
    pub chosen: Cell<Square>,
    pub viewport: Viewport,
}

impl NotFound {
    pub fn new(request: TourRequest, cause: NoTour) -> Self {
        Self { request, cause, chosen: Cell::new(request.start), viewport: Viewport::whole(request.size) }
    }
}

impl Model for NotFound {}

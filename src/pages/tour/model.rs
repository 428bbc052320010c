//! A tour with the knight's place on it, or a board without one.

use super::playback::Playback;
use super::request::TourRequest;
use crate::pages::model::Model;
use crate::request::Address;
use crate::run::{Run, Runtime};
use crate::ui::parts::player::Command;
use crate::ui::parts::viewer::Viewport;
use maths::board::Square;
use maths::knight::{NoTour, Tour};
use std::cell::Cell;
use std::rc::Rc;

pub struct Found {
    pub request: TourRequest,
    pub tour: Rc<Tour>,
    pub playback: Run<Playback>,
    pub viewport: Viewport,
}

impl Found {
    pub fn new(runtime: &Runtime, request: TourRequest, tour: Tour) -> Self {
        let playback = runtime.run(Playback::new(runtime.clock.clone(), request.at, request.size.area()));
        Self { request, tour: Rc::new(tour), playback, viewport: Viewport::whole(request.size) }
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

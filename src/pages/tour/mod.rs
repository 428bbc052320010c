//! A knight's tour, or the reason that there is none.

mod found;
mod model;
mod no_tour;
mod playback;
mod request;
mod texts;

use super::descriptor::{About, Carried, Field, FieldKind, Layout, Page, Request};
use super::model::View;
use crate::run::Runtime;
use crate::ui::texts::{Lang, Say};
use maths::board::Size;
use maths::game::Puzzle;
use maths::knight::Tour;
use request::TourRequest;
use std::rc::Rc;

pub static PAGE: Page = Page {
    path: request::PATH,
    puzzle: Puzzle::Knight,
    about,
    sample: |t, _| found::sample(t),
    fields: &[
        Field::board("8"),
        Field::START,
        Field { name: "closed", label: Lang::closed, kind: FieldKind::Switch },
    ],
    kept: &[],
    carried: &[Carried { from: "start", to: "start" }],
    request: |parameters| Ok(Box::new(TourRequest::read(parameters)?)),
    layout: Layout::Panels,
    below: None,
};

fn about(t: Lang) -> About {
    About {
        tab: t.tour_tab(),
        heading: t.tour_heading(),
        task: t.tour_task(),
        invitation: t.find_a_tour(),
        examples: vec![
            (t.closed_example(&Size::new(10, 3)), "board=10x3&closed=1"),
            (t.board_from(&Size::square(7), &"b1"), "board=7x7&start=b1"),
            (Size::square(1000).say(t), "board=1000x1000"),
        ],
    }
}

impl Request for TourRequest {
    fn open(self: Box<Self>, runtime: &Runtime) -> Rc<dyn View> {
        match Tour::build(self.size, self.start, self.ending) {
            Ok(tour) => Rc::new(model::Found::new(runtime, *self, tour)),
            Err(cause) => Rc::new(model::NotFound::new(*self, cause)),
        }
    }
}

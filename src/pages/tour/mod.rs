//! Defines the Tour page, which shows a knight's tour, or the reason that there is none.

mod ends;
mod found;
mod model;
mod no_tour;
mod playback;
mod request;
mod searching;
mod texts;

use crate::pages::framework::descriptor::{About, Door, Field, Layout, Page, Request};
use crate::pages::framework::lazy::lazy_chunk;
use crate::pages::framework::model::View;
use crate::pages::shared::tour_spec;
use crate::pages::shared::tour_spec::SpecTexts;
use crate::run::Runtime;
use locale::{Lang, Localize};
use maths::Variant;
use maths::board::Size;
use request::TourRequest;
use std::rc::Rc;
use texts::TourTexts;

lazy_chunk! {
    name: tour;

    fn open(runtime: &Runtime, request: TourRequest) -> Rc<dyn View> {
        searching::open(runtime, request)
    }
}

pub static PAGE: Page = Page {
    path: request::PATH,
    variant: Variant::Knight,
    door: Door::Solve,
    chunk: Some(&CHUNK),
    about,
    on_first_tap: None,
    fields: &[Field::board("8"), Field::START, tour_spec::END, tour_spec::HOLE_LIST, tour_spec::CLOSED],
    kept: &[],
    carried: tour_spec::CARRIED,
    redirect: None,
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
            (t.board_to(&t.board_from(&Size::square(8), &"a1"), &"h1"), "board=8x8&start=a1&end=h1"),
            (t.large_cross().into(), tour_spec::LARGE_CROSS),
            (t.mutilated_chessboard().into(), tour_spec::MUTILATED_CHESSBOARD),
            (Size::square(1000).localize(t), "board=1000x1000"),
        ],
    }
}

impl Request for TourRequest {
    fn open(self: Box<Self>, runtime: &Runtime) -> Rc<dyn View> {
        open(runtime, *self)
    }
}

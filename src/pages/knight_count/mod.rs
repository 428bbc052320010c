//! Defines the knight's Count page, which computes the exact number of tours.

mod model;
mod published;
mod texts;
mod view;

use crate::pages::framework::descriptor::{About, Door, Field, Layout, Page, Request};
use crate::pages::framework::lazy::lazy_chunk;
use crate::pages::framework::model::View;
use crate::pages::shared::tour_spec::{self, Editor, SpecTexts};
use crate::run::Runtime;
use crate::ui::texts::CountTexts;
use locale::{Lang, Localize};
use maths::Variant;
use maths::board::Size;
use maths::knight::MAX_COUNTED_SIDE;
use requests::{Parameters, Refusal};
use std::rc::Rc;
use texts::KnightCountTexts;
use yew::Html;

lazy_chunk! {
    name: knight_count;

    fn open(runtime: &Runtime, editor: Editor) -> Rc<dyn View> {
        Rc::new(model::TourCount::new(runtime, editor))
    }

    fn published_counts(t: Lang) -> Html {
        published::view(t)
    }
}

pub static PAGE: Page = Page {
    path: "/knight/count",
    variant: Variant::Knight,
    door: Door::Solve,
    chunk: Some(&CHUNK),
    about,
    on_first_tap: None,
    fields: &[
        Field::board("6"),
        tour_spec::ANY_START,
        tour_spec::END,
        tour_spec::HOLE_LIST,
        tour_spec::CLOSED,
    ],
    kept: &[],
    carried: tour_spec::CARRIED,
    redirect: None,
    request,
    layout: Layout::Panels,
    below: Some(|below| published_counts(below.lang)),
};

fn about(t: Lang) -> About {
    About {
        tab: t.count_tab(),
        heading: t.tour_count_heading(),
        task: t.tour_count_task(),
        invitation: t.count_the_tours(),
        examples: vec![
            (Size::square(5).localize(t), "board=5x5"),
            (Size::new(100, 3).localize(t), "board=100x3"),
            (t.small_cross().into(), tour_spec::SMALL_CROSS),
            (t.closed_example(&Size::square(8)), "board=8x8&closed=1"),
        ],
    }
}

struct CountRequest(Editor);

fn request(parameters: &mut Parameters) -> Result<Box<dyn Request>, Refusal> {
    let spec = parameters.tour_spec(MAX_COUNTED_SIDE)?;
    Ok(Box::new(CountRequest(Editor::read(parameters, spec)?)))
}

impl Request for CountRequest {
    fn open(self: Box<Self>, runtime: &Runtime) -> Rc<dyn View> {
        open(runtime, self.0)
    }
}

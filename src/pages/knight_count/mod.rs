//! Defines the knight's Count page, which computes the exact number of tours.

mod model;
mod published;
mod texts;
mod view;

use crate::pages::framework::descriptor::{About, Field, Layout, Page, Request};
use crate::pages::framework::lazy::lazy_chunk;
use crate::pages::framework::model::View;
use crate::pages::shared::solved_boards::sample_tour;
use crate::pages::shared::tour_spec::{self, Click, Editor, SpecTexts};
use crate::request::{Expected, Parameters, Refusal};
use crate::run::Runtime;
use crate::ui::texts::CountTexts;
use locale::{Lang, Localize};
use maths::Variant;
use maths::board::Size;
use maths::formats::typed::Mistake;
use maths::knight::MAX_COUNTED_SIDE;
use model::Plan;
use std::rc::Rc;
use texts::KnightCountTexts;
use yew::Html;

lazy_chunk! {
    name: knight_count;

    fn open(runtime: &Runtime, request: CountRequest) -> Rc<dyn View> {
        Rc::new(model::TourCount::new(runtime, request.editor, request.plan))
    }

    fn published_counts(t: Lang) -> Html {
        published::view(t)
    }
}

pub static PAGE: Page = Page {
    path: "/knight/count",
    variant: Variant::Knight,
    chunk: Some(&CHUNK),
    about,
    sample: |t, _| sample_tour(t, t.tour_count_sample()),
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

struct CountRequest {
    editor: Editor,
    plan: Plan,
}

/// Checks an address, and refuses a count that is out of reach unless the user is drawing holes.
fn request(parameters: &mut Parameters) -> Result<Box<dyn Request>, Refusal> {
    let spec = parameters.tour_spec(MAX_COUNTED_SIDE)?;
    let editor = Editor::read(parameters, spec)?;
    let plan = Plan::of(&editor.spec);
    // While holes are drawn, the way to a shape that is in reach may lead through many that are not.
    if matches!(plan, Plan::OutOfReach) && editor.click() != Click::Holes {
        let expected = Expected::CountInReach { published: published::count(&editor.spec) };
        return Err(parameters.refuse("board", Mistake::OutOfReach, expected));
    }
    Ok(Box::new(CountRequest { editor, plan }))
}

impl Request for CountRequest {
    fn open(self: Box<Self>, runtime: &Runtime) -> Rc<dyn View> {
        open(runtime, *self)
    }
}

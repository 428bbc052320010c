//! Both searches, one step at a time, in one player.

mod growth;
mod growth_chart;
mod knight;
mod model;
mod playback;
mod queens;
mod request;
mod scene;
mod texts;
mod view;

use super::descriptor::{About, Carried, Field, FieldKind, Layout, Page, Request};
use super::model::View;
use crate::run::Runtime;
use crate::ui::texts::{Lang, Say};
use maths::board::Size;
use maths::game::Puzzle;
use request::{METHOD_NAMES, StepsRequest};
use std::rc::Rc;

pub static QUEENS_PAGE: Page = Page {
    path: "/queens/steps",
    puzzle: Puzzle::Queens,
    about: about_queens,
    sample: |t, _| queens::sample(t),
    fields: &[Field::n("8")],
    carried: &[],
    request: |parameters| Ok(Box::new(StepsRequest::read_queens(parameters)?)),
    layout: Layout::Panels,
    below: None,
};

pub static KNIGHT_PAGE: Page = Page {
    path: request::KNIGHT_PATH,
    puzzle: Puzzle::Knight,
    about: about_knight,
    sample: |t, _| knight::sample(t),
    fields: &[Field::board("5"), Field::START, METHOD_FIELD],
    carried: &[Carried { from: "start", to: "start" }],
    request: |parameters| Ok(Box::new(StepsRequest::read_knight(parameters)?)),
    layout: Layout::Panels,
    below: None,
};

const METHOD_FIELD: Field = Field {
    name: "method",
    label: Lang::method,
    kind: FieldKind::Choice(&[
        (METHOD_NAMES[0], Lang::textbook),
        (METHOD_NAMES[1], Lang::pruned),
        (METHOD_NAMES[2], Lang::warnsdorff),
    ]),
};

fn about_queens(t: Lang) -> About {
    About {
        tab: t.steps_tab(),
        heading: t.queens_steps_heading(),
        task: t.queens_steps_task(),
        invitation: t.watch_the_search(),
        examples: vec![(t.n_queens(4), "n=4"), (t.first_solution_example(&8u64), "n=8&step=found")],
    }
}

fn about_knight(t: Lang) -> About {
    About {
        tab: t.steps_tab(),
        heading: t.knight_steps_heading(),
        task: t.knight_steps_task(),
        invitation: t.watch_the_search(),
        examples: vec![
            (t.board_from(&Size::square(4), &"b3"), "board=4x4&start=b3"),
            (Size::square(8).say(t), "board=8x8"),
        ],
    }
}

impl Request for StepsRequest {
    fn open(self: Box<Self>, runtime: &Runtime) -> Rc<dyn View> {
        Rc::new(model::Steps::new(runtime, *self))
    }
}

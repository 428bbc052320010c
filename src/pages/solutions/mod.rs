//! The main job: every solution as a table, page by page.

mod card;
mod enlarged;
mod lister;
mod model;
mod pager;
mod texts;
mod view;

pub use card::sample_board;

use super::build;
use super::descriptor::{About, Field, FieldKind, Layout, Page, Request};
use super::model::View;
use crate::request::{ENLARGED, Expected, MAX_POSITION, Parameters, Refusal};
use crate::run::Runtime;
use crate::ui::texts::Lang;
use maths::game::Puzzle;
use maths::queens::{MAX_BUILT, MAX_LISTED, Scope};
use model::{Place, Solutions};
use std::rc::Rc;

pub static PAGE: Page = Page {
    path: "/queens/solutions",
    puzzle: Puzzle::Queens,
    about,
    sample: |t, _| sample_board(t, t.solutions_sample(), |_| true),
    fields: &[Field::n("8"), Field { name: "distinct", label: Lang::distinct_only, kind: FieldKind::Switch }],
    kept: &[],
    carried: &[],
    request,
    layout: Layout::Panels,
    below: None,
};

fn about(t: Lang) -> About {
    About {
        tab: t.solutions_tab(),
        heading: t.solutions_heading(),
        task: t.solutions_task(),
        invitation: t.list_them(),
        examples: vec![(t.n_queens(4), "n=4"), (t.n_queens(8), "n=8"), (t.n_queens(12), "n=12")],
    }
}

struct SolutionsRequest {
    n: usize,
    scope: Scope,
    place: Place,
}

fn request(parameters: &mut Parameters) -> Result<Box<dyn Request>, Refusal> {
    let n = parameters
        .n(MAX_BUILT)
        .map_err(|refusal| Refusal { expected: Expected::ListedOrBuilt, ..refusal })?;
    if n > MAX_LISTED as u64 {
        *parameters = Parameters::new(&build::instead_of_listing(n));
        return (build::PAGE.request)(parameters);
    }
    let scope = if parameters.flag("distinct")? { Scope::Distinct } else { Scope::All };
    let at = parameters.number("at", 1..=MAX_POSITION)?;
    let place = Place { at, is_enlarged: parameters.flag(ENLARGED)?, singled_out: Some(0) };
    Ok(Box::new(SolutionsRequest { n: n as usize, scope, place }))
}

impl Request for SolutionsRequest {
    fn open(self: Box<Self>, runtime: &Runtime) -> Rc<dyn View> {
        Rc::new(Solutions::new(runtime, self.n, self.scope, self.place))
    }
}

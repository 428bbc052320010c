//! Defines the Solutions pages, the app's main job: they show every solution of either variant as a table, page by
//! page.

mod card;
mod catalogue;
mod download;
mod enlarged;
mod lister;
mod model;
mod pager;
mod texts;
mod view;

use crate::pages::framework::descriptor::{About, Door, Field, FieldKind, Layout, Page, Request};
use crate::pages::framework::model::View;
use crate::pages::shared::addresses::FORMULA_PATH;
use crate::pages::shared::givens;
use crate::pages::shared::tour_spec::{self, Editor, SpecTexts};
use crate::run::Runtime;
use catalogue::Catalogue;
use locale::{Lang, Localize};
use maths::Variant;
use maths::board::Size;
use maths::knight::MAX_SEARCHED_SIDE;
use maths::queens::{Givens, MAX_BUILT, MAX_LISTED};
use model::{Selection, Solutions};
use requests::{Address, BLOCKED, DISTINCT, ENLARGED, Expected, MAX_ORDINAL, Parameters, QUEENS, Refusal};
use std::rc::Rc;
use texts::SolutionsTexts;

pub static QUEENS_PAGE: Page = Page {
    path: "/queens/solutions",
    variant: Variant::Queens,
    door: Door::Solve,
    chunk: None,
    about: about_queens,
    on_first_tap: None,
    fields: &[
        Field::n("8"),
        givens::QUEEN_LIST,
        givens::BLOCKED_LIST,
        Field { name: DISTINCT, label: Lang::fundamental_only, kind: FieldKind::Switch },
    ],
    kept: &[],
    carried: givens::CARRIED,
    redirect: Some(formula_instead),
    request: queens_request,
    layout: Layout::Panels,
    below: None,
};

pub static KNIGHT_PAGE: Page = Page {
    path: "/knight/solutions",
    variant: Variant::Knight,
    door: Door::Solve,
    chunk: None,
    about: about_knight,
    on_first_tap: None,
    fields: &[
        Field::board("5"),
        tour_spec::ANY_START,
        tour_spec::END,
        tour_spec::HOLE_LIST,
        tour_spec::CLOSED,
    ],
    kept: &[],
    carried: tour_spec::CARRIED,
    redirect: None,
    request: knight_request,
    layout: Layout::Panels,
    below: None,
};

fn about_knight(t: Lang) -> About {
    About {
        tab: t.tours_tab(),
        heading: t.tours_heading(),
        task: t.solutions_task(),
        invitation: t.list_the_tours(),
        examples: vec![
            (Size::new(4, 3).localize(t), "board=4x3"),
            (t.closed_example(&Size::new(6, 5)), "board=6x5&closed=1"),
            (t.small_cross().into(), tour_spec::SMALL_CROSS),
            (t.ring().into(), tour_spec::RING),
        ],
    }
}

fn about_queens(t: Lang) -> About {
    About {
        tab: t.solutions_tab(),
        heading: t.solutions_heading(),
        task: t.solutions_task(),
        invitation: t.list_them(),
        examples: vec![(t.n_queens(4), "n=4"), (t.n_queens(8), "n=8"), (t.n_queens(12), "n=12")],
    }
}

/// Says which solutions an address asks to list.
enum Wanted {
    Queens { givens: Rc<Givens>, is_fundamental: bool },
    Tours(Editor),
}

struct SolutionsRequest {
    wanted: Wanted,
    selection: Selection,
}

fn knight_request(parameters: &mut Parameters) -> Result<Box<dyn Request>, Refusal> {
    let spec = parameters.tour_spec(MAX_SEARCHED_SIDE)?;
    let editor = Editor::read(parameters, spec)?;
    with_place(parameters, Wanted::Tours(editor))
}

/// Returns the address of the Formula page if there are too many solutions to list. An address with a position is
/// not redirected, because the formula would ignore the position.
fn formula_instead(address: &Address) -> Option<Address> {
    let mut parameters = Parameters::new(address);
    let n = parameters
        .n(MAX_BUILT)
        .ok()
        .filter(|&n| n > MAX_LISTED as u64 && !parameters.has_any(&[QUEENS, BLOCKED]))?;
    Some(Address::new(FORMULA_PATH).with("n", n).with("from", "solutions"))
}

fn queens_request(parameters: &mut Parameters) -> Result<Box<dyn Request>, Refusal> {
    if !parameters.has_any(&[QUEENS, BLOCKED]) {
        parameters
            .n(MAX_BUILT)
            .map_err(|refusal| Refusal { expected: Expected::ListedOrBuilt, ..refusal })?;
    }
    let (givens, is_fundamental) = parameters.queens_listing()?;
    with_place(parameters, Wanted::Queens { givens: Rc::new(givens), is_fundamental })
}

/// Completes a request with the solution that the address goes to.
fn with_place(parameters: &mut Parameters, wanted: Wanted) -> Result<Box<dyn Request>, Refusal> {
    let at = parameters.number("at", 1..=MAX_ORDINAL)?;
    let selection = Selection { at, is_enlarged: parameters.flag(ENLARGED)?, highlight: Some(0) };
    Ok(Box::new(SolutionsRequest { wanted, selection }))
}

impl Request for SolutionsRequest {
    fn open(self: Box<Self>, runtime: &Runtime) -> Rc<dyn View> {
        let (catalogue, editor) = match self.wanted {
            Wanted::Queens { givens, is_fundamental } => (Catalogue::of_queens(givens, is_fundamental), None),
            Wanted::Tours(editor) => (Catalogue::of_tours(&editor.spec), Some(Rc::new(editor))),
        };
        Rc::new(Solutions::new(runtime, catalogue, editor, self.selection))
    }
}

//! Holds the state of a Formula panel: the built solution, and what the user looks at in it.

use super::building::{Building, Rows};
use super::code::LANGUAGES;
use super::request::FormulaRequest;
use crate::pages::framework::model::{Model, Origin};
use crate::pages::shared::code::Language;
use crate::run::{Driver, Run, Runtime};
use crate::ui::components::viewer::Viewport;
use maths::board::Size;
use maths::queens::Strips;
use requests::Address;
use std::cell::Cell;
use std::rc::Rc;

/// Holds the state of a panel for n = 2 or 3, which have no solution.
pub struct NoSolution {
    pub n: u64,
}

impl Model for NoSolution {}

/// Holds the state of a panel that builds a solution.
pub struct Formula {
    pub request: FormulaRequest,
    pub building: Run<Building>,
    /// The column that the user has looked up, counted from 0.
    pub column: Cell<Option<u64>>,
    pub wants_plain: Cell<bool>,
    pub language: Cell<Language>,
    pub viewport: Viewport,
}

impl Formula {
    pub fn new(runtime: &Runtime, request: FormulaRequest) -> Self {
        Self {
            request,
            building: runtime.run(Building::new(request.n, request.seed)),
            column: Cell::new(request.column),
            wants_plain: Cell::new(request.shows_plain),
            language: Cell::new(request.language),
            viewport: Viewport::whole(Size::square(request.n)),
        }
    }

    /// Returns the unshifted strips, if the user wants to see them and they differ from the solution.
    pub fn plain_strips(&self) -> Option<Strips> {
        let FormulaRequest { n, seed, .. } = self.request;
        let is_shown = self.wants_plain.get() && seed.is_none() && Strips::for_solution(n).is_shifted;
        is_shown.then(|| Strips::plain(n))
    }

    /// Returns the queens that the board, the look-up and the downloads describe, or `None` while a random solution
    /// is still being searched for.
    pub fn shown(&self) -> Option<Rows> {
        self.plain_strips().map(Rows::Strips).or_else(|| self.building.work().rows.clone())
    }
}

impl Model for Formula {
    fn start(&self, origin: Origin) {
        if origin.may_start(&self.building) {
            self.building.resume();
        }
    }

    fn main_work(&self) -> Option<&Rc<Driver>> {
        Some(&self.building)
    }

    fn write_address(&self, address: &mut Address) {
        address.set_number("s", self.column.get());
        address.set_flag("plain", self.wants_plain.get());
        let language = self.language.get();
        address.set("code", (language != LANGUAGES[0]).then(|| language.name().into()));
    }
}

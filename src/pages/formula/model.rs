//! A built solution, and what the user looks at in it.

use super::building::{Building, Rows};
use super::request::FormulaRequest;
use crate::pages::framework::model::{Model, Origin};
use crate::request::Address;
use crate::run::{Run, Runtime};
use crate::ui::components::viewer::Viewport;
use maths::board::Size;
use maths::queens::Strips;
use std::cell::Cell;

pub struct NoSolution {
    pub n: u64,
}

impl Model for NoSolution {}

pub struct Formula {
    pub request: FormulaRequest,
    pub building: Run<Building>,
    /// The one that the user has looked up.
    pub column: Cell<Option<u64>>,
    pub wants_plain: Cell<bool>,
    pub viewport: Viewport,
}

impl Formula {
    pub fn new(runtime: &Runtime, request: FormulaRequest) -> Self {
        Self {
            request,
            building: runtime.run(Building::new(request.n, request.seed)),
            column: Cell::new(request.column),
            wants_plain: Cell::new(request.shows_plain),
            viewport: Viewport::whole(Size::square(request.n)),
        }
    }

    /// The unshifted strips, if the user wants to see them and they differ from the solution.
    pub fn plain_strips(&self) -> Option<Strips> {
        let FormulaRequest { n, seed, .. } = self.request;
        let is_shown = self.wants_plain.get() && seed.is_none() && Strips::for_solution(n).is_shifted;
        is_shown.then(|| Strips::plain(n))
    }

    /// What the board, the look-up and the downloads describe. `None` while a random one is being drawn.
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

    fn interrupt(&self) {
        self.building.interrupt();
    }

    fn write_address(&self, address: &mut Address) {
        address.set_number("s", self.column.get());
        address.set_flag("plain", self.wants_plain.get());
    }
}

//! Holds the user's choice of what is shown with the board.

use crate::pages::shared::code::Language;
use maths::Variant;
use requests::{Address, Parameters, Refusal};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pane {
    Code,
    Tree,
    CodeAndTree,
    Comparison,
}

impl Pane {
    pub fn has_code(self) -> bool {
        matches!(self, Self::Code | Self::CodeAndTree)
    }
}

/// Holds the pane that is open, how it shows code, and whether the board says since when it is hopeless.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Lesson {
    pub pane: Pane,
    pub language: Language,
    /// Whether the backtracking program uses an explicit stack in place of recursion.
    pub wants_stack: bool,
    pub shows_hopeless: bool,
}

/// Tells whether "hopeless since" is on by default. The knight's search is hard to understand without it.
fn shows_hopeless_by_default(variant: Variant) -> bool {
    match variant {
        Variant::Queens => false,
        Variant::Knight => true,
    }
}

impl Lesson {
    pub fn read(variant: Variant, parameters: &mut Parameters) -> Result<Self, Refusal> {
        let pane = match (parameters.flag("compare")?, parameters.flag("both")?, parameters.flag("tree")?) {
            (true, _, _) => Pane::Comparison,
            (false, true, _) => Pane::CodeAndTree,
            (false, false, true) => Pane::Tree,
            (false, false, false) => Pane::Code,
        };
        Ok(Self {
            pane,
            language: Language::ALL[parameters.choice("code", &Language::NAMES)?.unwrap_or(0)],
            wants_stack: parameters.flag("stack")?,
            shows_hopeless: parameters.flag_or("hopeless", shows_hopeless_by_default(variant))?,
        })
    }

    /// Tells whether the user has asked for more than the usual pseudocode, and so wants to see it with the board.
    pub fn is_subject(self) -> bool {
        self.pane != Pane::Code || self.language != Language::Pseudocode
    }

    pub fn write_address(self, variant: Variant, address: &mut Address) {
        address.set_flag("tree", self.pane == Pane::Tree);
        address.set_flag("both", self.pane == Pane::CodeAndTree);
        address.set_flag("compare", self.pane == Pane::Comparison);
        address.set("code", (self.language != Language::Pseudocode).then(|| self.language.name().into()));
        address.set_flag("stack", self.wants_stack);
        let is_default = self.shows_hopeless == shows_hopeless_by_default(variant);
        address.set_number("hopeless", (!is_default).then_some(self.shows_hopeless.into()));
    }
}

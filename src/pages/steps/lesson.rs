//! Holds the user's choice of what stands beside the board.

use crate::request::Address;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Language {
    Pseudocode,
    Python,
    JavaScript,
    Java,
}

impl Language {
    pub const ALL: [Self; 4] = [Self::Pseudocode, Self::Python, Self::JavaScript, Self::Java];
    /// The languages' names in addresses, in the order of [`Self::ALL`].
    pub const NAMES: [&str; 4] = ["pseudo", "python", "javascript", "java"];
    pub const LABELS: [&str; 4] = ["Pseudocode", "Python", "JavaScript", "Java"];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    pub fn label(self) -> &'static str {
        Self::LABELS[self as usize]
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pane {
    Code,
    Tree,
    Comparison,
}

/// The pane that is open, and how it shows code.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Lesson {
    pub pane: Pane,
    pub language: Language,
    /// Whether the backtracking program uses an explicit stack in place of recursion.
    pub wants_stack: bool,
}

impl Lesson {
    /// Tells whether the user has asked for more than the usual pseudocode, and so wants to see it with the board.
    pub fn is_subject(self) -> bool {
        self.pane != Pane::Code || self.language != Language::Pseudocode
    }

    pub fn write_address(self, address: &mut Address) {
        address.set_flag("tree", self.pane == Pane::Tree);
        address.set_flag("compare", self.pane == Pane::Comparison);
        address.set("code", (self.language != Language::Pseudocode).then(|| self.language.name().into()));
        address.set_flag("stack", self.wants_stack);
    }
}

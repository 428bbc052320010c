//! Describes the search that is watched: its board, its method, and what that method needs.

use super::texts::SteppingTexts;
use crate::pages::framework::descriptor::Label;
use crate::pages::shared::addresses::steps_address;
use crate::pages::shared::{givens, tour_spec};
use locale::Lang;
use maths::Variant;
use maths::board::{Position, Size, Square};
use maths::knight::{self, Holes, MoveOrder, TourSpec};
use maths::queens::Givens;
use maths::queens::steps::Lookahead;
use requests::Address;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum QueensMethod {
    Permutations,
    Rows(Lookahead),
    Repair,
}

pub const BACKTRACKING: QueensMethod = QueensMethod::Rows(Lookahead::None);

/// Lists the methods of one variant, from the plainest on. The three lists have the same order.
pub struct Methods<M: 'static> {
    pub all: &'static [M],
    /// The methods' names in addresses and file names.
    pub names: &'static [&'static str],
    pub labels: &'static [Label],
    pub default_index: usize,
}

pub const QUEENS_METHODS: Methods<QueensMethod> = Methods {
    all: &[
        QueensMethod::Permutations,
        BACKTRACKING,
        QueensMethod::Rows(Lookahead::ForwardChecking),
        QueensMethod::Rows(Lookahead::FewestFirst),
        QueensMethod::Repair,
    ],
    names: &["permutations", "backtracking", "forward", "fewest", "repair"],
    labels: &[
        Lang::all_permutations,
        Lang::backtracking,
        Lang::forward_checking,
        Lang::fewest_first,
        Lang::repair,
    ],
    default_index: 1,
};

pub const KNIGHT_METHODS: Methods<knight::Method> = Methods {
    all: &[knight::Method::Backtracking, knight::Method::Pruned, knight::Method::Warnsdorff],
    names: &["backtracking", "pruned", "warnsdorff"],
    labels: &[Lang::textbook, Lang::pruned, Lang::warnsdorff],
    default_index: 0,
};

impl<M: PartialEq> Methods<M> {
    fn name_and_label(&self, method: M) -> (&'static str, Label) {
        let index = self.all.iter().position(|other| *other == method).unwrap_or_default();
        (self.names[index], self.labels[index])
    }
}

/// The most empty rows for which a search row by row has its tree drawn whole. That tree has some 50 to 100 leaves.
const WHOLE_TREE_OF_ROWS: usize = 6;
/// The most empty rows for which the permutations have their tree drawn whole. That tree is of about the same size.
const WHOLE_TREE_OF_PERMUTATIONS: usize = 5;
/// The number of plain steps that cost about as much as one step of the knight's pruned search, which can take a
/// whole matching.
const COST_OF_A_PRUNED_STEP: u32 = 30;

/// Holds all that determines a search and each of its steps.
#[derive(Clone, Copy, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "a panel has only a few, and they are `Copy`")]
pub enum SearchConfig {
    /// The search places queens. Only repair uses the seed.
    Queens {
        givens: Givens,
        method: QueensMethod,
        seed: u64,
    },
    Knight {
        size: Size,
        holes: Holes,
        start: Square,
        method: knight::Method,
        order: MoveOrder,
    },
}

impl SearchConfig {
    pub fn size(self) -> Size {
        match self {
            Self::Queens { givens, .. } => Size::square(givens.n() as u64),
            Self::Knight { size, .. } => size,
        }
    }

    pub fn variant(self) -> Variant {
        match self {
            Self::Queens { .. } => Variant::Queens,
            Self::Knight { .. } => Variant::Knight,
        }
    }

    /// Returns the position at step 0: the givens, or the knight on its start among the holes.
    pub fn start_position(self) -> Position {
        match self {
            Self::Queens { givens, .. } => givens.position(),
            Self::Knight { size, holes, start, .. } => {
                Position { size, pieces: vec![start], blocked: holes.squares(size) }
            }
        }
    }

    /// Returns the spec of the knight's search, or `None` for the queens.
    pub fn spec(self) -> Option<TourSpec> {
        match self {
            Self::Queens { .. } => None,
            Self::Knight { size, holes, start, .. } => {
                Some(TourSpec::new(size).with_holes(&holes.squares(size)).with_ends(Some(start), None))
            }
        }
    }

    /// Returns whether there are real programs for this search. They know the knight's holes, but no position of
    /// the queens.
    pub fn has_programs(self) -> bool {
        match self {
            Self::Queens { givens, .. } => givens.is_empty(),
            Self::Knight { .. } => true,
        }
    }

    fn method(self) -> (&'static str, Label) {
        match self {
            Self::Queens { method, .. } => QUEENS_METHODS.name_and_label(method),
            Self::Knight { method, .. } => KNIGHT_METHODS.name_and_label(method),
        }
    }

    pub fn method_name(self) -> &'static str {
        self.method().0
    }

    pub fn method_label(self, t: Lang) -> &'static str {
        self.method().1(t)
    }

    pub fn is_plain_backtracking(self) -> bool {
        matches!(
            self,
            Self::Queens { method: BACKTRACKING, .. }
                | Self::Knight { method: knight::Method::Backtracking, .. }
        )
    }

    /// Returns whether the method prunes, that is, cuts off branches that cannot lead to a solution.
    pub fn prunes(self) -> bool {
        match self {
            Self::Queens { method, .. } => {
                matches!(method, QueensMethod::Rows(lookahead) if lookahead != Lookahead::None)
            }
            Self::Knight { method, .. } => method == knight::Method::Pruned,
        }
    }

    /// Returns whether the method tries squares where no piece may stand, and rejects them. The other methods try
    /// only squares where a piece may stand.
    pub fn tries_in_vain(self) -> bool {
        self.is_plain_backtracking() || matches!(self, Self::Knight { method: knight::Method::Pruned, .. })
    }

    /// Returns whether the method is min-conflicts repair. A repair that ends without a solution has proved
    /// nothing, and it walks through no tree.
    pub fn is_repair(self) -> bool {
        matches!(self, Self::Queens { method: QueensMethod::Repair, .. })
    }

    /// Returns a config for the same board with each method of its variant.
    pub fn with_each_method(self) -> Vec<Self> {
        match self {
            Self::Queens { givens, seed, .. } => {
                QUEENS_METHODS.all.iter().map(|&method| Self::Queens { givens, method, seed }).collect()
            }
            Self::Knight { size, holes, start, order, .. } => KNIGHT_METHODS
                .all
                .iter()
                .map(|&method| Self::Knight { size, holes, start, method, order })
                .collect(),
        }
    }

    /// Returns the same search from another start square. The queens have none.
    pub fn with_start(mut self, square: Square) -> Self {
        if let Self::Knight { start, .. } = &mut self {
            *start = square;
        }
        self
    }

    /// Returns whether the search tree is small enough to be drawn whole, without folding finished branches.
    pub fn has_small_tree(self) -> bool {
        match self {
            Self::Queens { givens, method: QueensMethod::Rows(_), .. } => {
                givens.empty_rows().count() <= WHOLE_TREE_OF_ROWS
            }
            Self::Queens { givens, method: QueensMethod::Permutations, .. } => {
                givens.empty_rows().count() <= WHOLE_TREE_OF_PERMUTATIONS
            }
            Self::Queens { method: QueensMethod::Repair, .. } | Self::Knight { .. } => false,
        }
    }

    /// Returns how many of this method's steps take about as long as `plain_steps` plain ones.
    pub fn equivalent_steps(self, plain_steps: u32) -> u32 {
        match self {
            Self::Knight { method: knight::Method::Pruned, .. } => plain_steps / COST_OF_A_PRUNED_STEP,
            Self::Queens { .. } | Self::Knight { .. } => plain_steps,
        }
    }

    pub fn title(self, t: Lang) -> String {
        let method = self.method_label(t);
        let board = match self {
            Self::Queens { givens, .. } => t.givens_title(&givens),
            Self::Knight { .. } => self.spec().map(|spec| t.spec_title(&spec)).unwrap_or_default(),
        };
        match self {
            Self::Queens { method: BACKTRACKING, .. } => board,
            Self::Queens { method: QueensMethod::Repair, seed, .. } => {
                format!("{board}, {method}, {}", t.seed_number(&seed))
            }
            Self::Queens { .. } | Self::Knight { order: MoveOrder::TEXTBOOK, .. } => {
                format!("{board}, {method}")
            }
            Self::Knight { .. } => format!("{board}, {method}, {}", t.own_order()),
        }
    }

    /// Returns the address at which Steps shows this search, if that is on an empty board and in the usual order.
    pub fn address(self) -> Address {
        let address = steps_address(self.variant(), self.size());
        match self {
            Self::Queens { method: BACKTRACKING, .. } => address,
            Self::Queens { .. } => address.with("method", self.method_name()),
            Self::Knight { start, .. } => address.with("start", start).with("method", self.method_name()),
        }
    }

    /// Returns the stem of the names of this search's downloads.
    pub fn file_stem(self) -> String {
        let method = self.method_name();
        let board = match self {
            Self::Queens { givens, .. } => givens::file_stem(&givens),
            Self::Knight { .. } => self.spec().as_ref().map(tour_spec::file_stem).unwrap_or_default(),
        };
        match self {
            Self::Queens { method: BACKTRACKING, .. } => board,
            Self::Queens { method: QueensMethod::Repair, seed, .. } => {
                format!("{board}-{method}-seed-{seed}")
            }
            Self::Queens { .. } | Self::Knight { order: MoveOrder::TEXTBOOK, .. } => {
                format!("{board}-{method}")
            }
            Self::Knight { .. } => format!("{board}-{method}-own-order"),
        }
    }
}

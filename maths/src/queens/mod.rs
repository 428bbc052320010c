//! Solves the n-queens problem: lists, counts, builds, completes and checks its solutions.

mod attack;
mod completion;
pub mod count;
mod fault;
mod formula;
mod free_squares;
mod givens;
mod listing;
mod placement;
mod random;
mod search;
pub mod steps;
mod subtrees;

pub use attack::{AttackLine, Coverage, Verifier, attack};
pub use completion::{Completion, Completions, MAX_COMPLETED};
pub use fault::Fault;
pub use formula::{MAX_BUILT, StripPart, Strips, queen_pos};
pub use givens::{Givens, RowMasks};
pub use listing::{Checkpoint, Cursor, Listing};
pub use placement::{MAX_LISTED, Placement};
pub use random::{MAX_RANDOM, RandomSearch, seed_of_another};
pub use search::{Reached, Scope, Search, solutions};
pub use subtrees::Subtrees;

/// The largest n whose built solution is verified queen by queen.
pub const MAX_VERIFIED: u64 = MAX_RANDOM;

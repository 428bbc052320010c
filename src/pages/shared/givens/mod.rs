//! What the queens' pages share to start from a position: the fields, the words and the marks.

mod texts;

pub use texts::GivensTexts;

use crate::pages::framework::descriptor::{Carried, Field, FieldContent};
use crate::request::{BLOCKED, QUEENS};
use crate::ui::components::board::{BoardProps, Cell};
use locale::Lang;
use maths::board::{Size, Square};
use maths::queens::Givens;
use yew::Html;

/// The budget of the queens' search for one slice: so many queens placed or taken back.
pub const SEARCH_BUDGET: u32 = 50_000;

pub const QUEEN_LIST: Field = Field::text(QUEENS, Lang::given_queens, "", FieldContent::Squares);
pub const BLOCKED_LIST: Field = Field::text(BLOCKED, Lang::blocked_squares, "", FieldContent::Squares);

pub const CARRIED: &[Carried] = &[Carried::as_it_is(QUEENS), Carried::as_it_is(BLOCKED)];

/// Adds to a cell that its queen is given, or that its square is blocked.
pub fn marked(t: Lang, givens: &Givens, square: Square, cell: Cell) -> Cell {
    if givens.is_blocked(square) {
        return Cell { mark: Some(Cell::blocked_mark(t)), badge: None, ..cell };
    }
    Cell { is_given: givens.has_queen(square), ..cell }
}

/// `has_queen` tells of the queens that are not given.
pub fn board(
    t: Lang,
    givens: Givens,
    caption: Html,
    has_queen: impl Fn(Square) -> bool + 'static,
) -> BoardProps {
    let cell = move |square| {
        marked(t, &givens, square, Cell::queen_if(givens.has_queen(square) || has_queen(square)))
    };
    BoardProps::new(t, Size::square(givens.n() as u64), caption, cell.into())
}

/// For the names of files.
pub fn file_stem(givens: &Givens) -> String {
    format!("queens-{}{}", givens.n(), if givens.is_empty() { "" } else { "-from-position" })
}

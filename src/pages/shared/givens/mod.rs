//! Provides what the queens' pages share to start from *givens*, the queens and blocked squares that are set before a
//! search: the fields, the words and the marks.

mod texts;

pub use texts::GivensTexts;

use crate::pages::framework::descriptor::{Carried, Field, FieldContent};
use crate::ui::components::board::{BoardProps, Cell};
use locale::Lang;
use maths::board::{Size, Square};
use maths::queens::Givens;
use requests::{BLOCKED, QUEENS};
use yew::Html;

/// The number of queens that the search may place or take back in one slice.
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

/// Returns a board with the givens, and with further queens on the squares for which `has_queen` is true.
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

/// Returns a file name without its extension, such as `queens-8-from-position`.
pub fn file_stem(givens: &Givens) -> String {
    format!("queens-{}{}", givens.n(), if givens.is_empty() { "" } else { "-from-position" })
}

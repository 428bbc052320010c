//! Shows a board too large for one table, as an overview and a table of the squares round the chosen one.

mod overview;
mod raster;
mod view;

pub use raster::{Colour, EMPTY_COLOUR, QUEEN_COLOUR, Raster, sorted};
pub use view::Viewport;

use super::board::{BoardProps, Window};
use super::panel::Picture;
use maths::board::{Size, Square};
use overview::Overview;
use yew::prelude::*;

const LARGEST_WHOLE_SIDE: u64 = 32;
const WINDOW_SIDE: u64 = 12;

/// Tells whether a board is too large to be shown whole in a table.
pub fn is_large(size: Size) -> bool {
    size.long_side() > LARGEST_WHOLE_SIDE
}

/// Returns the columns and rows that the table shows round the chosen square.
pub fn window_round(size: Size, chosen: Square) -> Window {
    let lines = |side: u64, line: u64| {
        let end = (line + WINDOW_SIDE / 2).max(WINDOW_SIDE).min(side);
        end.saturating_sub(WINDOW_SIDE)..end
    };
    Window { columns: lines(size.columns(), chosen.column), rows: lines(size.rows(), chosen.row) }
}

/// Describes a large board to draw with its overview.
pub struct Viewer {
    pub board: BoardProps,
    pub chosen: Square,
    pub viewport: Viewport,
    /// Paints the overview's pixels.
    pub paint: Callback<Raster, Raster>,
    /// A number that tells apart the pictures that `paint` makes in one panel. Changing it repaints the overview.
    pub picture: u8,
    /// The text that explains the colours of [`Raster::steps`].
    pub legend: Option<&'static str>,
    pub on_choose: Callback<Square>,
}

impl Viewer {
    pub fn view(self) -> Picture {
        let Self { board, chosen, viewport, paint, picture, legend, on_choose } = self;
        let lang = board.lang;
        let window = window_round(board.size, chosen);
        let on_square = board.on_square.clone().or(Some(on_choose.clone()));
        Picture {
            table: BoardProps { window: window.clone(), on_square, entry: Some(chosen), ..board }.view(),
            overview: html!(<Overview {lang} {chosen} {window} {viewport} {paint} {picture} {legend} {on_choose} />),
        }
    }
}

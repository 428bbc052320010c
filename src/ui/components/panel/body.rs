//! What a page puts into its panel. The styles arrange it for the window.

use crate::ui::components::board::BoardProps;
use yew::{Classes, Html};

#[derive(Default)]
pub enum Body {
    #[default]
    Empty,
    /// Anything that may be longer than the window, such as a listing.
    Sheet(Html),
    Stage(Stage),
}

/// One board, which is in view together with the summary and the controls.
#[derive(Default)]
pub struct Stage {
    pub class: Classes,
    pub picture: Picture,
    /// What a person needs while watching the board. On a phone, its height is taken from the board.
    pub controls: Vec<Html>,
    /// Beside the board where there is room, and else under it.
    pub notes: Vec<Html>,
    pub downloads: Vec<Html>,
    /// Under all that, in the panel's whole width.
    pub below: Html,
}

#[derive(Default)]
pub struct Picture {
    pub table: Html,
    /// Of a board that is too large for its table.
    pub overview: Html,
}

impl From<BoardProps> for Picture {
    fn from(board: BoardProps) -> Self {
        Self { table: board.view(), overview: Html::default() }
    }
}

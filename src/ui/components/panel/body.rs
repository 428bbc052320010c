//! Defines what a page puts into its panel. The styles arrange it for the window.

use crate::ui::components::board::BoardProps;
use yew::{Classes, Html};

/// Holds what a panel shows under its title and summary.
#[derive(Default)]
pub enum Body {
    #[default]
    Empty,
    /// Holds anything that may be longer than the window, such as a listing.
    Sheet(Html),
    Stage(Stage),
}

/// Holds one board and what goes with it. The *stage* is the area of a panel that is kept in the window as a whole: the
/// summary, the board and the controls. Notes and downloads stand beside or under it.
#[derive(Default)]
pub struct Stage {
    pub class: Classes,
    pub picture: Picture,
    /// The controls that a person needs while watching the board. On a phone, their height is taken from the board.
    pub controls: Vec<Html>,
    /// What is said about the board as it changes. It follows the controls, and is kept in the window with them.
    pub commentary: Html,
    /// The notes, which stand beside the board where there is room, and else under it.
    pub notes: Vec<Html>,
    /// The download buttons, the usual one first. The others go into a menu.
    pub downloads: Vec<Html>,
    /// The content that stands under all the rest, in the panel's whole width.
    pub below: Html,
}

/// Holds the drawn board of a stage.
#[derive(Default)]
pub struct Picture {
    pub table: Html,
    /// The overview of a board that is too large for its table. It is empty for any other.
    pub overview: Html,
}

impl From<BoardProps> for Picture {
    fn from(board: BoardProps) -> Self {
        Self { table: board.view(), overview: Html::default() }
    }
}

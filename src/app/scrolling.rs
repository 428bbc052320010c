//! Keeps the current panel in view: when it opens, when it grows before the user has scrolled, and when the
//! user changes a board that has scrolled away.

use super::state::PanelId;
use crate::platform::screen::{self, Band};
use crate::platform::{find, find_in_page};
use crate::ui::components::panel::{Surroundings, reveal_panel};
use web_sys::Element;

/// Remembers enough of the last drawing to tell when the current panel must be scrolled into view.
#[derive(Default)]
pub struct ScrollKeeper {
    /// The panels that were open at the last drawing. One that merely becomes current is under the pointer already.
    open: Vec<PanelId>,
    surroundings: Option<Surroundings>,
    /// The summary of the current stage. A longer one may push the controls out of the window.
    summary: Option<String>,
    /// The page's scroll position after a panel was last brought into view.
    revealed_at: Option<f64>,
    has_user_acted: bool,
}

/// The share of a board that may be hidden while it can still be followed, with the buttons under it in reach.
const HIDDEN_SHARE: f64 = 1.0 / 3.0;

fn is_board_out_of_sight(panel: &Element) -> bool {
    let board = find(panel, ".stage > .board").map(|board| Band::of(&board));
    board.is_some_and(|Band { top, bottom }| -top > (bottom - top) * HIDDEN_SHARE)
}

/// Tells whether the panel's search tree is in view. It follows the steps too, and on a phone it is watched in place of
/// the board.
fn is_tree_in_sight(panel: &Element) -> bool {
    let tree = find(panel, "[data-tree]").map(|tree| Band::of(&tree));
    tree.is_some_and(|Band { top, bottom }| {
        bottom > 0.0 && top + (bottom - top) * HIDDEN_SHARE < screen::height()
    })
}

impl ScrollKeeper {
    /// Notes that the user has done something in a panel.
    pub fn note_action(&mut self) {
        self.has_user_acted = true;
    }

    /// Scrolls to the current panel if this drawing calls for it.
    pub fn after_drawing(
        &mut self,
        open: Vec<PanelId>,
        current: Option<PanelId>,
        surroundings: Surroundings,
    ) {
        let has_opened = current.is_some_and(|current| !self.open.contains(&current));
        self.open = open;
        let has_moved = self.surroundings.replace(surroundings) != Some(surroundings);
        let Some(panel) = find_in_page::<Element>(".panel.current:not(.folded)") else { return };
        let summary = find::<Element>(&panel, ".staged .summary").and_then(|summary| summary.text_content());
        let has_grown = summary != self.summary && self.revealed_at == Some(screen::scrolled());
        self.summary = summary;
        let has_changed_unseen = std::mem::take(&mut self.has_user_acted)
            && is_board_out_of_sight(&panel)
            && !is_tree_in_sight(&panel);
        if has_opened || has_moved || has_grown || has_changed_unseen {
            reveal_panel(&panel);
            self.revealed_at = Some(screen::scrolled());
        }
    }
}

//! Decides when the page scrolls. The current panel is brought into view when it opens, when it grows before the user
//! has touched it, and when the user changes a board that has scrolled away. A board or a control of the stage that was
//! clicked holds still, whatever grows or shrinks above it.

use super::state::PanelId;
use crate::platform::screen::{self, Band};
use crate::platform::{find, find_in_page};
use crate::ui::components::panel::{LESSON_ON_STAGE, Surroundings, reveal_panel};
use web_sys::Element;

/// The selector of what must stay under the finger.
const HOLDS_STILL: &str = ".panel :is(.stage > .board, .editor .board, [data-controls], .jumps)";

/// Remembers enough of the last drawing to tell how the page must scroll after this one.
#[derive(Default)]
pub struct ScrollKeeper {
    /// The panels that were open at the last drawing. One that merely becomes current is under the pointer already.
    open: Vec<PanelId>,
    /// Where the current panel was shown, and whether its stage included a lesson.
    arrangement: Option<(Surroundings, bool)>,
    /// The summary of the current stage. A longer one may push the controls out of the window.
    summary: Option<String>,
    /// The page's scroll position after a panel was last brought into view.
    revealed_at: Option<f64>,
    has_user_acted: bool,
    /// The board or the controls that the latest click was on.
    held: Option<Element>,
    /// The top of `held` in the window, before the drawing that is due.
    held_top: Option<f64>,
}

/// The share of a board that may be hidden while it can still be followed, with the buttons under it in reach.
const HIDDEN_SHARE: f64 = 1.0 / 3.0;

fn is_board_out_of_sight(panel: &Element) -> bool {
    let board = find(panel, ".stage > .board").map(|board| Band::of(&board));
    board.is_some_and(|Band { top, bottom }| -top > (bottom - top) * HIDDEN_SHARE)
}

/// Tells whether the panel's search tree is in view. It follows the steps too, and may be watched in place of the board.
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

    /// Notes where a finger or the mouse has clicked.
    pub fn note_click(&mut self, target: &Element) {
        self.held = target.closest(HOLDS_STILL).ok().flatten();
        self.held_top = None;
    }

    /// Notes where the element stands that must hold still.
    pub fn before_drawing(&mut self) {
        self.held_top = self.held_top.or_else(|| Some(Band::of(self.held.as_ref()?).top));
    }

    /// Scrolls if this drawing calls for it.
    pub fn after_drawing(
        &mut self,
        open: Vec<PanelId>,
        current: Option<PanelId>,
        surroundings: Surroundings,
    ) {
        let has_opened = current.is_some_and(|current| !self.open.contains(&current));
        self.open = open;
        self.held.take_if(|held| has_opened || !held.is_connected());
        if let Some((top, held)) = self.held_top.take().zip(self.held.as_ref()) {
            screen::scroll_by(Band::of(held).top - top);
        }
        let Some(panel) = find_in_page::<Element>(".panel.current:not(.folded)") else { return };
        let arrangement = Some((surroundings, panel.class_name().contains(LESSON_ON_STAGE)));
        let is_rearranged = std::mem::replace(&mut self.arrangement, arrangement) != arrangement;
        let summary = find::<Element>(&panel, ".staged .summary").and_then(|summary| summary.text_content());
        let has_grown = summary != self.summary && self.revealed_at == Some(screen::scrolled());
        self.summary = summary;
        let has_changed_unseen = std::mem::take(&mut self.has_user_acted)
            && is_board_out_of_sight(&panel)
            && !is_tree_in_sight(&panel);
        if has_opened || is_rearranged || self.held.is_none() && (has_grown || has_changed_unseen) {
            reveal_panel(&panel);
            self.revealed_at = Some(screen::scrolled());
        }
    }
}

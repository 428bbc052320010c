//! Keeps the current panel in view: when it opens, and when it grows before the user has scrolled.

use super::state::PanelId;
use crate::platform::{find, find_in_page, screen};
use crate::ui::parts::panel::{Surroundings, reveal_panel};
use web_sys::Element;

#[derive(Default)]
pub struct ScrollKeeper {
    /// The panels that were open at the last drawing. One that merely becomes current is under the pointer already.
    open: Vec<PanelId>,
    surroundings: Option<Surroundings>,
    /// Of the current stage. A longer one may push the controls out of the window.
    summary: Option<String>,
    /// How far the page was scrolled after the last reveal.
    revealed_at: Option<f64>,
}

impl ScrollKeeper {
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
        if has_opened || has_moved || has_grown {
            reveal_panel(&panel);
            self.revealed_at = Some(screen::scrolled());
        }
    }
}

//! Keeps the panels of the pages that the user has left, so that each page comes back as it was.

use super::panels::Panels;
use super::{Panel, PanelId, State};
use crate::pages::framework::descriptor::Page;
use crate::pages::page_of;
use requests::Address;

/// Holds a page that is not shown, with its panels.
pub struct LeftPage {
    page: &'static Page,
    panels: Panels,
}

impl State {
    /// Returns the pages that have been shown, beginning with the present one and going back in time.
    pub fn recent_pages(&self) -> impl Iterator<Item = &'static Page> {
        [self.page()].into_iter().chain(self.left_pages.iter().rev().map(|left| left.page))
    }

    /// Returns the pages that are not shown, and on which a count or a search goes on.
    pub fn working_pages(&self) -> impl Iterator<Item = &'static Page> {
        self.left_pages.iter().filter(|left| left.panels.is_working()).map(|left| left.page)
    }

    /// Makes the page of this address the present one, with the panels that it was left with.
    pub(super) fn turn_to_page_of(&mut self, address: &Address) {
        let (present, wanted) = (self.page(), page_of(address));
        if present == wanted {
            return;
        }
        let index = self.left_pages.iter().position(|left| left.page == wanted);
        let kept = index.map(|index| self.left_pages.remove(index).panels);
        let mut panels = std::mem::replace(&mut self.panels, kept.unwrap_or_default());
        panels.set_away(true);
        self.left_pages.push(LeftPage { page: present, panels });
        self.panels.set_away(false);
        self.idle_address = Address::new(wanted.path);
        self.fill_form(self.address().clone());
    }

    pub(super) fn panel_on_any_page(&mut self, id: PanelId) -> Option<&mut Panel> {
        let left = self.left_pages.iter_mut().map(|left| &mut left.panels);
        [&mut self.panels].into_iter().chain(left).find_map(|panels| panels.get_mut(id))
    }
}

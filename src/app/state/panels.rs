//! The result panels, their order, and which of them is current.

use super::PanelId;
use crate::pages::framework::model::View;
use crate::request::Address;
use std::rc::Rc;

/// Hidden ones included.
pub const MAX_PANELS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Open,
    Folded,
    /// Left behind, and kept for Back.
    Hidden,
}

pub struct Panel {
    pub id: PanelId,
    /// It reproduces what the panel shows.
    pub address: Address,
    pub model: Rc<dyn View>,
    pub visibility: Visibility,
    /// Grows with every change, so that only the panels that have changed are redrawn.
    pub revision: u64,
}

impl Panel {
    pub fn set_visibility(&mut self, visibility: Visibility) {
        self.visibility = visibility;
        self.revision += 1;
        self.model.set_folded(visibility != Visibility::Open);
    }

    /// Takes in what has changed in the model.
    pub fn refresh(&mut self) {
        self.revision += 1;
        self.model.after_change();
        self.model.write_address(&mut self.address);
    }
}

#[derive(Default)]
pub struct Panels {
    /// The newest first.
    all: Vec<Panel>,
    /// The one in use, which the address describes. It is never hidden.
    pub current_id: Option<PanelId>,
}

impl Panels {
    pub fn shown(&self) -> impl Iterator<Item = &Panel> {
        self.all.iter().filter(|panel| panel.visibility != Visibility::Hidden)
    }

    pub fn current(&self) -> Option<&Panel> {
        self.all.iter().find(|panel| Some(panel.id) == self.current_id)
    }

    pub fn first_open(&self) -> Option<PanelId> {
        self.all.iter().find(|panel| panel.visibility == Visibility::Open).map(|panel| panel.id)
    }

    pub fn get_mut(&mut self, id: PanelId) -> Option<&mut Panel> {
        self.all.iter_mut().find(|panel| panel.id == id)
    }

    pub fn take(&mut self, id: PanelId) -> Option<Panel> {
        self.current_id.take_if(|current| *current == id);
        let index = self.all.iter().position(|panel| panel.id == id)?;
        Some(self.all.remove(index))
    }

    /// Stops all that are shown, and folds or hides them.
    pub fn retire(&mut self, visibility: Visibility) {
        self.current_id = None;
        for panel in self.all.iter_mut().filter(|panel| panel.visibility != Visibility::Hidden) {
            panel.model.interrupt();
            panel.set_visibility(visibility);
        }
    }

    /// Makes it the first and the current one. The oldest panel may have to go for it.
    pub fn put_first(&mut self, panel: Panel) {
        self.current_id = Some(panel.id);
        self.all.insert(0, panel);
        self.all.truncate(MAX_PANELS);
    }
}

//! A page whose chunk is not there yet. Its address waits in the form meanwhile.

use super::{PanelId, State};
use crate::pages::framework::lazy::Chunk;
use crate::pages::framework::model::Origin;

#[derive(Clone, Copy)]
pub struct Loading {
    pub has_failed: bool,
    /// Of the address that waits.
    origin: Origin,
    panel: Option<PanelId>,
}

impl State {
    pub fn loading(&self) -> Option<Loading> {
        self.loading
    }

    /// The address must be the idle one by now.
    pub(super) fn wait_for(&mut self, chunk: &'static Chunk, origin: Origin, panel: Option<PanelId>) {
        self.loading = Some(Loading { has_failed: false, origin, panel });
        (self.load_chunk)(chunk);
    }

    pub fn load_again(&mut self) {
        if let Some((Loading { origin, panel, .. }, chunk)) = self.loading.zip(self.page().missing_chunk()) {
            self.wait_for(chunk, origin, panel);
        }
    }

    /// An attempt to load the chunk has ended, well or badly. The user may have moved on since.
    pub fn on_chunk_attempted(&mut self, chunk: &'static Chunk) {
        let Some(loading) = self.loading.filter(|_| self.page().chunk == Some(chunk)) else { return };
        self.loading = (!(chunk.is_loaded)()).then_some(Loading { has_failed: true, ..loading });
        let address = self.address().clone();
        // Without a size nothing waits, and the form is the user's.
        if self.loading.is_some() || !self.page().has_size(&address) {
            return;
        }
        // The form has this address already, or what the user has typed since.
        let is_in_form = address.get(self.page().size_parameter()).is_some();
        let fillings = self.form.fillings;
        self.run(address, loading.origin, loading.panel);
        if is_in_form {
            self.form.fillings = fillings;
        }
        match loading.origin {
            Origin::User => self.push_entry(),
            Origin::Link => self.history.replace(self.hash(), self.panels.current_id),
        }
    }
}

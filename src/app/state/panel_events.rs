//! Handles what happens in a panel, and what follows from it for the address and the other panels.

use super::{Panel, PanelId, State, Visibility};
use crate::pages::framework::descriptor::Checked;
use crate::pages::framework::model::Origin;
use crate::run::download::{Download, File};
use crate::ui::components::panel::PanelEvent;
use requests::{Address, ENLARGED};
use std::rc::Rc;

impl State {
    pub fn on_panel_event(&mut self, id: PanelId, event: PanelEvent) {
        match event {
            PanelEvent::ToggleFold => self.toggle_fold(id),
            PanelEvent::Close => self.close(id),
            PanelEvent::Use => self.make_current(id),
            PanelEvent::Resume => self.resume(id),
            PanelEvent::Open(address) => self.open(address),
            PanelEvent::Revise(address) => self.revise(id, &address),
            PanelEvent::Download(file) => self.download(id, file),
        }
        self.on_panel_change(id);
    }

    /// Takes in a change of a panel's model or of one of its downloads, and brings the address up to date.
    pub fn on_panel_change(&mut self, id: PanelId) {
        self.downloads.retain(|(_, download)| download.is_worth_showing());
        let is_current = self.panels.current_id == Some(id);
        let Some(panel) = self.panel_on_any_page(id) else { return };
        let before = panel.address.clone();
        panel.refresh();
        if !is_current || panel.address == before {
            return;
        }
        let has_dialog = |address: &Address| address.get(ENLARGED).is_some();
        match (has_dialog(&before), has_dialog(&panel.address)) {
            (false, true) => self.history.open_dialog(self.hash()),
            (true, false) => self.history.close_dialog(self.hash()),
            _ => self.history.replace(self.hash(), Some(id)),
        }
    }

    /// Makes an open panel the current one, so that the address and the form follow it.
    fn make_current(&mut self, id: PanelId) {
        let is_open = self.panels().any(|panel| panel.id == id && panel.visibility == Visibility::Open);
        if is_open && self.panels.current_id != Some(id) {
            self.panels.current_id = Some(id);
            self.fill_form(self.address().clone());
            self.push_entry();
        }
    }

    fn toggle_fold(&mut self, id: PanelId) {
        let Some(panel) = self.panels.get_mut(id) else { return };
        if panel.visibility != Visibility::Open {
            panel.set_visibility(Visibility::Open);
            return self.make_current(id);
        }
        panel.set_visibility(Visibility::Folded);
        if self.panels.current_id == Some(id)
            && let Some(other) = self.panels.first_open()
        {
            self.make_current(other);
        }
    }

    fn close(&mut self, id: PanelId) {
        let was_current = self.panels.current_id == Some(id);
        self.take_panel(id);
        if !was_current {
            return;
        }
        match self.panels.first_open() {
            Some(other) => self.make_current(other),
            None => self.push_entry(),
        }
    }

    /// Starts or resumes a panel's work, and stops that of the others, since one panel works at a time.
    fn resume(&mut self, id: PanelId) {
        self.panels().filter(|other| other.id != id).for_each(Panel::interrupt);
        self.make_current(id);
        if let Some(panel) = self.panels.get_mut(id) {
            panel.model.start(Origin::User);
        }
    }

    /// Gives a panel a new model for another address. Like a move in a game, this keeps the panel's place, the focus
    /// and the history entry.
    fn revise(&mut self, id: PanelId, address: &Address) {
        let Checked { address, request } = match self.check(address) {
            Ok(checked) => checked,
            Err(refusal) => return self.form.refusal = Some(refusal),
        };
        let model = request.open(&self.runtime_of(id));
        self.make_current(id);
        self.panels().for_each(Panel::interrupt);
        model.start(Origin::User);
        if let Some(panel) = self.panels.get_mut(id) {
            panel.model = model;
            panel.address = address.clone();
        }
        self.fill_form(address);
        self.history.replace(self.hash(), Some(id));
    }

    fn download(&mut self, id: PanelId, file: File) {
        let download = self.runtime_of(id).run(Download::new(file));
        download.start_at_once();
        self.downloads.push((id, Rc::new(download)));
    }
}

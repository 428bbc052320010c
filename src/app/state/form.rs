//! Decides what the form holds, and what sending it does.

use super::{PanelId, State, Visibility};
use crate::pages::framework::model::Origin;
use crate::ui::components::panel::PanelEvent;
use requests::{Address, Refusal};

/// Holds what the app puts into the form.
pub struct FormState {
    /// The address that the fields were last filled from.
    pub preset: Address,
    /// The number of times that the fields have been filled. In between, only the user changes them.
    pub fill_count: u32,
    /// Is true if the user has changed a field since.
    pub(super) is_edited: bool,
    pub refusal: Option<Refusal>,
}

impl FormState {
    pub(super) fn new(preset: Address, fill_count: u32) -> Self {
        Self { preset, fill_count, is_edited: false, refusal: None }
    }
}

impl State {
    /// Runs the values of the form's fields as an address of the present page, or notes their refusal.
    pub fn submit(&mut self, fields: Vec<(&'static str, String)>) {
        let page = self.page();
        let is_field = |name: &str| page.fields.iter().any(|field| field.name == name);
        // Parameters without a field wait for the first run only, and not after they were refused.
        let keeps_others = !page.has_size(self.address())
            && self.form.refusal.as_ref().is_none_or(|refusal| is_field(refusal.parameter));
        let mut address = if keeps_others { self.address().clone() } else { Address::new(page.path) };
        if let Some(current) = self.current() {
            for name in page.kept {
                address.set(name, current.address.get(name).map(str::to_owned));
            }
        }
        for (name, value) in fields {
            address.set(name, Some(value));
        }
        self.bad_address = None;
        if let Some(elsewhere) = page.redirect(&address) {
            return self.open(elsewhere);
        }
        if let Some(chunk) = page.missing_chunk() {
            self.idle_address = address;
            return self.wait_for(chunk, Origin::User, None);
        }
        match self.check(&address) {
            Ok(checked) => {
                self.form.refusal = None;
                if let Some(id) = self.panel_that_waits_for(&checked.address) {
                    return self.on_panel_event(id, PanelEvent::Resume);
                }
                self.open_panel(checked, Origin::User, None);
                self.push_entry();
            }
            Err(refusal) => self.form.refusal = Some(refusal),
        }
    }

    /// Returns the parameter that was refused, be it in the form or in the current panel.
    pub fn refused_parameter(&self) -> Option<&'static str> {
        let in_panel = self
            .current()
            .filter(|panel| panel.model.is_refused())
            .and_then(|_| self.page().size_parameter());
        self.form.refusal.as_ref().map(|refusal| refusal.parameter).or(in_panel)
    }

    /// Notes that the user has changed one of the form's fields.
    pub fn note_edit(&mut self) {
        self.form.is_edited = true;
    }

    pub(super) fn fill_form(&mut self, preset: Address) {
        self.form = FormState::new(preset, self.form.fill_count + 1);
    }

    /// Returns the current panel if it waits to be started, and its fields have the same values as in this address.
    fn panel_that_waits_for(&self, address: &Address) -> Option<PanelId> {
        let panel = self
            .current()
            .filter(|panel| panel.visibility == Visibility::Open && panel.model.waits_for_start())?;
        self.page()
            .fields
            .iter()
            .all(|field| address.get(field.name) == panel.address.get(field.name))
            .then_some(panel.id)
    }
}

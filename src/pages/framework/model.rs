//! What a panel holds: a model that lives as long as the panel, and a view that only reads it.

use crate::request::Address;
use crate::run::{Driver, RunState};
use crate::ui::components::panel::PanelContext;
use std::rc::Rc;
use yew::Html;

/// What has asked for a panel's work.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// The form, or a button.
    User,
    /// A link, a reload, Back or Forward.
    Link,
}

impl Origin {
    /// Back does not restart what the user has paused or stopped.
    pub fn may_start(self, work: &Driver) -> bool {
        self == Self::User || work.state() == RunState::Idle || work.is_interrupted()
    }
}

/// A panel's work and state. It knows no browser. One without work or state needs none of these methods.
pub trait Model {
    /// Starts the work, or carries on with it.
    fn start(&self, _origin: Origin) {}
    /// Whether it has said what its work needs, and starts that when the same form is sent again.
    fn waits_for_start(&self) -> bool {
        false
    }
    /// Another panel takes over.
    fn interrupt(&self) {}
    fn set_folded(&self, _is_folded: bool) {}
    /// A text that was to replace the panel has been refused, so the panel's verdict is not about it.
    fn set_outdated(&self, _is_outdated: bool) {}
    /// Called after each change, for work that follows on other work.
    fn after_change(&self) {}
    /// Brings the parameters up to date that the user can change in the panel.
    fn write_address(&self, _address: &mut Address) {}
    /// Opens or closes the panel's dialog, as it was at this address.
    fn restore_dialog(&self, _address: &Address) {}
}

pub trait View: Model {
    fn view(self: Rc<Self>, panel: &PanelContext) -> Html;
}

//! Makes the links from a search to the same lesson with one thing changed.

use crate::pages::shared::stepping::config::SearchConfig;
use crate::ui::components::panel::PanelContext;
use requests::Address;
use yew::Html;

/// Returns the panel's address at step 0, with one parameter changed. A `value` of `None` takes the parameter out.
pub fn restart_with(panel: &PanelContext, name: &str, value: Option<String>) -> Address {
    let mut address = panel.address.clone().expect("a search has a size, and so an address");
    address.set("step", None);
    address.set(name, value);
    address
}

/// Draws a link to the same board with the method of `other`.
pub fn method_link(panel: &PanelContext, other: SearchConfig) -> Html {
    panel
        .link(other.method_label(panel.lang), restart_with(panel, "method", Some(other.method_name().into())))
}

//! Offers the ways to take a result elsewhere: as a link, in a frame, or to the whole screen.

use super::{PanelContext, PanelEvent, Surroundings};
use crate::platform::history::page_url;
use crate::platform::screen;
use crate::ui::components::controls::{self, icon, icon_button, menu};
use crate::ui::components::copy::CopyButton;
use crate::ui::texts::CommonTexts;
use locale::Lang;
use requests::Address;
use yew::prelude::*;

/// Returns the HTML of a frame that shows this result. It names the language, so that the frame speaks that of the page
/// round it.
fn embed_code(t: Lang, title: &str, full_page: &Address) -> String {
    let mut address = full_page.clone().with("lang", t.tag());
    address.set_board_view(true);
    // Nothing needs escaping: an address is percent-encoded, and a title holds no text of the user's.
    format!(
        r#"<iframe src="{}{address}" title="Queens &amp; Knights: {title}" width="800" height="500" allow="fullscreen" style="max-width: 100%; border: 0"></iframe>"#,
        page_url()
    )
}

impl PanelContext {
    /// Draws the menu that copies the link or the embed code, if the panel has an address and is not shown alone.
    pub fn share_menu(&self, title: &str) -> Html {
        let t = self.lang;
        let Some(address) = self.address.as_ref().filter(|_| self.surroundings == Surroundings::Page) else {
            return Html::default();
        };
        let items = vec![
            html!(<CopyButton lang={t} label={t.copy_link()} text={format!("{}{address}", page_url())} />),
            html!(<CopyButton lang={t} label={t.copy_embed_code()} text={embed_code(t, title, address)} />),
        ];
        menu(t.share().into(), None, items)
    }

    /// Returns this context with a number in its address brought up to date. The browser's address waits until a
    /// player rests, but what is copied meanwhile must be the step that is shown.
    pub fn showing(&self, name: &str, number: Option<u64>) -> Self {
        let mut context = self.clone();
        context.address.iter_mut().for_each(|address| address.set_number(name, number));
        context
    }
}

pub fn full_screen_button(panel: &PanelContext) -> Html {
    let t = panel.lang;
    if panel.is_folded || !screen::can_be_full() {
        return Html::default();
    }
    let (label, outline) = match screen::is_full() {
        true => (t.leave_full_screen(), controls::SHRINK),
        false => (t.full_screen(), controls::EXPAND),
    };
    let toggle = panel.on_event.reform(|()| {
        screen::toggle_full();
        PanelEvent::Use
    });
    icon_button(label, outline, Some(toggle))
}

/// Draws the link from the board view to the full page. From a frame, it opens a tab of its own.
pub fn full_page_link(panel: &PanelContext) -> Html {
    let Some(address) = &panel.address else { return Html::default() };
    let label = panel.lang.full_page();
    html! {
        <a class="icon" href={address.to_string()} target={screen::is_framed().then_some("_blank")}
            aria-label={label} title={label}>{ icon(controls::LEAVE) }</a>
    }
}

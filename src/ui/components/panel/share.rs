//! Offers the ways to take a result elsewhere: as a link, in a frame, or to the whole screen.

use super::{PanelContext, PanelEvent, Surroundings};
use crate::platform::history::page_url;
use crate::platform::screen;
use crate::request::Address;
use crate::ui::components::controls::{self, icon, icon_button};
use crate::ui::components::copy::CopyButton;
use crate::ui::texts::CommonTexts;
use locale::Lang;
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

/// Draws the buttons that copy the link and the embed code, if the panel has an address and is not shown alone.
pub fn copy_buttons(panel: &PanelContext, title: &str) -> Html {
    let t = panel.lang;
    let Some(address) = panel.address.as_ref().filter(|_| panel.surroundings == Surroundings::Page) else {
        return Html::default();
    };
    html! {
        <>
            <CopyButton lang={t} label={t.copy_link()} text={format!("{}{address}", page_url())} />
            <CopyButton lang={t} label={t.copy_embed_code()} text={embed_code(t, title, address)} />
        </>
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

//! Draws buttons, links and other small components without state.

use crate::platform::{find, is_within, screen};
use crate::run::Driver;
use crate::ui::texts::CommonTexts;
use locale::Lang;
use requests::Refusal;
use requests::refusal_text;
use std::ops::RangeInclusive;
use std::rc::Rc;
use web_sys::Element;
use yew::prelude::*;

// Each icon is the outline of its strokes, in a box of 24 × 24.
pub const CROSS: &str = "m6 6 12 12M18 6 6 18";
pub const TO_START: &str = "M7 6v12M17 6l-6 6 6 6";
pub const BACK: &str = "m15 6-6 6 6 6";
pub const FORWARD: &str = "m9 6 6 6-6 6";
pub const TO_END: &str = "M17 6v12M7 6l6 6-6 6";
pub const PLAY: &str = "m8 5 11 7-11 7z";
pub const PAUSE: &str = "M9 6v12M15 6v12";
pub const DOWN: &str = "m6 9 6 6 6-6";
pub const PLUS: &str = "M5 12h14M12 5v14";
pub const MINUS: &str = "M5 12h14";
pub const FRAME: &str = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";
pub const EXPAND: &str = "M14 4h6v6M20 4l-6 6M10 20H4v-6M4 20l6-6";
pub const SHRINK: &str = "M20 10h-6V4M14 10l6-6M4 14h6v6M10 14l-6 6";
pub const LEAVE: &str = "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6";

/// Draws a button. Without an action it is inert, but keeps the focus that `disabled` would drop.
fn any_button(content: Html, icon_label: Option<&'static str>, action: Option<Callback<()>>) -> Html {
    html! {
        <button type="button" class={icon_label.map(|_| "icon")} aria-label={icon_label} title={icon_label}
            aria-disabled={action.is_none().then_some("true")} onclick={action.map(|action| action.reform(drop))}>
            { content }
        </button>
    }
}

pub fn button(label: &str, action: Option<Callback<()>>) -> Html {
    any_button(label.into(), None, action)
}

pub fn icon(outline: &'static str) -> Html {
    html!(<svg viewBox="0 0 24 24" aria-hidden="true"><path d={outline} /></svg>)
}

pub fn icon_button(label: &'static str, outline: &'static str, action: Option<Callback<()>>) -> Html {
    any_button(icon(outline), Some(label), action)
}

pub fn link(label: &str, href: String) -> Html {
    html!(<a {href}>{ label }</a>)
}

/// Draws a link that opens a tab of its own, so that no work is lost.
pub fn outward_link(label: &str, href: String) -> Html {
    html!(<a {href} target="_blank">{ label }</a>)
}

pub fn paragraph(class: &'static str, text: &str) -> Html {
    html!(<p {class}>{ text }</p>)
}

pub fn note(text: &str) -> Html {
    paragraph("note", text)
}

pub fn heading(text: &'static str) -> Html {
    html!(<h3>{ text }</h3>)
}

/// Draws a checkbox with its label.
pub fn switch(label: &'static str, checked: bool, on_switch: Callback<bool>) -> Html {
    let onchange =
        on_switch.reform(|event: Event| event.target_unchecked_into::<web_sys::HtmlInputElement>().checked());
    html!(<label class="switch"><input type="checkbox" {checked} {onchange} />{ label }</label>)
}

pub fn slider_value(event: InputEvent) -> u64 {
    event.target_unchecked_into::<web_sys::HtmlInputElement>().value_as_number() as u64
}

/// Draws a slider under its label, which should state the value.
pub fn slider(label: &str, range: RangeInclusive<u64>, value: u64, on_change: Callback<u64>) -> Html {
    html! {
        <label class="slider">{ label }
            <input type="range" min={range.start().to_string()} max={range.end().to_string()} value={value.to_string()}
                oninput={on_change.reform(slider_value)} />
        </label>
    }
}

/// Draws a few radio buttons side by side, each known by its index.
pub fn choices(
    name: &'static str,
    labels: &[&'static str],
    chosen: usize,
    on_choose: &Callback<usize>,
) -> Html {
    let choice = |(index, &label): (usize, &&'static str)| {
        let onchange = on_choose.reform(move |_| index);
        html!(<label><input type="radio" name="choice" checked={index == chosen} {onchange} /><span>{ label }</span></label>)
    };
    // A form of their own keeps these radio buttons apart from those of other panels.
    html! {
        <form onsubmit={|event: SubmitEvent| event.prevent_default()}>
            <div class="choices" role="radiogroup" aria-label={name}>{ for labels.iter().enumerate().map(choice) }</div>
        </form>
    }
}

/// Draws a choice like [`choices`], but with plain buttons, which leave the arrow keys to the playback controls.
pub fn toggles(
    class: &'static str,
    name: &'static str,
    labels: &[&'static str],
    chosen: usize,
    on_choose: &Callback<usize>,
) -> Html {
    let toggle = |(index, &label): (usize, &&'static str)| {
        let pressed = if index == chosen { "true" } else { "false" };
        html!(<button type="button" aria-pressed={pressed} onclick={on_choose.reform(move |_| index)}>{ label }</button>)
    };
    html!(<div {class} role="group" aria-label={name}>{ for labels.iter().enumerate().map(toggle) }</div>)
}

/// Closes the open menu round an element, and gives its button the focus. Tells whether there was one.
fn close_menu_round(element: &Element) -> bool {
    let Ok(Some(menu)) = element.closest(".menu[open]") else { return false };
    let _ = menu.remove_attribute("open");
    find(&menu, "summary").inspect(screen::focus_without_scrolling);
    true
}

/// Draws a button that opens a menu of these items, or nothing if there are none. The items stay in the page while it is
/// closed. `name` stands in for a label that is an icon.
pub fn menu(label: Html, name: Option<&'static str>, items: Vec<Html>) -> Html {
    let onkeydown = |event: KeyboardEvent| {
        if event.key() == "Escape" && close_menu_round(&event.target_unchecked_into()) {
            // Otherwise the key would also close a dialog round the menu.
            event.prevent_default();
        }
    };
    // After a copy the menu stays, as its button says whether that has worked.
    let onclick = |event: MouseEvent| {
        let target: Element = event.target_unchecked_into();
        if is_within(&target, "[data-download]") {
            close_menu_round(&target);
        }
    };
    html! {
        if !items.is_empty() {
            <details class="menu" {onkeydown} {onclick}>
                <summary class={name.map(|_| "icon")} aria-label={name} title={name}>{ label }</summary>
                <div>{ for items }</div>
            </details>
        }
    }
}

/// Draws a labelled value. With a name and a number, other programs can read it too.
pub fn figure(label: &str, named: Option<(&'static str, u64)>, text: String) -> Html {
    let (name, value) = named.map(|(name, value)| (name, value.to_string())).unzip();
    html!(<dl><dt>{ label }</dt><dd data-figure={name} data-value={value}>{ text }</dd></dl>)
}

/// Draws a plain box round its children. The class decides the layout.
pub fn group(class: &'static str, children: Vec<Html>) -> Html {
    html!(<div {class}>{ for children }</div>)
}

/// Draws the message of a refusal, after the words that say where it is from.
pub fn refusal_message(t: Lang, id: String, place: String, refusal: &Refusal) -> Html {
    html!(<p {id} class="refusal" role="alert" data-outcome="refused">{ place + &refusal_text(t, refusal) }</p>)
}

/// Draws a progress bar. Without a fraction, it only shows that something is going on.
pub fn progress_bar(t: Lang, fraction: Option<f64>) -> Html {
    let value = fraction.map(|fraction| ((fraction * 1000.0) as u32).to_string());
    html!(<progress max="1000" {value} aria-label={t.progress()} />)
}

pub fn stop_button(t: Lang, driver: &Rc<Driver>) -> Html {
    let driver = driver.clone();
    button(t.stop(), Some(Callback::from(move |()| driver.stop())))
}

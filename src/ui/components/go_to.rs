//! Draws a small form for jumping to a number or a square.

use super::controls::refusal_message;
use super::panel::{panel_of, reveal_panel};
use crate::platform::{is_within, screen};
use crate::ui::texts::CommonTexts;
use locale::Lang;
use requests::Refusal;
use std::cell::Cell;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lang: Lang,
    pub name: &'static str,
    pub label: &'static str,
    /// The place that the panel shows. A refusal stands only until that changes, by whatever means.
    pub place: Option<u64>,
    pub on_go: Callback<String, Result<(), Refusal>>,
}

/// Selects the field's text, so that what is typed next replaces it. On a phone, an accepted text moves the focus to
/// the panel instead, since the keyboard would cover the answer.
fn leave_field(input: &HtmlInputElement, is_refused: bool) {
    match panel_of(input).filter(|_| screen::is_touch_screen() && !is_refused) {
        Some(panel) => screen::focus_without_scrolling(&panel),
        None => input.select(),
    }
}

#[function_component]
pub fn GoTo(props: &Props) -> Html {
    thread_local!(static CREATED: Cell<u32> = const { Cell::new(0) });
    let id = use_ref(|| format!("go-to-{}", CREATED.replace(CREATED.get() + 1)));
    let (input, refusal) = (use_node_ref(), use_state_eq(|| None));
    let was_sent = use_ref(Cell::<bool>::default);
    let forget_refusal = refusal.setter();
    use_effect_with(props.place, move |_| forget_refusal.set(None));
    let onsubmit = {
        let (input, refusal, was_sent, on_go) =
            (input.clone(), refusal.setter(), was_sent.clone(), props.on_go.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            let Some(input) = input.cast::<HtmlInputElement>() else { return };
            let result = on_go.emit(input.value());
            leave_field(&input, result.is_err());
            refusal.set(result.err());
            was_sent.set(true);
        }
    };
    // The answer is on the stage, and a refusal makes that taller.
    let drawn = input.clone();
    use_effect(move || {
        let input = drawn.cast().filter(|input| was_sent.take() && is_within(input, "[data-controls]"));
        if let Some(panel) = input.and_then(|input| panel_of(&input)) {
            reveal_panel(&panel);
        }
    });
    html! {
        <form class="go-to" {onsubmit}>
            <label>{ props.label }
                <input ref={input} name={props.name} type="text" autocomplete="off" autocapitalize="none" enterkeyhint="go"
                    aria-invalid={refusal.is_some().then_some("true")}
                    aria-describedby={refusal.is_some().then(|| id.to_string())} />
            </label>
            <button type="submit">{ props.lang.go() }</button>
            if let Some(refusal) = &*refusal {
                { refusal_message(props.lang, id.to_string(), String::new(), refusal) }
            }
        </form>
    }
}

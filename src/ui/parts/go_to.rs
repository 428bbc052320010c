//! A small form for jumping to a number or a square.

use super::controls::refusal_message;
use crate::request::Refusal;
use crate::ui::texts::Lang;
use std::cell::Cell;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lang: Lang,
    pub name: &'static str,
    pub label: &'static str,
    pub on_go: Callback<String, Result<(), Refusal>>,
}

#[function_component]
pub fn GoTo(props: &Props) -> Html {
    thread_local!(static CREATED: Cell<u32> = const { Cell::new(0) });
    let id = use_ref(|| format!("go-to-{}", CREATED.replace(CREATED.get() + 1)));
    let (input, refusal) = (use_node_ref(), use_state(|| None));
    let onsubmit = {
        let (input, refusal, on_go) = (input.clone(), refusal.setter(), props.on_go.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            refusal.set(input.cast::<HtmlInputElement>().and_then(|input| on_go.emit(input.value()).err()));
        }
    };
    html! {
        <form class="go-to" {onsubmit}>
            <label>{ props.label }
                <input ref={input} name={props.name} type="text" autocomplete="off" autocapitalize="none" enterkeyhint="go"
                    aria-invalid={refusal.is_some().then_some("true")}
                    aria-describedby={refusal.is_some().then(|| id.to_string())} />
            </label>
            <button type="submit">{ props.lang.go() }</button>
            if let Some(refusal) = &*refusal {
                { refusal_message(props.lang, id.to_string(), refusal, true) }
            }
        </form>
    }
}

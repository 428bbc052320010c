//! Draws a button that copies text, and shows that text if the browser refuses.

use super::controls::button;
use crate::platform::files;
use crate::ui::texts::CommonTexts;
use gloo_timers::callback::Timeout;
use locale::Lang;
use yew::prelude::*;

const CONFIRMATION_MS: u32 = 2500;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lang: Lang,
    pub label: &'static str,
    pub text: String,
}

/// Says how the latest attempt to copy has ended.
#[derive(Clone, Copy, PartialEq)]
enum Attempt {
    None,
    Copied,
    Refused,
}

#[function_component]
pub fn CopyButton(Props { lang: t, label, text }: &Props) -> Html {
    let attempt = use_state(|| Attempt::None);
    let copy = {
        let (text, attempt) = (text.clone(), attempt.setter());
        Callback::from(move |()| {
            let attempt = attempt.clone();
            files::copy(&text, move |has_worked| {
                attempt.set(if has_worked { Attempt::Copied } else { Attempt::Refused });
            });
        })
    };
    let reset = attempt.setter();
    use_effect_with(*attempt == Attempt::Copied, |is_copied| {
        let timer = is_copied.then(|| Timeout::new(CONFIRMATION_MS, move || reset.set(Attempt::None)));
        move || drop(timer)
    });
    html! {
        <div class="copy">
            <span aria-live="polite">{ button(if *attempt == Attempt::Copied { t.copied() } else { label }, Some(copy)) }</span>
            if *attempt == Attempt::Refused {
                <p class="refusal" role="alert">{ t.copy_refused() }<code>{ text }</code></p>
            }
        </div>
    }
}

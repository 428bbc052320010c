//! The frame round every result: title, summary, fold and close.

use super::controls::icon_button;
use crate::request::Address;
use crate::ui::texts::Lang;
use yew::prelude::*;

/// A panel's place in the app.
#[derive(Clone, PartialEq)]
pub struct Slot {
    pub id: u32,
    pub lang: Lang,
    pub is_current: bool,
    pub is_folded: bool,
    pub is_from_link: bool,
    pub on_event: Callback<(u32, SlotEvent)>,
}

pub enum SlotEvent {
    Toggle,
    Close,
    Remember(&'static str, Option<String>),
    Open(Address),
}

impl Slot {
    /// Keeps a parameter of the address equal to what the panel shows.
    pub fn remember(&self, name: &'static str, value: Option<String>) {
        self.on_event.emit((self.id, SlotEvent::Remember(name, value)));
    }

    fn on<T: 'static>(&self, event: impl Fn(T) -> SlotEvent + 'static) -> Callback<T> {
        let id = self.id;
        self.on_event.reform(move |input| (id, event(input)))
    }

    /// A callback that runs another address.
    pub fn opens<T: 'static>(&self, address: impl Fn(T) -> Address + 'static) -> Callback<T> {
        self.on(move |input| SlotEvent::Open(address(input)))
    }
}

/// Keeps a number in the address while the panel rests on it. `None` while it is on the move.
#[hook]
pub fn use_remembered(slot: &Slot, name: &'static str, resting_on: Option<Option<u64>>) {
    let slot = slot.clone();
    use_effect_with(resting_on, move |resting_on| {
        resting_on.map_or((), |number| slot.remember(name, number.map(|number| number.to_string())))
    });
}

#[derive(PartialEq, Properties)]
pub struct PanelProps<R: PartialEq> {
    pub slot: Slot,
    pub request: R,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Found,
    /// Proved.
    None,
    Stopped,
    /// No search was tried.
    Unknown,
    Failed,
}

pub struct Summary {
    pub outcome: Outcome,
    pub count: Option<u64>,
    pub text: String,
}

impl Outcome {
    pub fn saying(self, text: impl Into<String>) -> Summary {
        Summary { outcome: self, count: None, text: text.into() }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Found => "found",
            Self::None => "none",
            Self::Stopped => "stopped",
            Self::Unknown => "unknown",
            Self::Failed => "failed",
        }
    }
}

impl Summary {
    pub fn counting(self, count: u64) -> Self {
        Self { count: Some(count), ..self }
    }
}

/// `summary` is `None` while the work goes on; `status` then stands in its place.
pub fn panel(
    slot: &Slot,
    title: String,
    summary: Option<Summary>,
    status: Html,
    body: &dyn Fn() -> Html,
) -> Html {
    let outcome = summary.as_ref().map(|summary| summary.outcome.name());
    let count = summary.as_ref().and_then(|summary| summary.count).map(|count| count.to_string());
    html! {
        <section class={classes!("panel", slot.is_folded.then_some("folded"))} data-panel="">
            <div class="panel-head">
                <h2>
                    <button type="button" aria-expanded={if slot.is_folded { "false" } else { "true" }}
                        onclick={slot.on(|_| SlotEvent::Toggle)}>{ title }</button>
                </h2>
                <div class="panel-state">
                    <p class="summary" role="alert" data-outcome={outcome} data-count={count}>
                        { summary.map(|summary| summary.text).unwrap_or_default() }
                    </p>
                    { status }
                </div>
                { icon_button(slot.lang.close(), super::controls::CROSS, Some(slot.on(|()| SlotEvent::Close))) }
            </div>
            if !slot.is_folded {
                <div class="panel-body">{ body() }</div>
            }
        </section>
    }
}

//! The buttons, scrubber and keys of everything that plays step by step.

use super::controls::{self, group, icon_button};
use crate::platform::{document, find};
use crate::ui::texts::Lang;
use gloo_events::{EventListener, EventListenerOptions};
use std::ops::RangeInclusive;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};
use yew::prelude::*;

#[derive(Clone, Copy)]
pub enum Command {
    PlayOrPause,
    Back,
    Forward,
    ToStart,
    ToEnd,
    Seek(u64),
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lang: Lang,
    pub steps: RangeInclusive<u64>,
    pub step: u64,
    pub is_playing: bool,
    /// Only one player on the page may have the keys.
    pub has_keys: bool,
    /// Whether its Play button gets the focus when it appears.
    pub takes_focus: bool,
    /// Every callback that a player gets must do the same.
    pub on_command: Callback<Command>,
}

/// The keys work wherever the focus is, unless they mean something else there.
fn command_for(event: &KeyboardEvent) -> Option<Command> {
    let is_within = |selector| {
        event.target_unchecked_into::<Element>().closest(selector).is_ok_and(|found| found.is_some())
    };
    if event.alt_key()
        || event.ctrl_key()
        || event.meta_key()
        || is_within("[type=text], select, [role=grid], .speed")
    {
        return None;
    }
    Some(match event.key().as_str() {
        " " if !is_within("button, summary, [type=checkbox]") => Command::PlayOrPause,
        "ArrowLeft" => Command::Back,
        "ArrowRight" => Command::Forward,
        "Home" => Command::ToStart,
        "End" => Command::ToEnd,
        _ => return None,
    })
}

pub fn slider_value(event: InputEvent) -> u64 {
    event.target_unchecked_into::<HtmlInputElement>().value_as_number() as u64
}

#[function_component]
pub fn Player(props: &Props) -> Html {
    let (t, step, steps) = (props.lang, props.step, &props.steps);
    let on_command = props.on_command.clone();
    use_effect_with(props.has_keys, move |has_keys| {
        let listener = has_keys.then(|| {
            EventListener::new_with_options(
                &document(),
                "keydown",
                EventListenerOptions::enable_prevent_default(),
                move |event| {
                    if let Some(command) = command_for(event.unchecked_ref()) {
                        event.prevent_default();
                        on_command.emit(command);
                    }
                },
            )
        });
        move || drop(listener)
    });
    let root = use_node_ref();
    {
        let root = props.takes_focus.then(|| root.clone());
        use_effect_with((), move |()| {
            root.and_then(|root| find::<HtmlElement>(&root.cast()?, ".icon:nth-child(3)")?.focus().ok());
        });
    }
    let button = |label, icon, is_possible: bool, command: Command| {
        icon_button(label, icon, is_possible.then(|| props.on_command.reform(move |()| command)))
    };
    let (has_earlier, has_later) = (step > *steps.start(), step < *steps.end());
    let (label, icon) =
        if props.is_playing { (t.pause(), controls::PAUSE) } else { (t.play(), controls::PLAY) };
    let buttons = vec![
        button(t.to_start(), controls::TO_START, has_earlier, Command::ToStart),
        button(t.step_back(), controls::BACK, has_earlier, Command::Back),
        button(label, icon, true, Command::PlayOrPause),
        button(t.step_forward(), controls::FORWARD, has_later, Command::Forward),
        button(t.to_end(), controls::TO_END, has_later, Command::ToEnd),
    ];
    let scrubber = html! {
        <input type="range" min={steps.start().to_string()} max={steps.end().to_string()} value={step.to_string()}
            aria-label={t.step()} oninput={props.on_command.reform(|event| Command::Seek(slider_value(event)))} />
    };
    html!(<div class="player" ref={root}>{ group("row", buttons) }{ scrubber }</div>)
}

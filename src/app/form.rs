//! Draws the one form that every page has. Yew does not control its fields' values, so no redraw disturbs typing.

use super::focus::{focus_field, focus_size_field, leave_list};
use super::state::FormState;
use crate::pages::framework::descriptor::{Field, FieldContent, FieldKind, Page};
use crate::pages::page_of;
use crate::platform::find;
use crate::request::{Address, HOLES, Refusal};
use crate::ui::components::controls::refusal_message;
use crate::ui::components::keys::{has_modifier, use_keys};
use crate::ui::texts::CommonTexts;
use locale::Lang;
use maths::formats::typed;
use web_sys::{Element, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lang: Lang,
    pub state: FormState,
    pub has_result: bool,
    /// The text that was typed into the size field before the app had started.
    pub typed_early: Option<String>,
    /// Is true if the form was sent before the app had started.
    pub submits_at_once: bool,
    pub on_submit: Callback<Vec<(&'static str, String)>>,
}

fn input(form: &NodeRef, name: &str) -> Option<HtmlInputElement> {
    find(&form.cast::<Element>()?, &format!("[name={name}]"))
}

fn select(form: &NodeRef, name: &str) -> Option<HtmlSelectElement> {
    find(&form.cast::<Element>()?, &format!("select[name={name}]"))
}

/// Returns a square's name as its board shows it. An address names every square by letters, even on a wide board.
fn square_as_shown(t: Lang, page: &Page, preset: &Address, square: &str) -> Option<String> {
    let board = typed::size(preset.get(page.size_parameter())?, u64::MAX).ok()?;
    Some(t.square(board, typed::square(square, board).ok()?))
}

/// Sets the fields to the values in an address. A field that has none there gets its initial value.
fn fill(t: Lang, form: &NodeRef, page: &Page, preset: &Address) {
    for field in page.fields {
        let given = preset.get(field.name);
        match (&field.kind, input(form, field.name)) {
            (FieldKind::Text { initial, content }, Some(input)) => {
                // Among holes, a tour needs no start.
                let is_left_out = *content == FieldContent::Square && preset.get(HOLES).is_some();
                let text = given.unwrap_or(if is_left_out { "" } else { initial });
                let square = if *content == FieldContent::Square {
                    square_as_shown(t, page, preset, text)
                } else {
                    None
                };
                input.set_value(square.as_deref().unwrap_or(text));
            }
            (FieldKind::Switch, Some(input)) => input.set_checked(matches!(given, Some("1" | "true"))),
            (FieldKind::Choice { values, default_index, .. }, _) => {
                let index = values.iter().position(|value| Some(*value) == given).unwrap_or(*default_index);
                select(form, field.name).inspect(|select| select.set_selected_index(index as i32));
            }
            _ => {}
        }
    }
}

/// Leads typing back to the form, since after Start the focus may have gone to the result. A letter or digit goes to
/// the field that the form was sent from. If there is none, a digit begins the next size.
fn resume_typing(event: &KeyboardEvent, sent: Option<&HtmlInputElement>) {
    match (event.key().as_bytes(), sent.filter(|field| field.is_connected())) {
        _ if has_modifier(event) => {}
        ([key], Some(field)) if key.is_ascii_alphanumeric() => focus_field(field),
        ([key], None) if key.is_ascii_digit() => focus_size_field(),
        _ => {}
    }
}

/// Returns the words that say what an empty field means.
fn placeholder(t: Lang, content: FieldContent) -> Option<&'static str> {
    match content {
        FieldContent::Square => Some(t.any_square()),
        FieldContent::Seed => Some(t.todays()),
        FieldContent::Digits | FieldContent::Size | FieldContent::Squares => None,
    }
}

/// Tells whether this field shows the refused text. A drop-down list cannot show a value that it lacks, so the message
/// then has to name the parameter.
fn shows_its_text(field: &Field, refusal: &Refusal) -> bool {
    field.name == refusal.parameter && matches!(field.kind, FieldKind::Text { .. })
}

/// Returns the name and the value of each field. A switch that is off has an empty value.
fn read(form: &NodeRef, fields: &[Field]) -> Vec<(&'static str, String)> {
    let value = |field: &Field| match field.kind {
        FieldKind::Text { .. } => input(form, field.name).map(|input| input.value()),
        FieldKind::Choice { .. } => select(form, field.name).map(|select| select.value()),
        FieldKind::Switch => input(form, field.name).filter(HtmlInputElement::checked).map(|_| "1".into()),
    };
    fields.iter().map(|field| (field.name, value(field).unwrap_or_default())).collect()
}

#[function_component]
pub fn Form(props: &Props) -> Html {
    let t = props.lang;
    let FormState { preset, fill_count, refusal } = &props.state;
    let page = page_of(preset);
    let form = use_node_ref();
    let sent_field = use_mut_ref(|| None::<HtmlInputElement>);
    let submit = {
        let (form, sent_field) = (form.clone(), sent_field.clone());
        props.on_submit.reform(move |()| {
            let field = form.cast().and_then(|form| find::<HtmlInputElement>(&form, "[type=text]:focus"));
            sent_field.replace(field.inspect(focus_field));
            read(&form, page.fields)
        })
    };
    {
        let (form, preset) = (form.clone(), preset.clone());
        use_effect_with(*fill_count, move |_| fill(t, &form, page, &preset));
    }
    {
        let (form, typed) = (form.clone(), props.typed_early.clone());
        let submit = props.submits_at_once.then(|| submit.clone());
        use_effect_with((), move |()| {
            if let Some((size, typed)) = input(&form, page.size_parameter()).zip(typed) {
                size.set_value(&typed);
                let _ = size.focus();
            }
            if let Some(submit) = submit {
                submit.emit(());
            }
        });
    }
    use_keys(Callback::from(move |(event, _)| resume_typing(&event, sent_field.borrow().as_ref())));

    // A switch or a list acts on the result that is showing.
    let onchange = props.has_result.then(|| submit.reform(|_: Event| ()));
    // Not every browser submits on Enter in a list.
    let on_enter = {
        let submit = submit.clone();
        Callback::from(move |event: KeyboardEvent| {
            if event.key() == "Enter" {
                event.prevent_default();
                leave_list();
                submit.emit(());
            }
        })
    };
    let view_field = |Field { name, label, kind }: &Field| {
        let is_refused = refusal.as_ref().is_some_and(|refusal| refusal.parameter == *name);
        match kind {
            FieldKind::Text { content, initial } => html! {
                <label key={*name} class="field">{ label(t) }
                    <input name={*name} type="text" autocomplete="off" autocapitalize="none" spellcheck="false"
                        inputmode={matches!(content, FieldContent::Digits | FieldContent::Seed).then_some("numeric")} enterkeyhint="go"
                        placeholder={placeholder(t, *content).filter(|_| initial.is_empty())}
                        aria-invalid={is_refused.then_some("true")} aria-describedby={is_refused.then_some("refusal")} />
                </label>
            },
            FieldKind::Choice { values, labels, .. } => html! {
                <label key={*name} class="field">{ label(t) }
                    <select name={*name} onkeydown={on_enter.clone()} onchange={onchange.clone()}
                        aria-invalid={is_refused.then_some("true")} aria-describedby={is_refused.then_some("refusal")}>
                        { for values.iter().zip(*labels).map(|(&value, label)| html!(<option {value}>{ label(t) }</option>)) }
                    </select>
                </label>
            },
            FieldKind::Switch => html! {
                <label key={*name} class="switch">
                    <input name={*name} type="checkbox" value="1" onchange={onchange.clone()} />{ label(t) }
                </label>
            },
        }
    };
    let is_shown = |field: &&Field| {
        !matches!(field.kind, FieldKind::Text { content: FieldContent::Squares, .. })
            || preset.get(field.name).is_some()
    };
    html! {
        <form ref={form} class="request" onsubmit={submit.reform(|event: SubmitEvent| event.prevent_default())}>
            <div class="fields">{ for page.fields.iter().filter(is_shown).map(view_field) }</div>
            <button type="submit" class="primary">{ t.start() }</button>
            if let Some(refusal) = refusal {
                { refusal_message(t, "refusal".into(), refusal, page.fields.iter().any(|field| shows_its_text(field, refusal))) }
            }
        </form>
    }
}

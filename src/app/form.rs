//! The one form that every page has. Its fields are not controlled, so that no redraw disturbs typing.

use super::state::FormState;
use crate::pages::descriptor::{Field, FieldKind, Page};
use crate::pages::page_of;
use crate::platform::{find, is_focus_free};
use crate::request::Address;
use crate::ui::parts::controls::{link, refusal_message};
use crate::ui::texts::Lang;
use web_sys::{Element, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lang: Lang,
    pub state: FormState,
    pub has_result: bool,
    /// Typed into the size field before start-up.
    pub typed_early: Option<String>,
    pub submits_at_once: bool,
    pub on_submit: Callback<Vec<(&'static str, String)>>,
}

fn input(form: &NodeRef, name: &str) -> Option<HtmlInputElement> {
    find(&form.cast::<Element>()?, &format!("[name={name}]"))
}

fn select(form: &NodeRef, name: &str) -> Option<HtmlSelectElement> {
    find(&form.cast::<Element>()?, &format!("select[name={name}]"))
}

fn fill(form: &NodeRef, page: &Page, preset: &Address) {
    for field in page.fields {
        let given = preset.get(field.name);
        match (&field.kind, input(form, field.name)) {
            (FieldKind::Text { initial }, Some(input)) => input.set_value(given.unwrap_or(initial)),
            (FieldKind::Switch, Some(input)) => input.set_checked(matches!(given, Some("1" | "true"))),
            (FieldKind::Choice(choices), _) => {
                let index = choices.iter().position(|(value, _)| Some(*value) == given).unwrap_or(0);
                select(form, field.name).inspect(|select| select.set_selected_index(index as i32));
            }
            _ => {}
        }
    }
    if let Some(size) = input(form, page.size_parameter())
        && is_focus_free()
        && !page.has_size(preset)
    {
        // Selected, so that typing replaces the suggestion.
        let _ = size.focus();
        size.select();
    }
}

fn read(form: &NodeRef, fields: &[Field]) -> Vec<(&'static str, String)> {
    let value = |field: &Field| match field.kind {
        FieldKind::Text { .. } => input(form, field.name).map(|input| input.value()),
        FieldKind::Choice(_) => select(form, field.name).map(|select| select.value()),
        FieldKind::Switch => input(form, field.name).filter(HtmlInputElement::checked).map(|_| "1".into()),
    };
    fields.iter().map(|field| (field.name, value(field).unwrap_or_default())).collect()
}

#[function_component]
pub fn Form(props: &Props) -> Html {
    let t = props.lang;
    let FormState { preset, fillings, refusal } = &props.state;
    let page = page_of(preset);
    let form = use_node_ref();
    let submit = {
        let form = form.clone();
        props.on_submit.reform(move |()| read(&form, page.fields))
    };
    {
        let (form, preset) = (form.clone(), preset.clone());
        use_effect_with(*fillings, move |_| fill(&form, page, &preset));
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
    {
        // Without a result, the keyboard has nowhere else to be.
        let form = form.clone();
        use_effect_with(props.has_result, move |&has_result| {
            if let Some(size) = input(&form, page.size_parameter())
                && !has_result
                && is_focus_free()
            {
                let _ = size.focus();
            }
        });
    }

    // A switch acts on the result that is showing.
    let onchange = props.has_result.then(|| submit.reform(|_: Event| ()));
    // Not every browser submits on Enter in a list.
    let on_enter = {
        let submit = submit.clone();
        Callback::from(move |event: KeyboardEvent| {
            if event.key() == "Enter" {
                event.prevent_default();
                submit.emit(());
            }
        })
    };
    let view_field = |Field { name, label, kind }: &Field| {
        let is_refused = refusal.as_ref().is_some_and(|refusal| refusal.parameter == *name);
        match kind {
            FieldKind::Text { .. } => html! {
                <label key={*name} class="field">{ label(t) }
                    <input name={*name} type="text" autocomplete="off" autocapitalize="none" spellcheck="false"
                        inputmode={(*name == "n").then_some("numeric")} enterkeyhint="go"
                        aria-invalid={is_refused.then_some("true")} aria-describedby={is_refused.then_some("refusal")} />
                </label>
            },
            FieldKind::Choice(choices) => html! {
                <label key={*name} class="field">{ label(t) }
                    <select name={*name} onkeydown={on_enter.clone()}>
                        { for choices.iter().map(|&(value, label)| html!(<option {value}>{ label(t) }</option>)) }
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
    let examples = (page.about)(t)
        .examples
        .into_iter()
        .map(|(label, query)| link(&label, format!("#{}?{query}", page.path)));
    html! {
        <form ref={form} class="request" onsubmit={submit.reform(|event: SubmitEvent| event.prevent_default())}>
            <div class="fields">{ for page.fields.iter().map(view_field) }</div>
            <button type="submit" class="primary">{ t.start() }</button>
            if let Some(refusal) = refusal {
                { refusal_message(t, "refusal".into(), refusal, page.fields.iter().any(|field| field.name == refusal.parameter)) }
            }
            <p class="examples">{ t.examples() }{ for examples }</p>
        </form>
    }
}

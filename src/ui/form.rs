//! The one form that every page has. Its fields are not controlled, so that no redraw disturbs typing.

use super::pages;
use super::parts::controls::{link, refusal_message};
use super::texts::Lang;
use crate::platform::{document, find};
use crate::request::{Address, Refusal};
use std::rc::Rc;
use web_sys::{Element, HtmlElement, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

pub struct Field {
    /// The address's parameter.
    pub name: &'static str,
    pub label: &'static str,
    pub kind: Kind,
}

pub enum Kind {
    Text {
        initial: &'static str,
    },
    Switch,
    /// Each value with its label. The first is the default.
    Choice(Vec<(&'static str, &'static str)>),
}

/// What to put into the fields. Each new one overwrites them.
pub struct Preset {
    pub address: Address,
    /// Typed into the size field before start-up.
    pub typed: Option<String>,
}

impl PartialEq for Preset {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lang: Lang,
    pub preset: Rc<Preset>,
    pub refusal: Option<Refusal>,
    pub has_result: bool,
    pub submits_at_once: bool,
    pub on_submit: Callback<Vec<(&'static str, String)>>,
}

fn input(form: &NodeRef, name: &str) -> Option<HtmlInputElement> {
    find(&form.cast::<Element>()?, &format!("[name={name}]"))
}

fn select(form: &NodeRef, name: &str) -> Option<HtmlSelectElement> {
    find(&form.cast::<Element>()?, &format!("select[name={name}]"))
}

fn fill(form: &NodeRef, fields: &[Field], preset: &Preset) {
    for field in fields {
        let given = preset.address.get(field.name);
        match (&field.kind, input(form, field.name)) {
            (Kind::Text { initial }, Some(input)) => input.set_value(given.unwrap_or(initial)),
            (Kind::Switch, Some(input)) => input.set_checked(matches!(given, Some("1" | "true"))),
            (Kind::Choice(choices), _) => {
                let index = choices.iter().position(|(value, _)| Some(*value) == given).unwrap_or(0);
                select(form, field.name).inspect(|select| select.set_selected_index(index as i32));
            }
            _ => {}
        }
    }
    let Some(size) = input(form, preset.address.page.size_parameter()) else { return };
    let is_focus_free = document().active_element().is_none_or(|element| element.tag_name() == "BODY");
    if let Some(typed) = &preset.typed {
        size.set_value(typed);
        let _ = size.focus();
    } else if is_focus_free && !preset.address.has_size() {
        // Selected, so that typing replaces the suggestion.
        let _ = size.focus();
        size.select();
    }
}

fn read(form: &NodeRef, fields: &[Field]) -> Vec<(&'static str, String)> {
    let value = |field: &Field| match field.kind {
        Kind::Text { .. } => input(form, field.name).map(|input| input.value()),
        Kind::Choice(_) => select(form, field.name).map(|select| select.value()),
        Kind::Switch => input(form, field.name).filter(HtmlInputElement::checked).map(|_| "1".into()),
    };
    fields.iter().map(|field| (field.name, value(field).unwrap_or_default())).collect()
}

#[function_component]
pub fn Form(props: &Props) -> Html {
    let (t, page, form) = (props.lang, props.preset.address.page, use_node_ref());
    let about = pages::describe(t, page);
    let fields = Rc::new(about.fields);
    let submit = {
        let (form, fields) = (form.clone(), fields.clone());
        props.on_submit.reform(move |()| read(&form, &fields))
    };
    {
        let (form, fields) = (form.clone(), fields.clone());
        use_effect_with(props.preset.clone(), move |preset| fill(&form, &fields, preset));
    }
    {
        let submit = props.submits_at_once.then(|| submit.clone());
        use_effect_with((), move |()| submit.map_or((), |submit| submit.emit(())));
    }
    {
        // Closing the last panel would leave the keyboard nowhere.
        let form = form.clone();
        use_effect_with(props.has_result, move |&has_result| {
            let is_lost =
                !has_result && document().active_element().is_none_or(|element| element.tag_name() == "BODY");
            if let Some(first) =
                form.cast().filter(|_| is_lost).and_then(|form| find::<HtmlElement>(&form, "input"))
            {
                let _ = first.focus();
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
        let is_refused = props.refusal.as_ref().is_some_and(|refusal| refusal.parameter == *name);
        match kind {
            Kind::Text { .. } => html! {
                <label key={*name} class="field">{ *label }
                    <input name={*name} type="text" autocomplete="off" autocapitalize="none" spellcheck="false"
                        inputmode={(*name == "n").then_some("numeric")} enterkeyhint="go"
                        aria-invalid={is_refused.then_some("true")} aria-describedby={is_refused.then_some("refusal")} />
                </label>
            },
            Kind::Choice(choices) => html! {
                <label key={*name} class="field">{ *label }
                    <select name={*name} onkeydown={on_enter.clone()}>
                        { for choices.iter().map(|&(value, label)| html!(<option {value}>{ label }</option>)) }
                    </select>
                </label>
            },
            Kind::Switch => html! {
                <label key={*name} class="switch">
                    <input name={*name} type="checkbox" value="1" onchange={onchange.clone()} />{ *label }
                </label>
            },
        }
    };
    let examples =
        about.examples.iter().map(|(label, query)| link(label, format!("#{}?{query}", page.path())));
    html! {
        <form ref={form} class="request" onsubmit={submit.reform(|event: SubmitEvent| event.prevent_default())}>
            <div class="fields">{ for fields.iter().map(view_field) }</div>
            <button type="submit" class="primary">{ t.start() }</button>
            if let Some(refusal) = &props.refusal {
                { refusal_message(t, "refusal".into(), refusal, fields.iter().any(|field| field.name == refusal.parameter)) }
            }
            <p class="examples">{ t.examples() }{ for examples }</p>
        </form>
    }
}

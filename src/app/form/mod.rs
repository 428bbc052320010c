//! Fills and reads the one form that every page has. Yew does not control its fields' values, so no redraw disturbs typing.
//!
//! It is a part of the shell, and no component. A component's properties and effects may come after the browser has
//! shown the new page, and filling the fields then would overwrite what was typed meanwhile.

mod view;

use super::focus::{focus_field, focus_size_field};
use super::state::{FormState, State};
use crate::pages::framework::descriptor::{Field, FieldContent, FieldKind, Page};
use crate::pages::page_of;
use crate::platform::find;
use crate::ui::components::keys::{has_modifier, listen_to_keys};
use gloo_events::EventListener;
use locale::Lang;
use maths::formats::typed;
use requests::{Address, HOLES};
use std::cell::{Cell, RefCell};
use std::rc::Rc;
use web_sys::{Element, HtmlInputElement, HtmlSelectElement};
use yew::platform::spawn_local;
use yew::prelude::*;

/// Holds the form's element, and what it remembers between drawings.
pub struct Form {
    node: NodeRef,
    /// The text field that the form was last sent from.
    sent_field: Rc<RefCell<Option<HtmlInputElement>>>,
    /// Is true from the press of a key in a drop-down list until its release.
    is_key_down_in_list: Rc<Cell<bool>>,
    /// The [`FormState::fill_count`] that the fields were last filled for.
    filled: Option<u32>,
    on_submit: Callback<Vec<(&'static str, String)>>,
    on_edit: Callback<()>,
    _keys: EventListener,
}

fn input(form: &NodeRef, name: &str) -> Option<HtmlInputElement> {
    find(&form.cast::<Element>()?, &format!("[name={name}]"))
}

fn select(form: &NodeRef, name: &str) -> Option<HtmlSelectElement> {
    find(&form.cast::<Element>()?, &format!("select[name={name}]"))
}

fn focused_text_field(form: &NodeRef) -> Option<HtmlInputElement> {
    find(&form.cast::<Element>()?, "[type=text]:focus")
}

/// Returns a square's name as its board shows it. An address names every square by letters, even on a wide board.
fn square_as_shown(t: Lang, page: &Page, preset: &Address, square: &str) -> Option<String> {
    let board = typed::size(preset.get(page.size_parameter()?)?, u64::MAX).ok()?;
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
    // A new value ends the selection, and the next key would be added to that value.
    focused_text_field(form).inspect(HtmlInputElement::select);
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

/// Returns the name and the value of each field. A switch that is off has an empty value.
fn read(form: &NodeRef, fields: &[Field]) -> Vec<(&'static str, String)> {
    let value = |field: &Field| match field.kind {
        FieldKind::Text { .. } => input(form, field.name).map(|input| input.value()),
        FieldKind::Choice { .. } => select(form, field.name).map(|select| select.value()),
        FieldKind::Switch => input(form, field.name).filter(HtmlInputElement::checked).map(|_| "1".into()),
    };
    fields.iter().map(|field| (field.name, value(field).unwrap_or_default())).collect()
}

impl Form {
    pub fn new(on_submit: Callback<Vec<(&'static str, String)>>, on_edit: Callback<()>) -> Self {
        let sent_field = Rc::new(RefCell::new(None));
        let sent = sent_field.clone();
        let _keys = listen_to_keys(move |event, _| resume_typing(event, sent.borrow().as_ref()));
        Self {
            node: NodeRef::default(),
            sent_field,
            is_key_down_in_list: Rc::default(),
            filled: None,
            on_submit,
            on_edit,
            _keys,
        }
    }

    /// Fills the fields if the state has new values for them. That happens in a microtask, so after the drawing that
    /// is due, which makes the fields, and before the browser delivers another key.
    pub fn keep_up_with(&mut self, state: &State) {
        let FormState { preset, fill_count, .. } = state.form();
        if self.filled.replace(*fill_count) != Some(*fill_count) {
            let (t, form, preset) = (state.lang(), self.node.clone(), preset.clone());
            spawn_local(async move { fill(t, &form, page_of(&preset), &preset) });
        }
    }

    /// Takes over what was done in the static form before the app had started, once the fields are filled.
    pub fn take_over(&self, page: &'static Page, typed_size: Option<String>, is_submitted: bool) {
        let (form, submit) = (self.node.clone(), self.submit(page));
        spawn_local(async move {
            if let Some((size, typed)) =
                page.size_parameter().and_then(|name| input(&form, name)).zip(typed_size)
            {
                size.set_value(&typed);
                let _ = size.focus();
                // The user goes on typing at the end.
                let _ = size.set_selection_start(Some(typed.len() as u32));
            }
            if is_submitted {
                submit.emit(());
            }
        });
    }

    /// Returns a callback that gives the address in the fields as they stand. If the page refuses that, the form is sent,
    /// so that it shows why.
    pub fn checked_address(&self, page: &'static Page) -> Callback<(), Option<Address>> {
        let (form, submit) = (self.node.clone(), self.submit(page));
        Callback::from(move |()| {
            let fields = read(&form, page.fields).into_iter();
            let checked = page.check(
                &fields.fold(Address::new(page.path), |address, (name, value)| address.with(name, value)),
            );
            checked.inspect_err(|_| submit.emit(())).ok().map(|checked| checked.address)
        })
    }

    /// Returns a callback that sends the values of the page's fields.
    fn submit(&self, page: &'static Page) -> Callback<()> {
        let (form, sent_field) = (self.node.clone(), self.sent_field.clone());
        self.on_submit.reform(move |()| {
            sent_field.replace(focused_text_field(&form).inspect(focus_field));
            read(&form, page.fields)
        })
    }
}

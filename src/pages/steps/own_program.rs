//! Draws the form in which a student gives the knight their own program's moves and start.

use super::links::restart_with;
use super::texts::StepsTexts;
use crate::ui::components::controls::{group, note, refusal_message, switch};
use crate::ui::components::panel::PanelContext;
use crate::ui::components::unchanging::Unchanging;
use crate::ui::texts::CommonTexts;
use locale::Lang;
use maths::knight::{MoveOrder, TourSpec};
use requests::{Address, Refusal, parameters};
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// The order of moves that goes once round the knight, anticlockwise. Many tutorials have it.
const ROUND: &str = "2,1 1,2 -1,2 -2,1 -2,-1 -1,-2 1,-2 2,-1";

pub fn view(panel: &PanelContext, spec: TourSpec, order: MoveOrder) -> Html {
    let t = panel.lang;
    let address = restart_with(panel, "order", None);
    let examples = vec![
        note(t.examples()),
        panel.link(t.round_the_knight(), address.clone().with("order", ROUND)),
        panel.link(t.textbook_order(), address.clone()),
    ];
    html! {
        <details class="own-program help">
            <summary>{ t.use_own_program() }</summary>
            <div class="stack tight">
                { note(&t.how_to_give_moves(&order.jumps().map(|(right, up)| format!("({right},\u{a0}{up})")).join(" "))) }
                <Form lang={t} {spec} {address} open={Unchanging(panel.open_callback(|address| address))} />
                { group("links", examples) }
            </div>
        </details>
    }
}

/// Returns the address of the search that the program runs. Without a start, the present one stays.
fn address_of(
    Props { spec, address, .. }: &Props,
    moves: &str,
    start: &str,
    first_index: i64,
) -> Result<Address, Refusal> {
    let address = address.clone().with("order", parameters::move_order(moves)?);
    if start.trim().is_empty() {
        return Ok(address);
    }
    Ok(address.with("start", parameters::program_start(start, moves, first_index, spec)?))
}

#[derive(Clone, PartialEq, Properties)]
struct Props {
    lang: Lang,
    spec: TourSpec,
    address: Address,
    open: Unchanging<Callback<Address>>,
}

#[function_component]
fn Form(props: &Props) -> Html {
    let t = props.lang;
    let (moves, start) = (use_node_ref(), use_node_ref());
    let (counts_from_one, refusal) = (use_state(|| false), use_state(|| None::<Refusal>));
    let onsubmit = {
        let (props, fields, refusal) = (props.clone(), [moves.clone(), start.clone()], refusal.setter());
        let first_index = i64::from(*counts_from_one);
        move |event: SubmitEvent| {
            event.prevent_default();
            let text = |field: &NodeRef| {
                field.cast().map(|field: HtmlInputElement| field.value()).unwrap_or_default()
            };
            let address = address_of(&props, &text(&fields[0]), &text(&fields[1]), first_index);
            refusal.set(address.map(|address| props.open.0.emit(address)).err());
        }
    };
    let field = |name: &'static str, label: &'static str, placeholder: &'static str, node: NodeRef| {
        let is_refused = refusal.as_ref().is_some_and(|refusal| refusal.parameter == name);
        html! {
            <label class="field">{ label }
                <input ref={node} {name} {placeholder} type="text" autocomplete="off" autocapitalize="none"
                    spellcheck="false" enterkeyhint="go" aria-invalid={is_refused.then_some("true")} />
            </label>
        }
    };
    let set_first_index = counts_from_one.setter();
    html! {
        <form {onsubmit}>
            { field("order", t.order_of_moves(), "dx = [2, 1, …]; dy = [1, 2, …]", moves) }
            { field("program-start", t.start(), "(0, 2)", start) }
            { switch(t.indices_from_one(), *counts_from_one, Callback::from(move |is_on| set_first_index.set(is_on))) }
            <button type="submit">{ t.go() }</button>
            if let Some(refusal) = &*refusal {
                { refusal_message(t, "own-program-refusal".into(), String::new(), refusal) }
            }
        </form>
    }
}

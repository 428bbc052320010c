//! Draws the field in which a student gives the knight their own program's order of moves.

use super::links::restart_with;
use super::texts::StepsTexts;
use crate::request::parameters;
use crate::ui::components::controls::{group, note};
use crate::ui::components::go_to::GoTo;
use crate::ui::components::panel::PanelContext;
use crate::ui::texts::CommonTexts;
use maths::knight::MoveOrder;
use yew::prelude::*;

/// The order of moves that goes once round the knight, anticlockwise. Many tutorials have it.
const ROUND: &str = "2,1 1,2 -1,2 -2,1 -2,-1 -1,-2 1,-2 2,-1";

pub fn view(panel: &PanelContext, order: MoveOrder) -> Html {
    let t = panel.lang;
    let address = restart_with(panel, "order", None);
    let examples = vec![
        note(t.examples()),
        panel.link(t.round_the_knight(), address.clone().with("order", ROUND)),
        panel.link(t.textbook_order(), address.clone()),
    ];
    let open = panel.open_callback(move |order: MoveOrder| address.clone().with("order", order));
    let on_go =
        Callback::from(move |text: String| parameters::move_order(&text).map(|order| open.emit(order)));
    html! {
        <details class="move-order help">
            <summary>{ t.change_order() }</summary>
            <div class="stack tight">
                { note(&t.how_to_give_an_order(&order.to_string())) }
                <GoTo lang={t} name="order" label={t.order_of_moves()} place={None} {on_go} />
                { group("links", examples) }
            </div>
        </details>
    }
}

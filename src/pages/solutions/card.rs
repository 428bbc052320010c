//! One listed solution, small in the grid.

use crate::ui::parts::board::{BoardProps, Cell};
use crate::ui::parts::unchanging::Unchanging;
use crate::ui::texts::Lang;
use maths::board::{Size, Square, Symmetry};
use maths::queens::Placement;
use web_sys::Element;
use yew::prelude::*;

pub fn board(t: Lang, solution: Placement, caption: Html) -> BoardProps {
    let n = solution.columns().len() as u64;
    let cell = move |square: Square| {
        Cell::queen_if(u64::from(solution.columns()[(n - 1 - square.row) as usize]) == square.column)
    };
    BoardProps::new(t, Size::square(n), caption, cell.into())
}

pub fn symmetry_mark(t: Lang, solution: &Placement) -> Html {
    let Some(turn) = solution.own_symmetry() else { return Html::default() };
    let words = if turn == Symmetry::HalfTurn { t.half_turn_symmetric() } else { t.quarter_turn_symmetric() };
    html!(<p class="symmetric">{ words }</p>)
}

#[derive(PartialEq, Properties)]
pub struct CardProps {
    pub lang: Lang,
    pub number: u64,
    pub solution: Placement,
    pub is_singled_out: bool,
    pub on_choose: Unchanging<Callback<u64>>,
}

#[function_component]
pub fn Card(props: &CardProps) -> Html {
    let (t, number, card) = (props.lang, props.number, use_node_ref());
    {
        let card = card.clone();
        use_effect_with(props.is_singled_out, move |&is_singled_out| {
            if let Some(card) = card.cast::<Element>().filter(|_| is_singled_out) {
                card.scroll_into_view_with_bool(false);
            }
        });
    }
    // The button serves the keyboard; its click bubbles up to the card.
    let caption = html!(<button type="button" aria-haspopup="dialog">{ t.position(&number) }</button>);
    html! {
        <div ref={card} class={classes!("card", props.is_singled_out.then_some("singled-out"))}
            onclick={props.on_choose.0.reform(move |_| number)}>
            { BoardProps { position: Some(number), ..board(t, props.solution, caption) }.view() }
            { symmetry_mark(t, &props.solution) }
        </div>
    }
}

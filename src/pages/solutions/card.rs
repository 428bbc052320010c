//! One listed solution, small in the grid.

use crate::platform::screen::Band;
use crate::ui::parts::board::{BoardProps, Cell};
use crate::ui::parts::unchanging::Unchanging;
use crate::ui::texts::Lang;
use maths::board::{Size, Square, Symmetry};
use maths::queens::{Placement, Reached, Scope, Search};
use std::task::Poll;
use web_sys::Element;
use yew::prelude::*;

pub fn board(t: Lang, solution: Placement, caption: Html) -> BoardProps {
    let n = solution.columns().len() as u64;
    let cell = move |square: Square| {
        Cell::queen_if(u64::from(solution.columns()[(n - 1 - square.row) as usize]) == square.column)
    };
    BoardProps::new(t, Size::square(n), caption, cell.into())
}

/// The first solution for eight queens that is wanted.
pub fn sample_board(t: Lang, caption: &str, is_wanted: fn(&Placement) -> bool) -> BoardProps {
    let (mut search, mut budget) = (Search::new(8, Scope::All), u32::MAX);
    while search.advance(&mut budget) == Poll::Ready(Reached::Solution) && !is_wanted(&search.placement()) {}
    board(t, search.placement(), caption.into())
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
    /// As in `Place`.
    pub singled_out: Option<u32>,
    pub on_choose: Unchanging<Callback<u64>>,
}

#[function_component]
pub fn Card(props: &CardProps) -> Html {
    let (t, number, card) = (props.lang, props.number, use_node_ref());
    {
        let card = card.clone();
        use_effect_with(props.singled_out, move |singled_out| {
            if let Some(card) = singled_out.and(card.cast::<Element>()) {
                Band::of(&card).reveal();
            }
        });
    }
    // The button serves the keyboard; its click bubbles up to the card.
    let caption = html!(<button type="button" aria-haspopup="dialog">{ t.position(&number) }</button>);
    html! {
        <div ref={card} class={classes!("card", props.singled_out.map(|_| "singled-out"))}
            onclick={props.on_choose.0.reform(move |_| number)}>
            { BoardProps { position: Some(number), ..board(t, props.solution, caption) }.view() }
            { symmetry_mark(t, &props.solution) }
        </div>
    }
}

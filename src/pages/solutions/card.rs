//! One listed solution, small in the grid.

use super::catalogue::Solution;
use super::texts::numbered_name;
use crate::pages::shared::tour_spec::SpecTexts;
use crate::pages::shared::{givens, tour_spec};
use crate::platform::screen::Band;
use crate::ui::components::board::{BoardProps, Line};
use crate::ui::components::controls::paragraph;
use crate::ui::components::unchanging::Unchanging;
use locale::Lang;
use maths::board::{Size, Square, Symmetry};
use maths::knight::{Cursor, Features, TourSpec, is_closed};
use maths::queens::{Givens, Placement, Reached, Scope, Search};
use std::rc::Rc;
use std::task::Poll;
use web_sys::Element;
use yew::prelude::*;

pub fn board(t: Lang, solution: &Solution, caption: Html) -> BoardProps {
    match solution {
        Solution::Queens(givens, placement) => completed_board(t, **givens, *placement, caption),
        Solution::Tour(spec, tour) => tour_board(t, spec.size, tour.clone(), caption),
    }
}

fn tour_board(t: Lang, size: Size, tour: Rc<[Square]>, caption: Html) -> BoardProps {
    let mut lines = vec![Line("ridden", tour.to_vec())];
    lines.extend(is_closed(&tour).then(|| Line("closing", vec![tour[tour.len() - 1], tour[0]])));
    let cell = move |square| {
        let step = tour.iter().position(|&visited| visited == square).map(|index| index as u64 + 1);
        tour_spec::tour_cell(t, step, tour.len() as u64)
    };
    BoardProps { lines, ..BoardProps::new(t, size, caption, cell.into()) }
}

/// The first tour of 5 × 5.
pub fn sample_tour(t: Lang, caption: &str) -> BoardProps {
    let size = Size::square(5);
    let mut tours = Cursor::new(&TourSpec::new(size));
    while tours.advance(&mut { u32::MAX }).is_pending() {}
    tour_board(t, size, tours.tour().into(), caption.into())
}

pub fn queens_board(t: Lang, solution: Placement, caption: Html) -> BoardProps {
    completed_board(t, Givens::none(solution.columns().len()), solution, caption)
}

fn completed_board(t: Lang, givens: Givens, solution: Placement, caption: Html) -> BoardProps {
    let top_row = givens.n() - 1;
    givens::board(t, givens, caption, move |square| {
        u64::from(solution.columns()[top_row - square.row as usize]) == square.column
    })
}

/// The first solution for eight queens that is wanted.
pub fn sample_board(t: Lang, caption: &str, is_wanted: fn(&Placement) -> bool) -> BoardProps {
    let (mut search, mut budget) = (Search::new(8, Scope::All), u32::MAX);
    while search.advance(&mut budget) == Poll::Ready(Reached::Solution) && !is_wanted(&search.placement()) {}
    queens_board(t, search.placement(), caption.into())
}

/// What is special about a solution, in a few words.
pub fn features(t: Lang, solution: &Solution) -> Html {
    let words: Vec<&str> = match solution {
        Solution::Queens(_, placement) => match placement.own_symmetry() {
            None => Vec::new(),
            Some(Symmetry::HalfTurn) => vec![t.half_turn_symmetric()],
            Some(_) => vec![t.quarter_turn_symmetric()],
        },
        Solution::Tour(spec, tour) => {
            let Features { is_closed, likeness, row_sum, column_sum } = Features::of(spec.size, tour);
            let closed = (is_closed && !spec.asks_for_cycles()).then(|| t.is_closed());
            let magic = row_sum.and(column_sum).map(|_| t.magic());
            [closed, likeness.map(|likeness| t.likeness(likeness)), magic].into_iter().flatten().collect()
        }
    };
    if words.is_empty() { Html::default() } else { paragraph("symmetric", &words.join(", ")) }
}

#[derive(PartialEq, Properties)]
pub struct CardProps {
    pub lang: Lang,
    pub number: u64,
    pub solution: Solution,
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
    let caption = html!(<button type="button" aria-haspopup="dialog">{ numbered_name(t, props.solution.variant(), number) }</button>);
    html! {
        <div ref={card} class={classes!("card", props.singled_out.map(|_| "singled-out"))}
            onclick={props.on_choose.0.reform(move |_| number)}>
            { BoardProps { position: Some(number), ..board(t, &props.solution, caption) }.view() }
            { features(t, &props.solution) }
        </div>
    }
}

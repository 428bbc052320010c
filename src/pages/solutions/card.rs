//! Draws one listed solution as a small card in the grid.

use super::catalogue::Solution;
use super::texts::numbered_name;
use crate::pages::shared::solved_boards::{completed_board, tour_board};
use crate::pages::shared::tour_spec::SpecTexts;
use crate::platform::screen::Band;
use crate::ui::components::board::BoardProps;
use crate::ui::components::controls::paragraph;
use crate::ui::components::unchanging::Unchanging;
use locale::Lang;
use maths::board::Symmetry;
use maths::knight::Features;
use web_sys::Element;
use yew::prelude::*;

pub fn board(t: Lang, solution: &Solution, caption: Html) -> BoardProps {
    match solution {
        Solution::Queens(givens, placement) => completed_board(t, **givens, *placement, caption),
        Solution::Tour(spec, tour) => tour_board(t, spec.size, tour.clone(), caption),
    }
}

/// Draws a few words on what is special about a solution, such as its symmetry.
pub fn features(t: Lang, solution: &Solution) -> Html {
    let words: Vec<&str> = match solution {
        Solution::Queens(_, placement) => match placement.own_symmetry() {
            None => Vec::new(),
            Some(Symmetry::HalfTurn) => vec![t.half_turn_symmetric()],
            Some(_) => vec![t.quarter_turn_symmetric()],
        },
        Solution::Tour(spec, tour) => {
            let Features { is_closed, symmetry, row_sum, column_sum } = Features::of(spec.size, tour);
            let closed = (is_closed && !spec.asks_for_cycles()).then(|| t.is_closed());
            let magic = row_sum.and(column_sum).map(|_| t.magic());
            [closed, symmetry.map(|symmetry| t.symmetry(symmetry)), magic].into_iter().flatten().collect()
        }
    };
    if words.is_empty() { Html::default() } else { paragraph("symmetric", &words.join(", ")) }
}

#[derive(PartialEq, Properties)]
pub struct CardProps {
    pub lang: Lang,
    pub number: u64,
    pub solution: Solution,
    /// A value that is set if the user has asked for this solution by number. Each new value scrolls to the card.
    pub highlight: Option<u32>,
    pub on_choose: Unchanging<Callback<u64>>,
}

#[function_component]
pub fn Card(props: &CardProps) -> Html {
    let (t, number, card) = (props.lang, props.number, use_node_ref());
    {
        let card = card.clone();
        use_effect_with(props.highlight, move |highlight| {
            if let Some(card) = highlight.and(card.cast::<Element>()) {
                Band::of(&card).reveal();
            }
        });
    }
    // The button serves the keyboard; its click bubbles up to the card.
    let caption = html!(<button type="button" aria-haspopup="dialog">{ numbered_name(t, props.solution.variant(), number) }</button>);
    html! {
        <div ref={card} class={classes!("card", props.highlight.map(|_| "singled-out"))}
            onclick={props.on_choose.0.reform(move |_| number)}>
            { BoardProps { position: Some(number), ..board(t, &props.solution, caption) }.view() }
            { features(t, &props.solution) }
        </div>
    }
}

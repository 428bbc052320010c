//! The check of an answer: its form, and the panel that the result gets.

mod answer_board;
mod batch;
mod checking;
mod form;
mod remarks;
mod review;
mod texts;

pub use remarks::{answer_notes, answer_summary, outdated_summary};

use super::request::{self, GameRequest};
use crate::pages::framework::descriptor::{Below, Checked};
use crate::request::Address;
use crate::ui::components::unchanging::Unchanging;
use checker::messages::CheckedAnswer;
use checker::{Answer, Assumptions, Judged, Report};
use maths::game::Fault;
use maths::{Variant, queens};
use yew::{Html, html};

pub fn form(variant: Variant, Below { lang, runtime, current, on_result, on_refusal }: Below) -> Html {
    html! {
        <form::Form key={request::path(variant)} {lang} {variant} current={current.cloned()} runtime={runtime.clone()}
            on_result={Unchanging(on_result.clone())} on_refusal={Unchanging(on_refusal.clone())} />
    }
}

fn is_playable(variant: Variant, answer: &Answer) -> bool {
    let position = &answer.position;
    position.size.long_side() <= variant.max_side()
        && answer.stray_numbers.is_empty()
        && !matches!(answer.fault, Some(Fault::Queens(queens::Fault::Twice(_))))
        && position.pieces.len() as u64 <= position.size.area() + 1
}

/// One answer opens as a game, if a game can hold it. No address holds the other results.
fn panel_for(
    Assumptions { variant, open_board, .. }: Assumptions,
    Report { judged, left_out }: Report,
) -> Checked {
    let bare_address = Address::new(request::path(variant));
    let checked = match judged {
        Judged::One(answer) => CheckedAnswer { variant, answer, left_out, open_board },
        Judged::Several(batch) => {
            return Checked {
                address: bare_address,
                request: Box::new(batch::BatchRequest { variant, batch, left_out }),
            };
        }
    };
    if !is_playable(variant, &checked.answer) {
        return Checked { address: bare_address, request: Box::new(checked) };
    }
    let position = checked.answer.position.clone();
    Checked {
        address: request::address(variant, &position),
        request: Box::new(GameRequest { variant, position, wants_aids: true, checked: Some(checked) }),
    }
}

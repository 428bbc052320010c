//! Checks a user's answer: provides the form, and the panel that the result gets.

mod answer_board;
mod batch;
mod checking;
mod form;
mod panels;
mod remarks;
mod review;
mod texts;

pub use remarks::{answer_notes, answer_summary, outdated_summary};

use super::addresses::game_path;
use crate::pages::framework::descriptor::Below;
use crate::ui::components::unchanging::Unchanging;
use maths::Variant;
use panels::OpenGame;
use yew::{Html, html};

/// Draws the form that checks an answer, for a page to put under its panels.
pub fn form(
    variant: Variant,
    Below { lang, runtime, current, on_result, on_refusal }: Below,
    open_game: OpenGame,
) -> Html {
    html! {
        <form::Form key={game_path(variant)} {lang} {variant} current={current.cloned()} runtime={runtime.clone()}
            on_result={Unchanging(on_result.clone())} on_refusal={Unchanging(on_refusal.clone())}
            open_game={Unchanging(open_game)} />
    }
}

//! One module per page.

mod build;
mod count;
mod play;
mod solutions;
mod steps;
mod tour;

use super::form::{Field, Kind};
use super::parts::panel::Slot;
use super::texts::Lang;
use crate::request::{Address, Page, Request};
use maths::board::Size;
use yew::prelude::*;

/// All that a page shows before it has a result.
pub struct About {
    pub tab: &'static str,
    pub heading: &'static str,
    pub task: &'static str,
    pub fields: Vec<Field>,
    /// A label and a query.
    pub examples: Vec<(String, &'static str)>,
}

fn n_field(t: Lang, initial: &'static str) -> Field {
    Field { name: "n", label: t.board_size(), kind: Kind::Text { initial } }
}

fn board_field(t: Lang, initial: &'static str) -> Field {
    Field { name: "board", label: t.board(), kind: Kind::Text { initial } }
}

fn start_field(t: Lang, initial: &'static str) -> Field {
    Field { name: "start", label: t.start_square(), kind: Kind::Text { initial } }
}

pub fn describe(t: Lang, page: Page) -> About {
    match page {
        Page::Solutions => solutions::about(t),
        Page::Tour => tour::about(t),
        Page::Count => count::about(t),
        Page::Build => build::about(t),
        Page::QueensSteps => steps::about_queens(t),
        Page::KnightSteps => steps::about_knight(t),
        Page::QueensPlay => play::about_queens(t),
        Page::KnightPlay => play::about_knight(t),
    }
}

pub fn result(slot: Slot, request: &Request) -> Html {
    match request.clone() {
        Request::Solutions(request) => html!(<solutions::Solutions {slot} {request} />),
        Request::Count(request) => html!(<count::Count {slot} {request} />),
        Request::Build(request) => build::result(slot, request),
        Request::Steps(request) => html!(<steps::Steps {slot} {request} />),
        Request::Tour(request) => html!(<tour::TourPanel {slot} {request} />),
        Request::Play(request) => html!(<play::Play {slot} {request} />),
        Request::Review(request) => html!(<play::Review {slot} {request} />),
    }
}

/// What follows the panels. `on_result` shows a result that no form has asked for.
pub fn below(
    lang: Lang,
    page: Page,
    current: Option<&Request>,
    on_result: Callback<(Address, Request)>,
) -> Html {
    match (page, page.game()) {
        (Page::Count, _) => html!(<count::Published {lang} has_result={current.is_some()} />),
        (_, Some(puzzle)) => {
            let size =
                if let Some(Request::Play(game)) = current { game.position.size } else { Size::square(8) };
            html!(<play::Check key={page.path()} {lang} {puzzle} {size} {on_result} />)
        }
        _ => Html::default(),
    }
}

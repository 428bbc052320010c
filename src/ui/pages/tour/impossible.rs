//! No tour from here: the board with the starts that do work.

use crate::request::TourRequest;
use crate::ui::parts::board::{BoardProps, Cell, Piece};
use crate::ui::parts::controls::{group, note};
use crate::ui::parts::panel::PanelProps;
use crate::ui::parts::viewer::{EMPTY_COLOUR, Raster, Viewer, is_large};
use crate::ui::texts::{Lang, Say};
use maths::board::{Size, Square};
use maths::knight::{Ending, obstacle};
use yew::prelude::*;

/// Where any start works, a corner does.
fn has_open_tour(size: Size) -> bool {
    obstacle(size, Square::default(), Ending::Open).is_none()
}

pub fn verdict(t: Lang, request: &TourRequest) -> String {
    match request.ending {
        Ending::Closed => t.no_closed_tour().into(),
        Ending::Open if has_open_tour(request.size) => t.no_tour_from(&request.start),
        Ending::Open => t.no_tour().into(),
    }
}

#[function_component]
pub fn Impossible(PanelProps { slot, request }: &PanelProps<TourRequest>) -> Html {
    let (t, &TourRequest { size, start, ending, .. }) = (slot.lang, request);
    let chosen = use_state(|| start);
    // A closed tour would pass through every square, so only open ones can be on offer.
    let works = move |square: Square| obstacle(size, square, Ending::Open).is_none();
    let paint = use_callback((), move |mut raster: Raster, ()| {
        raster.fill(&|square| if works(square) { [120, 180, 160] } else { EMPTY_COLOUR });
        raster
    });
    let cell = move |square: Square| Cell {
        piece: (square == start).then_some(Piece::Knight),
        mark: works(square).then(|| ("offered", t.tour_starts_here())),
        ..Cell::default()
    };
    let on_square =
        has_open_tour(size).then(|| slot.opens(move |square| super::address(size, square, Ending::Open)));
    let advice =
        if ending == Ending::Closed { t.choose_marked_open_start() } else { t.choose_marked_start() };
    let advice = if on_square.is_some() { note(advice) } else { Html::default() };
    let caption = if is_large(size) { t.around(&*chosen) } else { size.say(t) };
    let board =
        BoardProps { on_square, entry: Some(start), ..BoardProps::new(t, size, caption.into(), cell.into()) };
    let picture = match is_large(size) {
        true => Viewer {
            board,
            chosen: *chosen,
            paint,
            on_choose: Callback::from(move |square| chosen.set(square)),
        }
        .view(),
        false => board.view(),
    };
    group("stack", vec![advice, picture])
}

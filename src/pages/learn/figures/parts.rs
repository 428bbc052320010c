//! Shows into how many parts 4 × 4 falls when squares are taken out.

use super::texts::FigureTexts;
use super::{Props, board, layout, setting};
use crate::ui::components::board::{BoardProps, Cell, Line};
use maths::board::{Size, Square};
use maths::knight::TourSpec;
use requests::Address;
use yew::prelude::*;

pub fn without_centre() -> TourSpec {
    let centre = [(1, 1), (1, 2), (2, 1), (2, 2)].map(|(column, row)| Square::new(column, row));
    TourSpec::new(Size::square(4)).with_holes(&centre)
}

#[function_component]
pub fn Parts(&Props { lang: t, .. }: &Props) -> Html {
    let spec = use_state(without_centre);
    let toggle = setting(&spec, |spec, square| {
        let holes: Vec<Square> =
            spec.size.squares().filter(|&other| spec.is_hole(other) != (other == square)).collect();
        spec.clone().with_holes(&holes)
    });
    let parts = spec.components();
    let (count, removed) = (parts.len(), spec.holes().len());
    let cell = move |square| match parts.iter().position(|part| part.contains(&square)) {
        Some(index) => {
            Cell { badge: Some(index as u64 + 1), mark: Some(("counted", t.part())), ..Cell::default() }
        }
        None => Cell { mark: Some(("blocked", t.taken_out())), ..Cell::default() },
    };
    let moves_from = |from: Square| {
        let upwards = spec.neighbours(from).filter(move |to| to.row > from.row);
        upwards.map(move |to| Line("knight-path", vec![from, to]))
    };
    let picture = BoardProps {
        lines: spec.squares().flat_map(moves_from).collect(),
        ..BoardProps::new(t, spec.size, t.parts_count(&count).into(), cell.into())
    };
    let conclusion = if count > removed + 1 { t.too_many_parts() } else { t.parts_prove_nothing() };
    let sentence = format!("{} {conclusion}", t.pieces_of_string(&removed, &(removed + 1)));
    layout(
        t,
        board(picture, Some(toggle)),
        Vec::new(),
        sentence,
        Address::with_query("/knight/tour", "board=4x4"),
    )
}

//! Shows the formula's solution for an n of the reader's choice.

use super::texts::FigureTexts;
use super::{Props, board, layout, setting};
use crate::pages::shared::addresses::FORMULA_PATH;
use crate::pages::shared::strips;
use crate::ui::components::board::{BoardProps, Cell};
use crate::ui::components::controls::slider;
use maths::board::{Size, Square};
use maths::queens::Strips;
use requests::Address;
use yew::prelude::*;

#[function_component]
pub fn Staircases(&Props { lang: t, .. }: &Props) -> Html {
    let n = use_state(|| 10);
    let solution = Strips::for_solution(*n);
    let cell = move |square: Square| match solution.row(square.column) == square.row {
        true => Cell { mark: Some(strips::mark(t, solution.part(square.column))), ..Cell::queen_if(true) },
        false => Cell::default(),
    };
    let picture = BoardProps {
        lines: (0..*n - 1).filter_map(|column| strips::move_from(solution, column)).collect(),
        ..BoardProps::new(t, Size::square(*n), t.n_queens(*n).into(), cell.into())
    };
    let sentence = if solution.is_shifted { t.staircase_is_shifted() } else { t.staircase_is_plain() };
    let controls = vec![slider(&format!("n = {}", *n), 4..=20, *n, setting(&n, |_, n| n))];
    layout(t, board(picture, None), controls, sentence, Address::new(FORMULA_PATH).with("n", *n))
}

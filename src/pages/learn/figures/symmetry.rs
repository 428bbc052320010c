//! Shows the families of the solutions for eight queens, to be rotated and reflected.

use super::texts::FigureTexts;
use super::{Props, board, layout, setting};
use crate::pages::shared::solved_boards::queens_board;
use crate::ui::components::controls::{button, slider};
use maths::board::{CHESSBOARD_SIDE, Symmetry};
use maths::queens::{Scope, solutions};
use requests::Address;
use yew::prelude::*;

#[function_component]
pub fn Families(&Props { lang: t, .. }: &Props) -> Html {
    let lists = use_memo((), |()| {
        [Scope::All, Scope::Fundamental]
            .map(|scope| solutions(CHESSBOARD_SIDE as usize, scope).collect::<Vec<_>>())
    });
    let [all, fundamental] = &*lists;
    let shown = use_state(|| fundamental[0]);
    let images = Symmetry::ALL.map(|symmetry| shown.transformed(symmetry));
    let family =
        fundamental.iter().position(|solution| images.contains(solution)).unwrap_or_default() as u64 + 1;
    let numbered = || all.iter().zip(1u64..);
    let number = numbered().find(|&(solution, _)| *solution == *shown).map_or(0, |(_, number)| number);
    let members: Vec<String> = numbered()
        .filter(|(solution, _)| images.contains(solution))
        .map(|(_, number)| number.to_string())
        .collect();
    let transform = |symmetry| setting(&shown, move |shown, ()| shown.transformed(symmetry));
    let firsts = fundamental.clone();
    let choose = setting(&shown, move |_, family: u64| firsts[family as usize - 1]);
    let controls = vec![
        slider(&t.family_of(&family, &fundamental.len()), 1..=fundamental.len() as u64, family, choose),
        button(t.rotate(), Some(transform(Symmetry::QuarterTurn))),
        button(t.reflect(), Some(transform(Symmetry::ReflectLeftRight))),
    ];
    let picture = queens_board(t, *shown, t.solution_of(&number, &all.len()).into());
    let picture = board(picture, Some(transform(Symmetry::QuarterTurn).reform(drop)));
    let full_page = Address::with_query("/queens/solutions", "n=8&distinct=1");
    layout(t, picture, controls, t.family_members(&members.len(), &members.join(", ")), full_page)
}

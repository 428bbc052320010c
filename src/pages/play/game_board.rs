//! Draws the board to play on, and handles the keys for undo and redo.

use super::playing::Command;
use crate::pages::shared::game::keys::undo_or_redo;
use crate::pages::shared::game::marks::{self, Aids};
use crate::ui::components::board::BoardProps;
use crate::ui::components::keys::use_panel_keys;
use crate::ui::components::unchanging::Unchanging;
use locale::Lang;
use maths::Variant;
use maths::board::{Position, Square};
use yew::prelude::*;

/// Holds what the board shows, as plain values that can be compared. A long search redraws the panel in every
/// frame, and must not redraw the board.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub lang: Lang,
    pub variant: Variant,
    pub position: Position,
    pub hinted: Option<Square>,
    pub aids: Aids,
    pub moves_at_stake: Vec<Square>,
    pub number: Option<u64>,
    pub on_square: Unchanging<Callback<Square>>,
    pub on_command: Unchanging<Callback<Command>>,
}

#[function_component]
pub fn GameBoard(props: &Props) -> Html {
    let &Props { lang: t, variant, ref position, hinted, aids, ref moves_at_stake, number, .. } = props;
    let in_panel = use_panel_keys(
        |event, _| undo_or_redo(event, Command::Undo, Command::Redo),
        props.on_command.0.clone(),
    );

    let size = position.size;
    let cells = marks::cells(t, variant, position, aids, hinted, moves_at_stake);
    let caption = marks::caption(t, variant, position);
    let fault = variant.fault(position).filter(|_| aids >= Aids::Rules);
    let board = BoardProps {
        lines: marks::lines(variant, position, fault),
        entry: hinted.or(position.pieces.last().copied()),
        position: number,
        on_square: Some(props.on_square.0.clone()),
        on_drop: Some(props.on_command.0.reform(|(from, to)| Command::Drag { from, to })),
        ..BoardProps::new(t, size, caption.into(), Callback::from(move |square| cells[size.index_of(square)]))
    };
    html!(<>{ board.view() }<span hidden=true ref={in_panel} /></>)
}

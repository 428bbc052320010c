//! The board to play on, and the keys of a game.

use super::marks;
use super::playing::Command;
use crate::ui::parts::board::{BoardProps, Line};
use crate::ui::parts::keys::use_panel_keys;
use crate::ui::parts::unchanging::Unchanging;
use crate::ui::texts::Lang;
use maths::board::{Position, Square};
use maths::game::Puzzle;
use yew::prelude::*;

/// Plain values: a long search redraws the panel in every frame, and must not redraw the board.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub lang: Lang,
    pub puzzle: Puzzle,
    pub position: Position,
    pub hinted: Option<Square>,
    /// How many of the last moves a second touch would take back.
    pub moves_at_stake: usize,
    pub number: Option<u64>,
    pub on_square: Unchanging<Callback<Square>>,
    pub on_command: Unchanging<Callback<Command>>,
}

fn command_for(event: &KeyboardEvent) -> Option<Command> {
    match event.key().to_ascii_lowercase().as_str() {
        _ if !event.ctrl_key() && !event.meta_key() => None,
        "z" if !event.shift_key() => Some(Command::Undo),
        "z" | "y" => Some(Command::Redo),
        _ => None,
    }
}

#[function_component]
pub fn GameBoard(props: &Props) -> Html {
    let &Props { lang: t, puzzle, ref position, hinted, moves_at_stake, number, .. } = props;
    let in_panel = use_panel_keys(|event, _| command_for(event), props.on_command.0.clone());

    let size = position.size;
    let cells = marks::cells(t, puzzle, position, hinted, moves_at_stake);
    let (count, goal) = (position.pieces.len(), puzzle.goal_of(position));
    let (caption, ride) = match puzzle {
        Puzzle::Queens => (t.queens_placed(&count, &goal), None),
        Puzzle::Knight => (t.squares_visited(&count, &goal), Some(Line("ridden", position.pieces.clone()))),
    };
    let board = BoardProps {
        lines: ride.into_iter().chain(marks::fault_line(puzzle.fault(position))).collect(),
        entry: hinted.or(position.pieces.last().copied()),
        position: number,
        on_square: Some(props.on_square.0.clone()),
        on_drop: Some(props.on_command.0.reform(|(from, to)| Command::Drag { from, to })),
        ..BoardProps::new(t, size, caption.into(), Callback::from(move |square| cells[size.index_of(square)]))
    };
    html!(<>{ board.view() }<span hidden=true ref={in_panel} /></>)
}

//! Draws a puzzle's board: to play on, to print, or with its solution.

use super::hint::Sketch;
use super::solving::Command;
use crate::pages::shared::game::GameTexts;
use crate::pages::shared::game::keys::undo_or_redo;
use crate::pages::shared::game::marks::{self, Aids};
use crate::ui::components::board::{BoardProps, Cell};
use crate::ui::components::keys::use_panel_keys;
use crate::ui::components::unchanging::Unchanging;
use locale::Lang;
use maths::Variant;
use maths::board::{Position, Square};
use maths::game::Fault;
use maths::puzzle::{Hint, Puzzle, Standing};
use std::rc::Rc;
use yew::prelude::*;

/// Holds what the board shows, as plain values that can be compared. The clock redraws the panel, and must not
/// redraw the board.
#[derive(PartialEq, Properties)]
pub struct Props {
    pub lang: Lang,
    pub puzzle: Rc<Puzzle>,
    pub attempt: Position,
    pub hint: Option<Hint>,
    pub moves_at_stake: Vec<Square>,
    pub on_square: Unchanging<Callback<Square>>,
    pub on_command: Unchanging<Callback<Command>>,
}

/// Adds the givens to the cells of a position.
fn add_givens(puzzle: &Puzzle, cells: &mut [Cell]) {
    for (square, cell) in puzzle.size().squares().zip(cells) {
        let Some(step) = puzzle.given_step(square) else { continue };
        cell.is_given = true;
        match puzzle.variant() {
            Variant::Queens => {}
            Variant::Knight => cell.step = Some(step),
        }
    }
}

#[function_component]
pub fn PuzzleBoard(props: &Props) -> Html {
    let Props { puzzle, attempt, hint, moves_at_stake, on_command, .. } = props;
    let in_panel =
        use_panel_keys(|event, _| undo_or_redo(event, Command::Undo, Command::Redo), on_command.0.clone());

    let (t, variant, size, board) = (props.lang, puzzle.variant(), puzzle.size(), puzzle.board(attempt));
    let fault = if let Standing::Faulty(fault) = puzzle.standing(attempt) { Some(fault) } else { None };
    let hinted = hint.as_ref().map(Hint::square);
    let aids = if puzzle.given_after(&board).is_some() { Aids::None } else { Aids::Rules };
    let mut cells = marks::cells(t, variant, &board, aids, hinted, moves_at_stake);
    add_givens(puzzle, &mut cells);
    for (square, cell) in size.squares().zip(&mut cells) {
        cell.is_crossed = attempt.blocked.contains(&square);
        // The knight may not go to a square whose number comes later.
        cell.mark.take_if(|&mut (mark, _)| mark == "offered" && cell.is_given);
    }
    for square in fault.into_iter().flat_map(Fault::squares).filter(|&square| Some(square) != hinted) {
        cells[size.index_of(square)].mark = Some(("clash", t.at_fault()));
    }
    let mut lines = marks::lines(variant, &board, fault);
    if let Some(Hint::Deduced(deduction)) = hint {
        Sketch { lang: t, puzzle, board: &board, cells: &mut cells, lines: &mut lines }.draw(deduction);
    }
    let caption = marks::caption(t, variant, &board).into();
    let board = BoardProps {
        lines,
        entry: hinted.or(board.pieces.last().copied()),
        on_square: Some(props.on_square.0.clone()),
        on_drop: match variant {
            // A swipe from a queen crosses out her line, so queens are not dragged.
            Variant::Queens => None,
            Variant::Knight => Some(on_command.0.reform(|(_, to)| Command::Touch(to))),
        },
        on_cross: Some(on_command.0.reform(Command::Cross)),
        ..BoardProps::new(t, size, caption, Callback::from(move |square| cells[size.index_of(square)]))
    };
    html!(<>{ board.view() }<span hidden=true ref={in_panel} /></>)
}

/// Draws a board for paper: the givens and the pieces of `position`, without any aid.
pub fn plain(t: Lang, puzzle: &Puzzle, position: &Position, caption: String) -> Html {
    let size = puzzle.size();
    let mut cells = marks::cells(t, puzzle.variant(), position, Aids::None, None, &[]);
    add_givens(puzzle, &mut cells);
    for cell in cells.iter_mut().filter(|cell| cell.step.is_some()) {
        (cell.piece, cell.mark) = (None, None);
    }
    BoardProps::new(t, size, caption.into(), Callback::from(move |square| cells[size.index_of(square)]))
        .view()
}

//! Moves the focus over a board by keyboard. The board is one tab stop, which follows the focus.

use super::BoardProps;
use super::grid::{find_square, square_of};
use crate::platform::find;
use crate::ui::components::keys::has_modifier;
use maths::board::{Size, Square};
use web_sys::{Element, Event, KeyboardEvent};
use yew::TargetCast;

/// Returns the direction of an arrow key, as steps right and up.
pub fn arrow(event: &KeyboardEvent) -> Option<(i64, i64)> {
    let arrows =
        [("ArrowLeft", (-1, 0)), ("ArrowRight", (1, 0)), ("ArrowUp", (0, 1)), ("ArrowDown", (0, -1))];
    arrows
        .into_iter()
        .find(|(key, _)| *key == event.key() && !event.alt_key())
        .map(|(_, direction)| direction)
}

/// Returns the square on which an event happened, and its table.
pub fn target(event: &Event, size: Size) -> Option<(Square, Element)> {
    let element: Element = event.target_unchecked_into();
    Some((square_of(&element, size)?, element.closest("table").ok()??))
}

/// Makes this square the one at which Tab enters the board.
pub fn move_tab_stop(table: &Element, square: Square) -> Option<()> {
    let new = find_square(table, square)?;
    if let Some(old) = find::<web_sys::HtmlElement>(table, "[tabindex='0']") {
        old.set_tab_index(-1);
    }
    new.set_tab_index(0);
    Some(())
}

/// Handles a key on a square: chooses the square, crosses it out, or moves the focus.
pub fn on_key(event: &KeyboardEvent, props: &BoardProps) -> Option<()> {
    let (square, table) = target(event, props.size)?;
    let destination = match event.key().as_str() {
        "Enter" | " " => {
            props.on_square.as_ref()?.emit(square);
            None
        }
        "x" | "X" if !has_modifier(event) => {
            props.on_cross.as_ref()?.emit(vec![square]);
            None
        }
        "Home" => Some(Square { column: props.window.columns.start, ..square }),
        "End" => Some(Square { column: props.window.columns.end - 1, ..square }),
        _ => square.moved(arrow(event)?),
    };
    event.prevent_default();
    event.stop_propagation();
    find_square(&table, destination?)?.focus().ok()
}

//! Makes the board of a finished solution or tour.

use super::{givens, tour_spec};
use crate::ui::components::board::{BoardProps, Line};
use locale::Lang;
use maths::board::{Size, Square};
use maths::knight::{Cursor, TourSpec, is_closed};
use maths::queens::{Givens, Placement, Reached, Scope, Search};
use std::rc::Rc;
use std::task::Poll;
use yew::Html;

/// Returns the board of a tour with its numbers and its path, and with the closing move if it is closed.
pub fn tour_board(t: Lang, size: Size, tour: Rc<[Square]>, caption: Html) -> BoardProps {
    let mut lines = vec![Line("knight-path", tour.to_vec())];
    lines.extend(is_closed(&tour).then(|| Line("closing", vec![tour[tour.len() - 1], tour[0]])));
    let cell = move |square| {
        let step = tour.iter().position(|&visited| visited == square).map(|index| index as u64 + 1);
        tour_spec::tour_cell(t, step, tour.len() as u64)
    };
    BoardProps { lines, ..BoardProps::new(t, size, caption, cell.into()) }
}

/// Returns the board of the first tour of 5 × 5, as a page's sample.
pub fn sample_tour(t: Lang, caption: &str) -> BoardProps {
    let size = Size::square(5);
    let mut tours = Cursor::new(&TourSpec::new(size));
    while tours.advance(&mut { u32::MAX }).is_pending() {}
    tour_board(t, size, tours.tour().into(), caption.into())
}

/// Returns the board of a solution without givens.
pub fn queens_board(t: Lang, solution: Placement, caption: Html) -> BoardProps {
    completed_board(t, Givens::none(solution.columns().len()), solution, caption)
}

/// Returns the board of a solution, with its givens marked.
pub fn completed_board(t: Lang, givens: Givens, solution: Placement, caption: Html) -> BoardProps {
    let top_row = givens.n() - 1;
    givens::board(t, givens, caption, move |square| {
        u64::from(solution.columns()[top_row - square.row as usize]) == square.column
    })
}

/// Returns the board of the first solution for eight queens that `is_wanted` accepts, as a page's sample.
pub fn sample_solution(t: Lang, caption: &str, is_wanted: fn(&Placement) -> bool) -> BoardProps {
    let (mut search, mut budget) = (Search::new(8, Scope::All), u32::MAX);
    while search.advance(&mut budget) == Poll::Ready(Reached::Solution) && !is_wanted(&search.placement()) {}
    queens_board(t, search.placement(), caption.into())
}

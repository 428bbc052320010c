//! A checked answer that cannot be played on.

use super::{marks, verdict};
use crate::request::{ReviewRequest, parameters};
use crate::ui::parts::board::{BoardProps, Cell, Window};
use crate::ui::parts::controls::{group, paragraph};
use crate::ui::parts::go_to::GoTo;
use crate::ui::parts::panel::{Outcome, PanelProps, Summary, panel};
use crate::ui::parts::viewer::{QUEEN_COLOUR, Raster, Viewer, is_large, window_round};
use crate::ui::texts::{Lang, Say};
use maths::board::{Size, Square};
use maths::formats::answer::Answer;
use maths::game::{Puzzle, Verdict};
use yew::prelude::*;

fn summary(t: Lang, puzzle: Puzzle, Answer { position, fault, .. }: &Answer) -> Summary {
    let (count, goal) = (position.pieces.len() as u64, puzzle.goal(position.size));
    let verdict = match fault {
        Some(fault) => Verdict::Faulty(*fault),
        None if count == goal => {
            Verdict::Winnable { rest: Vec::new(), ways: (puzzle == Puzzle::Queens).then_some(1) }
        }
        None => {
            return Outcome::Unknown.saying(t.too_large_to_finish(
                &count,
                &goal,
                &Size::square(puzzle.max_side()),
            ));
        }
    };
    verdict::summary(t, puzzle, position, &verdict, None)
}

fn painter(puzzle: Puzzle, answer: &Answer) -> Callback<Raster, Raster> {
    let (size, pieces) = (answer.position.size, &answer.position.pieces);
    // The row of the queen in each column, or the step on each square.
    let mut table = vec![None; puzzle.goal(size) as usize];
    for (step, &square) in (0..).zip(pieces) {
        match puzzle {
            Puzzle::Queens => table[square.column as usize] = Some(square.row as u32),
            Puzzle::Knight => {
                table[size.index_of(square)] =
                    Some(answer.stray_numbers.get(step as usize).map_or(step, |&n| n))
            }
        }
    }
    Callback::from(move |mut raster: Raster| {
        let entry = |index: usize| table[index].map(u64::from);
        match puzzle {
            Puzzle::Queens => raster
                .queens(size, &|column| Some((Square::new(column, entry(column as usize)?), QUEEN_COLOUR))),
            Puzzle::Knight => raster.steps(&|square| entry(size.index_of(square))),
        }
        raster
    })
}

fn cells_in(window: &Window, t: Lang, puzzle: Puzzle, answer: &Answer) -> Callback<Square, Cell> {
    let (window, mut cells) = (window.clone(), vec![Cell::default(); window.squares().count()]);
    let (left, bottom, width) =
        (window.columns.start, window.rows.start, window.columns.end - window.columns.start);
    let index_of = move |square: Square| ((square.row - bottom) * width + square.column - left) as usize;
    let at_fault = answer.fault.map(|fault| fault.squares());
    for (index, &square) in
        answer.position.pieces.iter().enumerate().filter(|(_, square)| window.contains(**square))
    {
        let step = answer.stray_numbers.get(index).map_or(index as u64 + 1, |&number| number.into());
        cells[index_of(square)] = Cell {
            step: (puzzle == Puzzle::Knight).then_some(step),
            mark: at_fault.filter(|squares| squares.contains(&square)).map(|_| ("clash", t.at_fault())),
            ..Cell::queen_if(puzzle == Puzzle::Queens)
        };
    }
    Callback::from(move |square| cells[index_of(square)])
}

#[function_component]
pub fn Review(PanelProps { slot, request }: &PanelProps<ReviewRequest>) -> Html {
    let (t, puzzle, answer, size) =
        (slot.lang, request.puzzle, &*request.answer, request.answer.position.size);
    let chosen = use_state(|| {
        answer
            .fault
            .map(|fault| fault.squares()[1])
            .or(answer.position.pieces.first().copied())
            .unwrap_or_default()
    });
    let paint = use_ref(|| painter(puzzle, answer));
    let body = || {
        let set_chosen = chosen.setter();
        let on_choose = Callback::from(move |square| set_chosen.set(square));
        let (window, caption) = match is_large(size) {
            true => (window_round(size, *chosen), t.around(&*chosen)),
            false => (Window::whole(size), size.say(t)),
        };
        let board = BoardProps {
            lines: marks::fault_line(answer.fault).into_iter().collect(),
            ..BoardProps::new(t, size, caption.into(), cells_in(&window, t, puzzle, answer))
        };
        let mut parts = vec![paragraph("aside", &t.reading(&answer.reading, size))];
        if is_large(size) {
            let choose = on_choose.clone();
            let on_go = move |text: String| {
                parameters::square("square", &text, size).map(|square| choose.emit(square))
            };
            parts.push(html!(<GoTo lang={t} name="square" label={t.go_to_square()} {on_go} />));
            parts.push(Viewer { board, chosen: *chosen, paint: Callback::clone(&paint), on_choose }.view());
        } else {
            parts.push(board.view());
        }
        let layout = match puzzle {
            Puzzle::Queens => "stack",
            Puzzle::Knight if size.area() < 10_000 => "stack numbered",
            Puzzle::Knight => "stack long-numbered",
        };
        group(layout, parts)
    };
    panel(slot, super::title(t, puzzle, size), Some(summary(t, puzzle, answer)), Html::default(), &body)
}

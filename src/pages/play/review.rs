//! A checked answer that cannot be played on.

use super::model::Review;
use super::{marks, verdict};
use crate::pages::model::View;
use crate::request::parameters;
use crate::ui::parts::board::{BoardProps, Cell, Window, room_for_numbers};
use crate::ui::parts::controls::paragraph;
use crate::ui::parts::go_to::GoTo;
use crate::ui::parts::panel::{Body, Outcome, PanelContext, Stage, Summary};
use crate::ui::parts::viewer::{QUEEN_COLOUR, Raster, Viewer, is_large, window_round};
use crate::ui::texts::{Lang, Say};
use maths::board::{Size, Square};
use maths::formats::answer::Answer;
use maths::game::{Puzzle, Verdict};
use std::rc::Rc;
use yew::prelude::*;

impl View for Review {
    fn view(self: Rc<Self>, panel: &PanelContext) -> Html {
        let t = panel.lang;
        let title = t.game_title(self.puzzle, self.answer.position.size);
        panel.frame(title, Some(summary(t, self.puzzle, &self.answer)), Html::default(), &|| {
            body(panel, &self)
        })
    }
}

fn summary(t: Lang, puzzle: Puzzle, Answer { position, fault, .. }: &Answer) -> Summary {
    let (count, goal) = (position.pieces.len() as u64, puzzle.goal(position.size));
    let verdict = match fault {
        Some(fault) => Verdict::Faulty(*fault),
        None if count == goal => {
            let ways = match puzzle {
                Puzzle::Queens => Some(1),
                Puzzle::Knight => None,
            };
            Verdict::Winnable { rest: Vec::new(), ways }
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

fn paint(model: &Review, mut raster: Raster) -> Raster {
    let size = model.answer.position.size;
    let entry = |index: usize| model.look_up[index].map(u64::from);
    match model.puzzle {
        Puzzle::Queens => {
            raster.queens(size, &|column| Some((Square::new(column, entry(column as usize)?), QUEEN_COLOUR)));
        }
        Puzzle::Knight => raster.steps(&|square| entry(size.index_of(square))),
    }
    raster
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
        let mark = at_fault.filter(|squares| squares.contains(&square)).map(|_| ("clash", t.at_fault()));
        cells[index_of(square)] = match puzzle {
            Puzzle::Queens => Cell { mark, ..Cell::queen_if(true) },
            Puzzle::Knight => Cell { mark, step: Some(step), ..Cell::default() },
        };
    }
    Callback::from(move |square| cells[index_of(square)])
}

fn body(panel: &PanelContext, model: &Rc<Review>) -> Body {
    let t = panel.lang;
    let Review { puzzle, answer, .. } = &**model;
    let size = answer.position.size;
    let chosen = model.chosen.get();
    let (window, caption) = match is_large(size) {
        true => (window_round(size, chosen), t.around(&t.square(size, chosen))),
        false => (Window::whole(size), size.say(t)),
    };
    let on_choose = panel.acts(model, |model, square| model.chosen.set(square));
    let board = BoardProps {
        lines: marks::fault_line(answer.fault).into_iter().collect(),
        on_square: Some(on_choose.clone()),
        entry: Some(chosen),
        ..BoardProps::new(t, size, caption.into(), cells_in(&window, t, *puzzle, answer))
    };
    let (picture, controls) = if is_large(size) {
        let choose = on_choose.clone();
        let on_go =
            move |text: String| parameters::square("square", &text, size).map(|square| choose.emit(square));
        let painted = model.clone();
        let paint = Callback::from(move |raster| paint(&painted, raster));
        let viewport = model.viewport.clone();
        let viewer = Viewer { board, chosen, viewport, paint, picture: 0, legend: None, on_choose };
        (viewer.view(), vec![html!(<GoTo lang={t} name="square" label={t.go_to_square()} {on_go} />)])
    } else {
        (board.into(), Vec::new())
    };
    let class = match puzzle {
        Puzzle::Queens => Classes::new(),
        Puzzle::Knight => room_for_numbers(size).into(),
    };
    let notes = vec![paragraph("aside", &t.reading(&answer.reading, size))];
    Body::Stage(Stage { class, picture, controls, notes, ..Stage::default() })
}

//! Shows the board of a checked answer, of any size. It can be looked at, but not played on.

use crate::pages::shared::game::{GameTexts, marks};
use crate::ui::components::board::{BoardProps, Cell, Line, Window, room_for_numbers};
use crate::ui::components::go_to::GoTo;
use crate::ui::components::panel::{PanelContext, Stage};
use crate::ui::components::viewer::{QUEEN_COLOUR, Raster, Viewer, Viewport, is_large, window_round};
use crate::ui::texts::{CommonTexts, ViewerTexts};
use checker::Answer;
use locale::Lang;
use maths::Variant;
use maths::board::{Position, Square};
use maths::game::Fault;
use requests::parameters;
use std::rc::Rc;
use yew::prelude::*;

/// Holds what is needed to show one answer's board, and the place that the user has chosen on a large one.
pub struct AnswerBoard {
    variant: Variant,
    /// The table that the overview is painted from: the row of the queen in each column, or the step on each square.
    look_up: Vec<Option<u32>>,
    /// The square round which a large board is shown.
    chosen: std::cell::Cell<Square>,
    viewport: Viewport,
    /// A number that tells this board from the others that its panel has shown.
    picture: u8,
}

/// Returns a callback that gives the answer's cell for each square of the window.
fn cells_in(window: &Window, t: Lang, variant: Variant, answer: &Answer) -> Callback<Square, Cell> {
    let Position { pieces, blocked, .. } = &answer.position;
    let (window, mut cells) = (window.clone(), vec![Cell::default(); window.squares().count()]);
    let (left, bottom, width) =
        (window.columns.start, window.rows.start, window.columns.end - window.columns.start);
    let index_of = move |square: Square| ((square.row - bottom) * width + square.column - left) as usize;
    let at_fault = answer.fault.map(Fault::squares);
    for &square in blocked.iter().filter(|square| window.contains(**square)) {
        cells[index_of(square)].mark = Some(match variant {
            Variant::Queens => ("blocked", t.blocked()),
            Variant::Knight => Cell::hole_mark(t),
        });
    }
    for (index, &square) in pieces.iter().enumerate().filter(|(_, square)| window.contains(**square)) {
        let step = answer.stray_numbers.get(index).map_or(index as u64 + 1, |&number| number.into());
        let mark = at_fault.filter(|squares| squares.contains(&square)).map(|_| ("clash", t.at_fault()));
        cells[index_of(square)] = match variant {
            Variant::Queens => Cell { mark, ..Cell::queen_if(true) },
            Variant::Knight => Cell { mark, step: Some(step), ..Cell::default() },
        };
    }
    Callback::from(move |square| cells[index_of(square)])
}

impl AnswerBoard {
    pub fn new(variant: Variant, answer: &Answer, picture: u8) -> Rc<Self> {
        let size = answer.position.size;
        let mut look_up = vec![None; variant.goal(size) as usize];
        for (index, &square) in answer.position.pieces.iter().enumerate() {
            match variant {
                Variant::Queens => look_up[square.column as usize] = Some(square.row as u32),
                Variant::Knight => {
                    let step = answer.stray_numbers.get(index).copied().unwrap_or(index as u32);
                    look_up[size.index_of(square)] = Some(step);
                }
            }
        }
        let at_fault = answer.fault.map(|fault| fault.squares()[1]);
        let chosen = at_fault.or(answer.position.pieces.first().copied()).unwrap_or_default().into();
        Rc::new(Self { variant, look_up, chosen, viewport: Viewport::whole(size), picture })
    }

    /// Draws the board as a stage. `answer` must be the one that it was made for, and `number` is the position number
    /// of a solution.
    pub fn stage(
        self: &Rc<Self>,
        panel: &PanelContext,
        answer: &Answer,
        caption: String,
        number: Option<u64>,
    ) -> Stage {
        let (t, size, chosen) = (panel.lang, answer.position.size, self.chosen.get());
        let (window, caption) = match is_large(size) {
            true => (window_round(size, chosen), t.around(&t.square(size, chosen))),
            false => (Window::whole(size), caption),
        };
        let has_path = match self.variant {
            Variant::Queens => false,
            Variant::Knight => answer.stray_numbers.is_empty() && !is_large(size),
        };
        let path = has_path.then(|| Line("knight-path", answer.position.pieces.clone()));
        let board = BoardProps {
            lines: path.into_iter().chain(marks::fault_line(answer.fault)).collect(),
            position: number,
            ..BoardProps::new(t, size, caption.into(), cells_in(&window, t, self.variant, answer))
        };
        let class = match self.variant {
            Variant::Queens => classes!("checked"),
            Variant::Knight => classes!("checked", room_for_numbers(size)),
        };
        if !is_large(size) {
            return Stage { class, picture: board.into(), ..Stage::default() };
        }
        let on_choose = panel.model_callback(self, |board, square| board.chosen.set(square));
        let (choose, painted) = (on_choose.clone(), self.clone());
        let on_go =
            move |text: String| parameters::square("square", &text, size).map(|square| choose.emit(square));
        let paint = Callback::from(move |mut raster: Raster| {
            let entry = |index: usize| painted.look_up[index].map(u64::from);
            match painted.variant {
                Variant::Queens => raster.queens(size, &|column| {
                    Some((Square::new(column, entry(column as usize)?), QUEEN_COLOUR))
                }),
                Variant::Knight => raster.steps(&|square| entry(size.index_of(square))),
            }
            raster
        });
        let viewport = self.viewport.clone();
        let viewer =
            Viewer { board, chosen, viewport, paint, picture: self.picture, legend: None, on_choose };
        let controls = vec![
            html!(<GoTo lang={t} name="square" label={t.go_to_square()} place={chosen.row * size.columns() + chosen.column} {on_go} />),
        ];
        Stage { class, picture: viewer.view(), controls, ..Stage::default() }
    }
}

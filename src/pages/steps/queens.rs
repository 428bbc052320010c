//! One step of the queens' search, on the board and in words.

use super::scene::{CodeLine, Scene, at_first_dead_end};
use crate::ui::parts::board::{BoardProps, Cell, Line};
use crate::ui::texts::Lang;
use maths::board::{Size, Square};
use maths::queens::{Event, Steps, attack};
use maths::timeline::Trace;
use yew::prelude::*;

pub fn sample(t: Lang) -> BoardProps {
    BoardProps { caption: t.steps_sample().into(), ..scene(t, &at_first_dead_end(Steps::new(8))).board }
}

pub fn scene(t: Lang, steps: &Steps) -> Scene {
    let name = |square| t.square(Size::square(steps.n()), square);
    let (queens, status, event) = (steps.queens(), steps.status(), steps.event());
    let threat = match event {
        Event::Attacked(square) => {
            queens.iter().find_map(|&queen| Some((square, queen, attack(queen, square)?)))
        }
        _ => None,
    };
    let (line, sentence) = match (event, threat) {
        (_, Some((square, queen, line))) => {
            let dead_end =
                if status.is_dead_end { t.row_is_dead_end(&(square.row + 1)) } else { String::new() };
            (2, format!("{} {dead_end}", t.is_attacked(&name(square), &name(queen), &t.attack_line(line))))
        }
        (Event::Placed(square), _) if status.is_solution => {
            (4, format!("{} {}", t.queen_placed(&name(square)), t.rows_full()))
        }
        (Event::Placed(square), _) => (3, t.queen_placed(&name(square))),
        (Event::TakenBack(square), _) => (6, t.queen_taken_back(&name(square))),
        _ => (0, t.queens_start().into()),
    };
    let first_empty_row = steps.n() - queens.len() as u64;
    let cell = move |square: Square| {
        let mark = match event {
            Event::Attacked(tried) if tried == square => Some(("rejected", t.being_tried())),
            Event::Placed(tried) if tried == square => Some(("chosen", t.being_tried())),
            Event::TakenBack(left) if left == square => Some(("taken-back", t.just_taken_back())),
            _ if threat.is_some_and(|(_, queen, _)| queen == square) => Some(("clash", t.attacker())),
            _ => (square.row < first_empty_row
                && queens.iter().any(|&queen| attack(queen, square).is_some()))
            .then(|| ("attacked", t.attacked())),
        };
        Cell { mark, ..Cell::queen_if(queens.contains(&square)) }
    };
    let lines = threat.map(|(square, queen, _)| Line("attack", vec![queen, square])).into_iter().collect();
    let board = BoardProps {
        lines,
        ..BoardProps::new(t, Size::square(steps.n()), t.step_number(&status.steps).into(), cell.into())
    };
    let code = t
        .queens_code()
        .split('\n')
        .enumerate()
        .map(|(index, text)| CodeLine { text, is_current: index == line })
        .collect();
    Scene { board, sentence, code, beside_code: Html::default() }
}

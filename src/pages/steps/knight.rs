//! One step of the knight's search, on the board and in words.

use super::request::{METHODS, knight_address};
use super::scene::{CodeLine, Scene, at_first_dead_end};
use crate::ui::parts::board::{BoardProps, Cell, Line, Piece};
use crate::ui::parts::panel::PanelContext;
use crate::ui::texts::Lang;
use maths::board::{Size, Square};
use maths::knight::{Event, Landing, MOVES, Method, Steps};
use maths::timeline::Trace;
use yew::prelude::*;

/// After so many steps without a tour, the textbook search offers the other methods.
const STEPS_BEFORE_ADVICE: u64 = 2_000_000;

pub fn method_name(t: Lang, method: Method) -> &'static str {
    match method {
        Method::Backtracking => t.textbook(),
        Method::Pruned => t.pruned(),
        Method::Warnsdorff => t.warnsdorff(),
    }
}

pub fn advice(panel: &PanelContext, steps: &Steps) -> Html {
    let t = panel.lang;
    if steps.method() != Method::Backtracking
        || steps.status().steps < STEPS_BEFORE_ADVICE
        || steps.status().is_over
    {
        return Html::default();
    }
    let offer = |method: usize| {
        panel.link(method_name(t, METHODS[method]), knight_address(steps.size(), steps.path()[0], method))
    };
    html!(<p class="aside">{ t.textbook_is_slow(&steps.status().steps) }{ " " }{ offer(1) }{ ", " }{ offer(2) }</p>)
}

/// Such as `(+2, −1)`.
fn move_name(index: usize) -> String {
    let signed =
        |distance: i64| format!("{}{}", if distance < 0 { '−' } else { '+' }, distance.unsigned_abs());
    format!("({},\u{a0}{})", signed(MOVES[index].0), signed(MOVES[index].1))
}

fn move_list(t: Lang, steps: &Steps, here: Square) -> Html {
    let item = |index: usize| {
        let (class, text) = match steps.landing(index) {
            (Landing::OffTheBoard, _) => ("barred", t.off_the_board().into()),
            (Landing::Visited(square), _) => ("barred", format!("{square} {}", t.visited())),
            (Landing::Free { square, .. }, false) => ("barred", format!("{square} {}", t.led_nowhere())),
            (Landing::Free { square, ways_on }, true) if steps.method() == Method::Warnsdorff => {
                ("", format!("{square} {}", t.ways_on(&u64::from(ways_on))))
            }
            (Landing::Free { square, .. }, true) => ("", format!("{square} {}", t.free())),
        };
        html!(<li {class} aria-current={(steps.event() == Event::Rejected(index)).then_some("step")}>{ format!("{} {text}", move_name(index)) }</li>)
    };
    html!(<ol class="code moves" aria-label={t.moves_from(&t.square(steps.size(), here))}>{ for (0..MOVES.len()).map(item) }</ol>)
}

/// The line of pseudocode, and the sentence.
fn describe(t: Lang, steps: &Steps, here: Square) -> (usize, String) {
    let name = |square| t.square(steps.size(), square);
    let (line, sentence) = match steps.event() {
        Event::Start => (0, t.knight_start(&name(here))),
        Event::Moved => (6, t.knight_moved(&name(here))),
        Event::TakenBack(square) => (7, t.move_taken_back(&name(square))),
        Event::Rejected(index) => match steps.landing(index).0 {
            Landing::Visited(square) => (5, t.lands_on_visited(&name(square))),
            _ => (5, t.leaves_board(&move_name(index))),
        },
    };
    match steps.hopeless() {
        Some(reason) => (2, format!("{sentence} {} {}", t.cut_here(), t.hopeless(steps.size(), reason))),
        None if steps.status().is_solution => (1, format!("{sentence} {}", t.all_visited())),
        None if steps.status().is_dead_end => (line, format!("{sentence} {}", t.no_move_left())),
        None => (line, sentence),
    }
}

pub fn sample(t: Lang) -> BoardProps {
    let steps = at_first_dead_end(Steps::new(Size::square(5), Square::default(), Method::Backtracking));
    BoardProps { caption: t.steps_sample().into(), ..scene(t, &steps).board }
}

pub fn scene(t: Lang, steps: &Steps) -> Scene {
    let (path, method, event, is_dead_end) =
        (steps.path(), steps.method(), steps.event(), steps.status().is_dead_end);
    let (here, landings) = (path[path.len() - 1], [0, 1, 2, 3, 4, 5, 6, 7].map(|index| steps.landing(index)));
    let mut lines = vec![Line("ridden", path.clone())];
    lines.extend(match event {
        Event::TakenBack(square) => Some(Line("closing", vec![here, square])),
        Event::Rejected(index) => here
            .moved(MOVES[index])
            .filter(|&to| steps.size().contains(to))
            .map(|to| Line("attack", vec![here, to])),
        _ => None,
    });
    let cell = move |square: Square| {
        let step = path.iter().position(|&visited| visited == square).map(|index| index as u64 + 1);
        let ways_on = landings.iter().find_map(|landing| match *landing {
            (Landing::Free { square: target, ways_on }, true) if target == square => Some(u64::from(ways_on)),
            _ => None,
        });
        let mark = match step {
            Some(_) if square == here && is_dead_end => Some(("clash", t.dead_end())),
            Some(_) => Some(("visited", t.visited())),
            None if event == Event::TakenBack(square) => Some(("taken-back", t.just_taken_back())),
            None => ways_on.map(|_| ("offered", t.free())),
        };
        Cell {
            piece: (square == here).then_some(Piece::Knight),
            step,
            mark,
            badge: ways_on.filter(|_| method == Method::Warnsdorff),
        }
    };
    let board = BoardProps {
        lines,
        ..BoardProps::new(t, steps.size(), t.step_number(&steps.status().steps).into(), cell.into())
    };
    let (line, sentence) = describe(t, steps, here);
    // One text holds the lines of all three methods.
    let left_out: &[usize] = match method {
        Method::Backtracking => &[2, 4],
        Method::Pruned => &[4],
        Method::Warnsdorff => &[2, 3, 5],
    };
    let code = t.knight_code().split('\n').enumerate().filter(|(index, _)| !left_out.contains(index));
    Scene {
        board,
        sentence,
        code: code.map(|(index, text)| CodeLine { text, is_current: index == line }).collect(),
        beside_code: move_list(t, steps, here),
    }
}

//! A tour: whole with its ride on a small board, in the viewer on a large one.

use crate::request::{TourRequest, parameters};
use crate::run::export::{Content, Format, MAX_ITEMS, MAX_SVG_STEPS};
use crate::run::ride::Ride;
use crate::ui::parts::board::{BoardProps, Cell, Line, Piece, Window};
use crate::ui::parts::controls::{button, group, note};
use crate::ui::parts::download::download;
use crate::ui::parts::go_to::GoTo;
use crate::ui::parts::panel::{Slot, use_remembered};
use crate::ui::parts::player::{Command, Player};
use crate::ui::parts::use_run::{Run, use_run};
use crate::ui::parts::viewer::{Raster, Viewer, is_large, sorted, window_round};
use crate::ui::texts::Lang;
use maths::board::Square;
use maths::knight::Tour;
use std::rc::Rc;
use yew::prelude::*;

pub struct Shared(pub Rc<Tour>);

impl PartialEq for Shared {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub slot: Slot,
    pub request: TourRequest,
    pub tour: Shared,
}

fn line(class: &'static str, tour: &Tour, steps: std::ops::Range<u64>) -> Line {
    let mut squares = Vec::new();
    tour.walk(steps, |square| squares.push(square));
    Line(class, squares)
}

/// The moves from the squares in a window, joined into runs.
fn lines_through(tour: &Tour, window: &Window) -> Vec<Line> {
    let steps = sorted(&mut window.squares().filter_map(|square| tour.step_at(square)));
    let run = |run: &[u64]| {
        line("ridden", tour, run[0].saturating_sub(1)..(run[run.len() - 1] + 2).min(tour.size().area()))
    };
    steps.chunk_by(|a, b| a + 1 == *b).map(run).collect()
}

fn board(t: Lang, tour: &Rc<Tour>, step: Option<u64>, caption: String) -> BoardProps {
    let (shared, last) = (tour.clone(), tour.size().area());
    let cell = move |square: Square| {
        let number = shared.step_at(square).map(|step| step + 1);
        let mark = match number {
            Some(1) => Some(("start", t.first_square())),
            _ if number == Some(last) => Some(("end", t.last_square())),
            _ => None,
        };
        Cell { piece: (number == step).then_some(Piece::Knight), step: number, mark, ..Cell::default() }
    };
    BoardProps::new(t, tour.size(), caption.into(), cell.into())
}

fn downloads(t: Lang, tour: &Rc<Tour>, title: String) -> Html {
    let (size, shared) = (tour.size(), tour.clone());
    let content = Callback::from(move |format| Content::tour(format, &title, shared.clone()));
    let offer = |(format, limit): (Format, u64)| match size.area() <= limit {
        true => download(t, format, &format!("knight-{size}-{}", tour.square_at(0)), &content),
        false => note(&t.download_limit(&format.extension().to_ascii_uppercase(), &limit)),
    };
    group("row", [(Format::Csv, MAX_ITEMS), (Format::Svg, MAX_SVG_STEPS)].map(offer).into())
}

fn obey(ride: &Run<Ride>, command: Command) {
    let (step, last) = (ride.work().step, ride.work().last);
    let target = match command {
        Command::PlayOrPause => return if ride.is_running() { ride.pause() } else { ride.resume_at_once() },
        Command::Back => step.unwrap_or(last) - 1,
        Command::Forward => step.map_or(1, |step| step + 1),
        Command::ToStart => 1,
        Command::ToEnd => last,
        Command::Seek(step) => step,
    };
    ride.shared.borrow_mut().step = Some(target.clamp(1, last));
    ride.pause();
    ride.redraw();
}

#[function_component]
pub fn Found(Props { slot, request, tour: Shared(tour) }: &Props) -> Html {
    let (t, &TourRequest { size, start, ending, at }) = (slot.lang, request);
    let (last, ride) = (size.area(), use_run(|| Ride::new(at, size.area())));
    let step = ride.work().step;
    let on_command = use_ref(|| {
        let ride = ride.clone();
        Callback::from(move |command| obey(&ride, command))
    });
    let paint = use_ref(|| {
        let tour = tour.clone();
        Callback::from(move |mut raster: Raster| {
            raster.steps(&|square| tour.step_at(square));
            raster
        })
    });
    use_remembered(slot, "at", (!ride.is_running()).then_some(step));

    let here = tour.square_at(step.unwrap_or(1) - 1);
    let (place, title) = (t.step_on(&step.unwrap_or(1), &last, &here), t.board_from(&size, &start));
    let restart = slot.opens(move |square| super::address(size, square, ending));
    if !is_large(size) {
        let ridden = step.unwrap_or(last);
        let mut lines = vec![line("ahead", tour, ridden - 1..last), line("ridden", tour, 0..ridden)];
        lines.extend(tour.is_closed().then(|| Line("closing", vec![tour.square_at(last - 1), start])));
        let board = board(t, tour, step, if step.is_some() { place } else { title.clone() });
        let player = html! {
            <Player lang={t} steps={1..=last} step={ridden} is_playing={ride.is_running()} has_keys={slot.is_current}
                on_command={&*on_command} />
        };
        let hints = note(&[t.tour_legend(), t.choose_any_start(), t.player_keys()].join(" "));
        let board = BoardProps { lines, on_square: Some(restart), entry: Some(start), ..board }.view();
        let layout = if size.columns() > 16 { "stack numbered" } else { "split numbered" };
        return group(layout, vec![board, group("stack", vec![player, hints, downloads(t, tour, title)])]);
    }

    let (seek, shared) = (on_command.reform(Command::Seek), tour.clone());
    let on_choose = seek.reform(move |square| shared.step_at(square).unwrap_or(0) + 1);
    let to_step = move |text: String| parameters::number("at", &text, 1..=last).map(|step| seek.emit(step));
    let choose = on_choose.clone();
    let to_square =
        move |text: String| parameters::square("square", &text, size).map(|square| choose.emit(square));
    let toolbar = vec![
        html!(<GoTo lang={t} name="at" label={t.go_to_step()} on_go={to_step} />),
        html!(<GoTo lang={t} name="square" label={t.go_to_square()} on_go={to_square} />),
        button(&t.start_at(&here), (here != start).then(|| restart.reform(move |()| here))),
    ];
    let board = BoardProps {
        lines: lines_through(tour, &window_round(size, here)),
        ..board(t, tour, step.or(Some(1)), place)
    };
    let viewer = Viewer { board, chosen: here, paint: Callback::clone(&paint), on_choose }.view();
    let legend = html!(<p class="note ramp">{ t.colour_by_step() }</p>);
    let layout = if last < 10_000 { "stack numbered" } else { "stack long-numbered" };
    group(
        layout,
        vec![
            group("toolbar", toolbar),
            viewer,
            group("toolbar", vec![legend, group("push", vec![downloads(t, tour, title)])]),
        ],
    )
}

//! A tour: whole with its player on a small board, in the viewer on a large one.

use super::model::Found;
use super::request::{TourRequest, address};
use crate::pages::model::View;
use crate::request::parameters;
use crate::run::download::{Content, Format, MAX_ITEMS, MAX_SVG_STEPS};
use crate::ui::parts::board::{BoardProps, Cell, Line, Piece, Window};
use crate::ui::parts::controls::{button, group, note};
use crate::ui::parts::download::download;
use crate::ui::parts::go_to::GoTo;
use crate::ui::parts::panel::{Outcome, PanelContext};
use crate::ui::parts::player::{Command, Player};
use crate::ui::parts::viewer::{Raster, Viewer, is_large, sorted, window_round};
use crate::ui::texts::Lang;
use maths::board::Square;
use maths::knight::Tour;
use std::rc::Rc;
use yew::prelude::*;

impl View for Found {
    fn view(self: Rc<Self>, panel: &PanelContext) -> Html {
        let t = panel.lang;
        let TourRequest { size, start, .. } = self.request;
        let text = match size.area() {
            1 => t.one_square_tour().into(),
            squares if self.tour.is_closed() => t.closed_tour_found(&squares, &start),
            squares => t.tour_found(&squares, &start, &self.tour.square_at(squares - 1)),
        };
        let body = || if is_large(size) { in_viewer(panel, &self) } else { whole(panel, &self) };
        panel.frame(t.tour_title(&self.request), Some(Outcome::Found.saying(text)), Html::default(), &body)
    }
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

fn downloads(panel: &PanelContext, model: &Found) -> Html {
    let t = panel.lang;
    let TourRequest { size, start, .. } = model.request;
    let (tour, title) = (model.tour.clone(), t.board_from(&size, &start));
    let content = Callback::from(move |format| Content::tour(format, &title, tour.clone()));
    let offer = |(format, limit): (Format, u64)| match size.area() <= limit {
        true => download(panel, format, &format!("knight-{size}-{start}"), &content),
        false => note(&t.download_limit(&format.name(), &limit)),
    };
    group("row", [(Format::Csv, MAX_ITEMS), (Format::Svg, MAX_SVG_STEPS)].map(offer).into())
}

/// The same request from another square.
fn start_at(panel: &PanelContext, TourRequest { size, ending, .. }: TourRequest) -> Callback<Square> {
    panel.opens(move |square| address(size, square, ending))
}

fn step_caption(t: Lang, tour: &Tour, step: u64) -> String {
    t.step_on(&step, &tour.size().area(), &tour.square_at(step - 1))
}

fn whole(panel: &PanelContext, model: &Rc<Found>) -> Html {
    let t = panel.lang;
    let tour = &model.tour;
    let TourRequest { size, start, .. } = model.request;
    let last = size.area();
    let ridden = model.step().unwrap_or(last);
    let mut lines = vec![line("ahead", tour, ridden - 1..last), line("ridden", tour, 0..ridden)];
    lines.extend(tour.is_closed().then(|| Line("closing", vec![tour.square_at(last - 1), start])));
    let caption = match model.step() {
        Some(step) => step_caption(t, tour, step),
        None => t.board_from(&size, &start),
    };
    let on_square = Some(start_at(panel, model.request));
    let board = BoardProps { lines, on_square, entry: Some(start), ..board(t, tour, model.step(), caption) };
    let player = html! {
        <Player lang={t} steps={1..=last} step={ridden} is_playing={model.playback.is_running()}
            has_keys={panel.is_current} takes_focus=false on_command={panel.acts(model, Found::obey)} />
    };
    let hints = note(&[t.tour_legend(), t.choose_any_start(), t.player_keys()].join(" "));
    let layout = if size.columns() > 16 { "stack numbered" } else { "split numbered" };
    group(layout, vec![board.view(), group("stack", vec![player, hints, downloads(panel, model)])])
}

fn in_viewer(panel: &PanelContext, model: &Rc<Found>) -> Html {
    let t = panel.lang;
    let tour = &model.tour;
    let TourRequest { size, start, .. } = model.request;
    let step = model.step().unwrap_or(1);
    let here = tour.square_at(step - 1);

    let seek = panel.acts(model, |model, step| model.obey(Command::Seek(step)));
    let on_choose = {
        let tour = tour.clone();
        seek.reform(move |square| tour.step_at(square).unwrap_or(0) + 1)
    };
    let choose = on_choose.clone();
    let to_step =
        move |text: String| parameters::number("at", &text, 1..=size.area()).map(|step| seek.emit(step));
    let to_square =
        move |text: String| parameters::square("square", &text, size).map(|square| choose.emit(square));
    let toolbar = vec![
        html!(<GoTo lang={t} name="at" label={t.go_to_step()} on_go={to_step} />),
        html!(<GoTo lang={t} name="square" label={t.go_to_square()} on_go={to_square} />),
        button(
            &t.start_at(&here),
            (here != start).then(|| start_at(panel, model.request).reform(move |()| here)),
        ),
    ];

    let lines = lines_through(tour, &window_round(size, here));
    let board = BoardProps { lines, ..board(t, tour, Some(step), step_caption(t, tour, step)) };
    let tour = tour.clone();
    let paint = Callback::from(move |mut raster: Raster| {
        raster.steps(&|square| tour.step_at(square));
        raster
    });
    let viewer =
        Viewer { board, chosen: here, viewport: model.viewport.clone(), paint, picture: 0, on_choose };
    let legend = html!(<p class="note ramp">{ t.colour_by_step() }</p>);
    let foot = group("toolbar", vec![legend, group("push", vec![downloads(panel, model)])]);
    let layout = if size.area() < 10_000 { "stack numbered" } else { "stack long-numbered" };
    group(layout, vec![group("toolbar", toolbar), viewer.view(), foot])
}

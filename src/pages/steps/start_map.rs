//! Measures how many steps each of the knight's methods needs from each start square, and draws that on boards.

use super::links::restart_with;
use super::texts::StepsTexts;
use crate::pages::shared::stepping::config::SearchConfig;
use crate::pages::shared::stepping::measurement::Measurement;
use crate::pages::shared::stepping::search::Search;
use crate::pages::shared::stepping::texts::SteppingTexts;
use crate::pages::shared::tour_spec;
use crate::run::{Next, Work};
use crate::ui::components::board::{BoardProps, Cell};
use crate::ui::components::controls::{group, heading, note, paragraph};
use crate::ui::components::panel::PanelContext;
use crate::ui::components::unchanging::Unchanging;
use locale::Lang;
use maths::board::Square;
use maths::knight::TourSpec;
use requests::Address;
use std::rc::Rc;
use yew::prelude::*;

/// The most squares that a board may have for its searches to get the higher limit.
const SMALL_BOARD: u64 = 30;
/// The marks for a tour that takes a number of steps with up to 2, 3, 4 or more digits.
const SHADES: [&str; 4] = ["effort-1", "effort-2", "effort-3", "effort-4"];

/// Returns the most plain steps from each square, so that a whole map takes a few seconds at most.
fn step_limit(config: SearchConfig) -> u32 {
    if config.size().area() <= SMALL_BOARD { 7_500_000 } else { 900_000 }
}

/// Says how a search from one square has ended.
// With `Eq`, an `Rc` of these is compared by its address first, which spares each step a pass over the maps.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Tour { steps: u64 },
    NoTour { steps: u64 },
    OverLimit,
}

/// Holds the work of searching from one square after the other, with one method after the other.
pub struct StartMap {
    /// The searches that have not begun, the next one last.
    waiting: Vec<SearchConfig>,
    running: Option<Measurement>,
    endings: Rc<Vec<(&'static str, Square, Ending)>>,
}

impl StartMap {
    /// Prepares the searches on the config's board, or returns `None` for the queens.
    pub fn new(config: SearchConfig) -> Option<Self> {
        let spec = config.spec()?;
        // The last method is the quickest, and so goes first.
        let from_each_start =
            |config: SearchConfig| spec.squares().map(move |start| config.with_start(start));
        let waiting = config.with_each_method().into_iter().flat_map(from_each_start).collect();
        Some(Self { waiting, running: None, endings: Rc::default() })
    }
}

impl Work for StartMap {
    fn slice(&mut self) -> Next {
        let begin = |config| Measurement::new(config, Search::new(config), step_limit(config));
        let Some(mut measurement) = self.running.take().or_else(|| self.waiting.pop().map(begin)) else {
            return Next::Never;
        };
        measurement.advance();
        if !measurement.has_ended() {
            self.running = Some(measurement);
            return Next::Now;
        }
        let (config, status) = (measurement.config, measurement.in_all().status);
        let ending = match (status.is_over, status.solutions) {
            (false, _) => Ending::OverLimit,
            (true, 0) => Ending::NoTour { steps: status.steps },
            (true, _) => Ending::Tour { steps: status.steps },
        };
        Rc::make_mut(&mut self.endings).push((
            config.method_name(),
            config.start_position().pieces[0],
            ending,
        ));
        Next::Now
    }
}

pub fn view(panel: &PanelContext, config: SearchConfig, map: &StartMap) -> Html {
    let address = restart_with(panel, "start", None);
    let open = Unchanging(panel.open_callback(|address| address));
    html!(<Maps lang={panel.lang} {config} endings={map.endings.clone()} {address} {open} />)
}

/// Holds what the maps show, as plain values, so that they are not redrawn with every step of the player.
#[derive(PartialEq, Properties)]
struct Props {
    lang: Lang,
    config: SearchConfig,
    endings: Rc<Vec<(&'static str, Square, Ending)>>,
    address: Address,
    open: Unchanging<Callback<Address>>,
}

fn cell_of(t: Lang, ending: Ending) -> Cell {
    let (mark, badge) = match ending {
        Ending::Tour { steps } => {
            let shade = (steps.max(10).ilog10() as usize - 1).min(SHADES.len() - 1);
            ((SHADES[shade], t.steps_to_a_tour()), Some(steps))
        }
        Ending::NoTour { steps } => (("effort-in-vain", t.steps_to_no_tour()), Some(steps)),
        Ending::OverLimit => (("effort-unknown", t.over_the_limit()), None),
    };
    Cell { mark: Some(mark), badge, is_badge_rounded: true, ..Cell::default() }
}

fn board(t: Lang, spec: &TourSpec, caption: &str, cell: impl Fn(Square) -> Cell + 'static) -> BoardProps {
    BoardProps { is_illustration: true, ..tour_spec::board(t, spec, caption.into(), cell) }
}

#[function_component]
fn Maps(&Props { lang: t, config, ref endings, ref address, ref open }: &Props) -> Html {
    let Some(spec) = config.spec().map(|spec| spec.with_ends(None, None)) else { return Html::default() };
    let methods = config.with_each_method();
    let map = |config: &SearchConfig| {
        let (name, endings) = (config.method_name(), endings.clone());
        let has_gaps =
            endings.iter().any(|&(method, _, ending)| (method, ending) == (name, Ending::OverLimit));
        let cell = move |square| {
            let found = endings.iter().find(|&&(method, start, _)| start == square && method == name);
            found.map(|&(.., ending)| cell_of(t, ending)).unwrap_or_default()
        };
        let (holes, address, open) = (spec.holes().to_vec(), address.clone(), open.0.clone());
        let on_square = move |square| {
            if !holes.contains(&square) {
                open.emit(address.clone().with("start", square).with("method", name));
            }
        };
        let board = board(t, &spec, config.method_label(t), cell);
        let board = BoardProps { on_square: Some(on_square.into()), ..board };
        let limit = u64::from(config.equivalent_steps(step_limit(*config)));
        let remark = if has_gaps { note(&t.map_limit(&limit)) } else { Html::default() };
        html!(<div class="map" data-map={name}>{ board.view() }{ remark }</div>)
    };
    let graph = spec.clone();
    let degree = move |square| Cell {
        mark: Some(("counted", t.onward_moves_from_here())),
        badge: Some(graph.neighbours(square).count() as u64),
        ..Cell::default()
    };
    let degrees = board(t, &spec, t.warnsdorffs_numbers(), degree);
    let degrees = html!(<div class="map" data-map="onward-moves">{ degrees.view() }{ note(t.warnsdorffs_numbers_lesson()) }</div>);
    let is_counting = endings.len() < methods.len() * spec.length() as usize;
    let class = classes!("maps", (spec.size.columns() > 8).then_some("large"));
    let maps = html!(<div {class} aria-busy={is_counting.then_some("true")}>{ for methods.iter().map(map) }{ degrees }</div>);
    group("start-maps stack tight", vec![heading(t.map_heading()), paragraph("", t.map_lesson()), maps])
}

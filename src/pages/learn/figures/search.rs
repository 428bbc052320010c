//! Plays one of the searches of Steps, with its board, its sentence and, if that is small, its tree.

use super::texts::FigureTexts;
use super::{board, layout, setting, use_run};
use crate::pages::shared::stepping::config::{BACKTRACKING, SearchConfig};
use crate::pages::shared::stepping::playback::{self, Playback};
use crate::pages::shared::stepping::{scenes, tree};
use crate::run::Runtime;
use crate::ui::components::controls::choices;
use crate::ui::components::player::Player;
use crate::ui::texts::CommonTexts;
use locale::Lang;
use maths::board::{Size, Square};
use maths::knight::{Holes, Method, MoveOrder};
use maths::queens::Givens;
use maths::stepping::Target;
use requests::Address;
use yew::prelude::*;

const STEPS_PER_SECOND: u64 = 3;
/// The step up to which a search is run ahead, so that the slider has its length. Each search here ends sooner.
const PREFETCH_STEPS: u64 = 100_000;

/// Holds a search on offer, with its label and the step that it first shows.
#[derive(Clone, Copy, PartialEq)]
pub struct Choice(&'static str, SearchConfig, Target);

pub fn queens() -> Vec<Choice> {
    let config = |n| SearchConfig::Queens { givens: Givens::none(n), method: BACKTRACKING, seed: 0 };
    [("n = 4", 4), ("n = 5", 5), ("n = 6", 6)]
        .map(|(label, n)| Choice(label, config(n), Target::DeadEnd(0)))
        .into()
}

fn knight(size: Size, method: Method) -> SearchConfig {
    SearchConfig::Knight {
        size,
        holes: Holes::default(),
        start: Square::default(),
        method,
        order: MoveOrder::TEXTBOOK,
    }
}

/// Returns a search that is short, and yet meets a dead end before its tour.
pub fn knight_backtracking() -> Vec<Choice> {
    vec![Choice(
        "",
        knight(Size::new(4, 3), Method::Backtracking).with_start(Square::new(3, 1)),
        Target::DeadEnd(0),
    )]
}

pub fn warnsdorff() -> Vec<Choice> {
    vec![Choice("", knight(Size::square(8), Method::Warnsdorff), Target::Step(0))]
}

fn address_of(config: SearchConfig, step: u64) -> Address {
    let mut address = config.address();
    address.set_flag("tree", config.has_small_tree());
    address.with("step", step)
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lang: Lang,
    pub runtime: Runtime,
    pub choices: Vec<Choice>,
}

#[function_component]
pub fn Watched(Props { lang, runtime, choices: offered }: &Props) -> Html {
    let (t, chosen, start) = (*lang, use_state(|| 0), use_state(|| None));
    let Choice(_, config, target) = offered[*chosen];
    // A start that the reader has chosen is shown from the beginning.
    let (config, target) =
        start.map_or((config, target), |start| (config.with_start(start), Target::Step(0)));
    let playback = use_run(runtime, config, || Playback::new(runtime.clock.clone(), config, target));
    let _prefetch = use_run(runtime, config, || playback.work().fork(Target::Step(PREFETCH_STEPS)));
    let on_command = {
        let playback = playback.clone();
        Callback::from(move |command| playback::apply(&playback, command, STEPS_PER_SECOND))
    };
    let seek = {
        let playback = playback.clone();
        Callback::from(move |target| playback::seek(&playback, target))
    };
    let work = playback.work();
    let (now, step) = (work.timeline.now(), work.status().steps);
    let scene = scenes::scene(t, now.search());
    let on_square = config.spec().map(|_| setting(&start, |_, square| Some(square)));
    let picture = html!(<>{ board(scene.board, on_square) }{ config.has_small_tree().then(|| tree::view(t, config.into(), now, seek)) }</>);
    let labels: Vec<_> = offered.iter().map(|choice| choice.0).collect();
    let sizes = (labels.len() > 1)
        .then(|| choices(t.board_size(), &labels, *chosen, &setting(&chosen, |_, index| index)));
    let is_playing = work.is_playing() && playback.is_running();
    let player = html! {
        <Player lang={t} steps={0..=work.last_known_step()} {step} marks={work.timeline.solution_marks()}
            {is_playing} {on_command} />
    };
    let status = work.status();
    let sentence = if status.is_over && !status.is_solution() {
        t.search_is_over(&status.solutions)
    } else {
        scene.sentence
    };
    // A screen reader could not keep up with a playing search.
    let sentence = html!(<span aria-hidden={is_playing.then_some("true")}>{ sentence }</span>);
    layout(t, picture, vec![player, sizes.unwrap_or_default()], sentence, address_of(config, step))
}

//! The panel of a search: the board beside the player, a sentence, the pseudocode and the counters.

use super::model::{SPEEDS, Steps};
use super::playback::Search;
use super::request::Subject;
use super::scene::{CodeLine, Scene};
use super::{growth_chart, knight, queens};
use crate::pages::model::View;
use crate::run::download::{Content, Format};
use crate::ui::parts::controls::{button, figure, group, paragraph};
use crate::ui::parts::download::download;
use crate::ui::parts::keys::keys_note;
use crate::ui::parts::panel::{Body, Outcome, PanelContext, Stage, Summary};
use crate::ui::parts::player::{Player, slider_value};
use crate::ui::texts::{Lang, Say};
use maths::timeline::{Status, Target};
use std::rc::Rc;
use yew::prelude::*;

impl View for Steps {
    fn view(self: Rc<Self>, panel: &PanelContext) -> Html {
        let t = panel.lang;
        let summary = self.is_resting().then(|| summary(t, self.subject, self.status()));
        panel.frame(title(t, self.subject), summary, Html::default(), &|| body(panel, &self))
    }
}

fn title(t: Lang, subject: Subject) -> String {
    match subject {
        Subject::Queens { n } => t.n_queens(n as u64),
        Subject::Knight { size, start, method } => {
            format!("{}, {}", t.board_and_start(size, start), knight::method_name(t, method))
        }
    }
}

fn summary(t: Lang, subject: Subject, status: Status) -> Summary {
    let Status { steps, solutions, .. } = status;
    match subject {
        Subject::Queens { .. } if status.is_solution => {
            Outcome::Found.saying(t.solution_at(&solutions, &steps))
        }
        Subject::Knight { .. } if status.is_solution => Outcome::Found.saying(t.tour_at(&steps)),
        _ if !status.is_over => Outcome::Stopped.saying(t.resting_at(&steps)),
        Subject::Queens { n } if solutions == 0 => Outcome::None.saying(t.no_queens(n as u64)).counting(0),
        Subject::Queens { .. } => Outcome::Found.saying(t.search_ended(&solutions)).counting(solutions),
        Subject::Knight { .. } => Outcome::None.saying(t.search_ended_without_tour()),
    }
}

fn body(panel: &PanelContext, model: &Rc<Steps>) -> Body {
    let t = panel.lang;
    let (Scene { board, sentence, code, beside_code }, advice) = match model.playback.work().timeline.now() {
        Search::Queens(steps) => (queens::scene(t, steps), Html::default()),
        Search::Knight(steps) => (knight::scene(t, steps), knight::advice(panel, steps)),
    };
    let chart = model.growth.as_ref().map(|growth| growth_chart::view(t, &growth.work()));
    Body::Stage(Stage {
        picture: board.into(),
        controls: vec![player(panel, model), paragraph("sentence", &sentence)],
        notes: vec![
            group("pace", vec![jumps(panel, model), speed_slider(panel, model)]),
            advice,
            group("code-and-moves", vec![pseudocode(t, &code), beside_code]),
            group("counters-and-keys", vec![counters(t, model.status()), keys_note(t.player_keys())]),
        ],
        downloads: vec![svg(panel, model)],
        below: chart.unwrap_or_default(),
        ..Stage::default()
    })
}

fn svg(panel: &PanelContext, model: &Rc<Steps>) -> Html {
    let t = panel.lang;
    let step = model.status().steps;
    let shown = model.clone();
    let content = Callback::from(move |_| {
        let title = format!("{}: {}", title(t, shown.subject), t.step_number(&shown.status().steps));
        let (puzzle, position) = shown.playback.work().timeline.now().position();
        Content::position(&title, puzzle, &position)
    });
    download(panel, Format::Svg, &format!("{}-step-{step}", model.subject.file_stem()), &content)
}

fn player(panel: &PanelContext, model: &Rc<Steps>) -> Html {
    html! {
        <Player lang={panel.lang} steps={0..=model.last_known_step()} step={model.status().steps}
            is_playing={model.playback.is_running()} has_keys={panel.is_current}
            on_command={panel.acts(model, Steps::obey)} />
    }
}

fn speed_slider(panel: &PanelContext, model: &Rc<Steps>) -> Html {
    let index = model.speed_index();
    let model = model.clone();
    let oninput = move |event| model.set_speed(slider_value(event) as usize);
    html! {
        <label class="speed">{ panel.lang.speed(&SPEEDS[index]) }
            <input type="range" max={(SPEEDS.len() - 1).to_string()} value={index.to_string()} {oninput} />
        </label>
    }
}

fn jumps(panel: &PanelContext, model: &Rc<Steps>) -> Html {
    let t = panel.lang;
    let jump = |label, first_from: fn(u64) -> Target| {
        let seek = panel.acts(model, move |model, ()| model.seek_next(first_from));
        button(label, (!model.status().is_over).then_some(seek))
    };
    group("row", vec![jump(t.next_solution(), Target::Solution), jump(t.next_dead_end(), Target::DeadEnd)])
}

fn pseudocode(t: Lang, code: &[CodeLine]) -> Html {
    let line =
        |line: &CodeLine| html!(<li aria-current={line.is_current.then_some("step")}>{ line.text }</li>);
    html!(<ol class="code" aria-label={t.pseudocode()}>{ for code.iter().map(line) }</ol>)
}

fn counters(t: Lang, status: Status) -> Html {
    let counter = |label, name, value: u64| figure(label, Some((name, value)), value.say(t));
    group(
        "figures",
        vec![
            counter(t.squares_tried(), "tried", status.tried),
            counter(t.pieces_placed(), "placed", status.placed),
            counter(t.taken_back(), "taken-back", status.steps - status.tried),
        ],
    )
}

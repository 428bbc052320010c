//! Both searches, one step at a time, in one player.

mod growth;
mod knight;
mod queens;

pub use knight::about as about_knight;
pub use queens::about as about_queens;

use crate::platform::find;
use crate::request::{StepsRequest, Subject};
use crate::run::playback::{Playback, Search};
use crate::ui::parts::board::BoardProps;
use crate::ui::parts::controls::{button, figure, group, note, paragraph};
use crate::ui::parts::panel::{Outcome, PanelProps, Summary, panel, use_remembered};
use crate::ui::parts::player::{Command, Player, slider_value};
use crate::ui::parts::use_run::{Run, use_run, use_while_current};
use crate::ui::texts::{Lang, Say};
use maths::timeline::{Status, Target};
use web_sys::HtmlElement;
use yew::prelude::*;

const SPEEDS: [u64; 11] = [1, 2, 4, 10, 30, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
/// How far the search is run ahead, to give the scrubber its length.
const SCOUTED_STEPS: u64 = 2_000_000;

/// What a puzzle shows of one step.
struct Scene {
    board: BoardProps,
    sentence: String,
    /// Each line of pseudocode, and whether this step is it.
    code: Vec<(&'static str, bool)>,
    beside_code: Html,
}

fn start(subject: Subject) -> Search {
    match subject {
        Subject::Queens(n) => Search::Queens(Box::new(maths::queens::Steps::new(n))),
        Subject::Knight(size, start, method) => {
            Search::Knight(maths::knight::Steps::new(size, start, method))
        }
    }
}

fn summary(t: Lang, subject: Subject, status: Status) -> Summary {
    let Status { steps, solutions, .. } = status;
    match subject {
        Subject::Queens(_) if status.is_solution => Outcome::Found.saying(t.solution_at(&solutions, &steps)),
        Subject::Knight(..) if status.is_solution => Outcome::Found.saying(t.tour_at(&steps)),
        _ if !status.is_over => Outcome::Stopped.saying(t.resting_at(&steps)),
        Subject::Queens(n) if solutions == 0 => Outcome::None.saying(t.no_queens(n as u64)).counting(0),
        Subject::Queens(_) => Outcome::Found.saying(t.search_ended(&solutions)).counting(solutions),
        Subject::Knight(..) => Outcome::None.saying(t.search_ended_without_tour()),
    }
}

fn obey(playback: &Run<Playback>, command: Command, speed: u64) {
    let (mut work, was_running) = (playback.shared.borrow_mut(), playback.is_running());
    let steps = work.status().steps;
    match command {
        Command::PlayOrPause if was_running => work.seek(Target::Step(steps)),
        Command::PlayOrPause => work.play(speed as f64),
        Command::Back => work.seek(Target::Step(steps.saturating_sub(1))),
        Command::Forward => work.seek(Target::Step(steps + 1)),
        Command::ToStart => work.seek(Target::Step(0)),
        Command::ToEnd => work.seek(Target::END),
        Command::Seek(step) => work.seek(Target::Step(step)),
    }
    drop(work);
    playback.resume_at_once();
}

fn counters(t: Lang, status: Status) -> Html {
    let counter = |label, name, value: u64| figure(label, Some((name, value)), value.say(t));
    let taken_back = counter(t.taken_back(), "taken-back", status.steps - status.tried);
    group(
        "figures",
        vec![
            counter(t.squares_tried(), "tried", status.tried),
            counter(t.pieces_placed(), "placed", status.placed),
            taken_back,
        ],
    )
}

fn pseudocode(t: Lang, code: &[(&'static str, bool)]) -> Html {
    let line = |&(text, is_current): &(&'static str, bool)| html!(<li aria-current={is_current.then_some("step")}>{ text }</li>);
    html!(<ol class="code" aria-label={t.pseudocode()}>{ for code.iter().map(line) }</ol>)
}

#[function_component]
pub fn Steps(PanelProps { slot, request }: &PanelProps<StepsRequest>) -> Html {
    let (t, subject, root) = (slot.lang, request.subject, use_node_ref());
    let playback = use_run(|| Playback::new(start(subject), request.target));
    let scout = use_run(|| Playback::new(start(subject), Target::Step(SCOUTED_STEPS)));
    let speed = use_state(|| 2);
    use_while_current(&playback, slot.is_current);
    use_while_current(&scout, slot.is_current);
    let on_command = use_callback(SPEEDS[*speed], {
        let playback = playback.clone();
        move |command, &speed| obey(&playback, command, speed)
    });
    {
        // After Start the keys belong to the player, not to the form.
        let root = (!slot.is_from_link).then(|| root.clone());
        use_effect_with((), move |()| {
            root.and_then(|root| {
                find::<HtmlElement>(&root.cast()?, ".player .icon:nth-child(3)")?.focus().ok()
            });
        });
    }
    let (status, is_resting) = (playback.work().status(), playback.has_ended());
    use_remembered(slot, "step", is_resting.then_some((status.steps > 0).then_some(status.steps)));

    let body = || {
        let work = playback.work();
        let (Scene { board, sentence, code, beside_code }, advice) = match work.timeline.now() {
            Search::Queens(steps) => (queens::scene(t, steps), Html::default()),
            Search::Knight(steps) => (knight::scene(t, steps), knight::advice(t, steps)),
        };
        let last = scout
            .work()
            .status()
            .steps
            .max(work.timeline.furthest())
            .max(status.steps + u64::from(!status.is_over));
        let jump = |label, target: fn(u64) -> Target| {
            button(
                label,
                (!status.is_over)
                    .then(|| playback.on(move |work, ()| work.seek(target(work.status().steps + 1)))),
            )
        };
        let (set_speed, shared) = (speed.setter(), playback.shared.clone());
        let oninput = move |event| {
            let index = slider_value(event) as usize;
            shared.borrow_mut().pace.iter_mut().for_each(|pace| pace.steps_per_second = SPEEDS[index] as f64);
            set_speed.set(index);
        };
        let controls = html! {
            <div class="stack tight" ref={&root}>
                <Player lang={t} steps={0..=last} step={status.steps} is_playing={playback.is_running()}
                    has_keys={slot.is_current} on_command={&on_command} />
                <label class="speed">{ t.speed(&SPEEDS[*speed]) }
                    <input type="range" max={(SPEEDS.len() - 1).to_string()} value={speed.to_string()} {oninput} />
                </label>
                { group("row", vec![jump(t.next_solution(), Target::Solution), jump(t.next_dead_end(), Target::DeadEnd)]) }
            </div>
        };
        let details = group("code-and-moves", vec![pseudocode(t, &code), beside_code]);
        let beside = vec![
            controls,
            paragraph("sentence", &sentence),
            advice,
            details,
            counters(t, status),
            note(t.player_keys()),
        ];
        let chart = match subject {
            Subject::Queens(n) => {
                html!(<growth::GrowthChart lang={t} largest_n={n.max(12)} is_current={slot.is_current} />)
            }
            Subject::Knight(..) => Html::default(),
        };
        group("stack", vec![group("split steps", vec![board.view(), group("stack", beside)]), chart])
    };
    let title = match subject {
        Subject::Queens(n) => t.n_queens(n as u64),
        Subject::Knight(size, start, method) => {
            format!("{}, {}", t.board_from(&size, &start), knight::method_name(t, method))
        }
    };
    panel(slot, title, is_resting.then(|| summary(t, subject, status)), Html::default(), &body)
}

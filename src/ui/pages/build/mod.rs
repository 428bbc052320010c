//! One queens solution for any n.

mod explanation;
mod picture;

use super::{About, n_field};
use crate::request::{Address, BuildRequest, Page, parameters};
use crate::run::State;
use crate::run::building::{Building, MAX_VERIFIED, Rows};
use crate::run::export::{Content, Format, MAX_ITEMS};
use crate::ui::parts::controls::{button, figure, group, note, run_status};
use crate::ui::parts::download::download;
use crate::ui::parts::go_to::GoTo;
use crate::ui::parts::panel::{Outcome, PanelProps, Slot, Summary, panel, use_remembered};
use crate::ui::parts::use_run::{use_run, use_while_current};
use crate::ui::parts::viewer::is_large;
use crate::ui::texts::{Lang, Say};
use maths::board::Size;
use maths::queens::{MAX_LISTED, MAX_RANDOM, Strips};
use yew::prelude::*;

pub fn about(t: Lang) -> About {
    About {
        tab: t.build_tab(),
        heading: t.build_heading(),
        task: t.build_task(),
        fields: vec![n_field(t, "12")],
        examples: vec![
            (t.n_queens(15), "n=15"),
            ("10¹⁵".into(), "n=1000000000000000"),
            (t.random_example(&1_000_000u64), "n=1000000&seed=1"),
        ],
    }
}

pub fn address(n: u64) -> Address {
    Address::new(Page::Build).with("n", n)
}

pub fn result(slot: Slot, request: BuildRequest) -> Html {
    match request.n {
        n @ (2 | 3) => panel(
            &slot,
            slot.lang.n_queens(n),
            Some(Outcome::None.saying(slot.lang.no_queens(n))),
            Html::default(),
            &Html::default,
        ),
        _ => html!(<Build {slot} {request} />),
    }
}

fn summary(t: Lang, request: &BuildRequest, state: State, building: &Building) -> Option<Summary> {
    Some(match state {
        State::Running | State::Paused => return None,
        State::Stopped => Outcome::Stopped.saying(t.building_stopped()),
        State::Finished if request.n > MAX_VERIFIED => {
            Outcome::Found.saying(t.built_by_formula(&MAX_VERIFIED))
        }
        State::Finished if building.verified < request.n => {
            Outcome::Failed.saying(t.verification_failed(&building.rows.as_ref()?.queen(building.verified)))
        }
        State::Finished if request.seed.is_some() => Outcome::Found.saying(t.random_and_verified()),
        State::Finished => Outcome::Found.saying(t.built_and_verified()),
    })
}

fn actions(slot: &Slot, &BuildRequest { n, seed, .. }: &BuildRequest, title: &str, rows: &Rows) -> Html {
    let t = slot.lang;
    let mut actions = Vec::new();
    if n <= MAX_RANDOM {
        let next_seed = seed.map_or(1, |seed| seed.wrapping_add(1));
        actions.push(button(t.another_one(), Some(slot.opens(move |()| address(n).with("seed", next_seed)))));
    }
    if seed.is_some() {
        actions.push(button(t.back_to_formula(), Some(slot.opens(move |()| address(n)))));
    }
    if n <= MAX_ITEMS {
        let (title, rows) = (title.to_owned(), rows.clone());
        let content = Callback::from(move |format| {
            let rows = rows.clone();
            Content::queens(format, &title, n, move |column| rows.queen(column))
        });
        let name = seed.map_or(format!("queens-{n}-built"), |seed| format!("queens-{n}-seed-{seed}"));
        actions.extend([Format::Csv, Format::Svg].map(|format| download(t, format, &name, &content)));
    } else {
        actions.push(note(&t.queens_download_limit(&MAX_ITEMS)));
    }
    group("row", actions)
}

#[function_component]
fn Build(PanelProps { slot, request }: &PanelProps<BuildRequest>) -> Html {
    let (t, n) = (slot.lang, request.n);
    let building = use_run(|| Building::new(n, request.seed));
    let (column, shows_plain) = (use_state(|| request.s), use_state(|| request.shows_plain));
    use_while_current(&building, slot.is_current);
    use_remembered(slot, "s", Some(*column));
    use_remembered(slot, "plain", Some(shows_plain.then_some(1)));
    let solution = building.work().rows.clone();
    let is_plain = *shows_plain && request.seed.is_none() && Strips::for_solution(n).is_shifted;
    let shown = if is_plain { Some(Rows::Strips(Strips::plain(n))) } else { solution.clone() };
    let paint = use_callback(shown.clone(), move |raster, rows| picture::paint(raster, n, rows.as_ref()));
    let title = request.seed.map_or_else(|| t.n_queens(n), |seed| t.random_title(&t.n_queens(n), &seed));

    let body = || {
        let Some((solution, shown)) = solution.as_ref().zip(shown.as_ref()) else { return Html::default() };
        let (s, set_column, set_plain) = (column.unwrap_or(0), column.setter(), shows_plain.setter());
        let choose = Callback::from(move |s: u64| set_column.set(Some(s)));
        let caption = if is_plain { t.plain_caption().into() } else { title.clone() };
        let board = picture::board(t, n, shown, *column, caption, &paint, &choose);
        let on_go = move |text: String| parameters::number("s", &text, 0..=n - 1).map(|s| choose.emit(s));
        let queen = shown.queen(s);
        let figures = vec![
            figure(&t.row_of_column(&s), Some(("row", queen.row)), queen.row.say(t)),
            figure(t.its_square(), None, queen.say(t)),
        ];
        let look_up = group(
            "stack",
            vec![
                html!(<GoTo lang={t} name="s" label={t.look_up_column()} {on_go} />),
                group("figures", figures),
                actions(slot, request, &title, solution),
            ],
        );
        let explanation = match shown {
            Rows::Strips(strips) => {
                explanation::view(t, n, *strips, Callback::from(move |is_on| set_plain.set(is_on)))
            }
            Rows::Stored(_) => note(t.random_rule()),
        };
        let why = if request.was_too_large_to_list {
            html!(<p class="aside">{ t.too_many_to_list(&MAX_LISTED) }</p>)
        } else {
            Html::default()
        };
        match is_large(Size::square(n)) {
            true => group("stack", vec![why, board, group("split", vec![explanation, look_up])]),
            false => group("split", vec![board, group("stack", vec![explanation, look_up])]),
        }
    };
    let status = run_status(t, &building, Some(building.work().fraction_done()), "");
    let summary = summary(t, request, building.state(), &building.work());
    panel(slot, title.clone(), summary, status, &body)
}

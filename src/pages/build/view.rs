//! The panel of a built solution: the board, its explanation, and the look-up of a column.

use super::building::{MAX_VERIFIED, Rows};
use super::model::{Build, NoSolution};
use super::request::{BuildRequest, address};
use super::{explanation, picture};
use crate::pages::model::View;
use crate::request::parameters;
use crate::run::RunState;
use crate::run::download::{Content, Format, MAX_ITEMS};
use crate::ui::parts::controls::{button, figure, group, note, paragraph};
use crate::ui::parts::download::download;
use crate::ui::parts::go_to::GoTo;
use crate::ui::parts::panel::{Outcome, PanelContext, Summary};
use crate::ui::parts::viewer::is_large;
use crate::ui::texts::{Lang, Say};
use maths::board::Size;
use maths::queens::{MAX_LISTED, MAX_RANDOM};
use std::rc::Rc;
use yew::prelude::*;

impl View for NoSolution {
    fn view(self: Rc<Self>, panel: &PanelContext) -> Html {
        let summary = Outcome::None.saying(panel.lang.no_queens(self.n));
        panel.frame(panel.lang.n_queens(self.n), Some(summary), Html::default(), &Html::default)
    }
}

impl View for Build {
    fn view(self: Rc<Self>, panel: &PanelContext) -> Html {
        let t = panel.lang;
        let status = panel.run_status(&self.building, self.building.work().fraction_done(), "");
        panel.frame(title(t, &self.request), summary(t, &self), status, &|| body(panel, &self))
    }
}

fn title(t: Lang, request: &BuildRequest) -> String {
    let queens = t.n_queens(request.n);
    match request.seed {
        Some(seed) => t.random_title(&queens, &seed),
        None => queens,
    }
}

fn summary(t: Lang, model: &Build) -> Option<Summary> {
    let BuildRequest { n, seed, .. } = model.request;
    let building = model.building.work();
    Some(match model.building.state() {
        RunState::Idle | RunState::Running | RunState::Paused => return None,
        RunState::Stopped => Outcome::Stopped.saying(t.building_stopped()),
        RunState::Finished if n > MAX_VERIFIED => Outcome::Found.saying(t.built_by_formula(&MAX_VERIFIED)),
        RunState::Finished if building.verified < n => {
            Outcome::Failed.saying(t.verification_failed(&building.rows.as_ref()?.queen(building.verified)))
        }
        RunState::Finished if seed.is_some() => Outcome::Found.saying(t.random_and_verified()),
        RunState::Finished => Outcome::Found.saying(t.built_and_verified()),
    })
}

fn body(panel: &PanelContext, model: &Rc<Build>) -> Html {
    let t = panel.lang;
    let n = model.request.n;
    let Some(solution) = model.building.work().rows.clone() else { return Html::default() };
    let (shown, caption) = match model.plain_strips() {
        Some(strips) => (strips, t.plain_caption().into()),
        None => (solution.clone(), title(t, &model.request)),
    };
    let choose = panel.acts(model, |model, column| model.column.set(Some(column)));
    let board = picture::board(t, model, &shown, caption, &choose);
    let on_go = move |text: String| parameters::number("s", &text, 0..=n - 1).map(|s| choose.emit(s));
    let queen = shown.queen(model.column.get().unwrap_or(0));
    let figures = vec![
        figure(&t.row_of_column(&queen.column), Some(("row", queen.row)), queen.row.say(t)),
        figure(t.its_square(), None, queen.say(t)),
    ];
    let look_up = group(
        "stack",
        vec![
            html!(<GoTo lang={t} name="s" label={t.look_up_column()} {on_go} />),
            group("figures", figures),
            actions(panel, &model.request, solution),
        ],
    );
    let explanation = match shown {
        Rows::Strips(strips) => {
            explanation::view(t, n, strips, panel.acts(model, |model, is_on| model.wants_plain.set(is_on)))
        }
        Rows::Stored(_) => note(t.random_rule()),
    };
    if !is_large(Size::square(n)) {
        return group("split", vec![board, group("stack", vec![explanation, look_up])]);
    }
    let why =
        model.request.was_too_large_to_list.then(|| paragraph("aside", &t.too_many_to_list(&MAX_LISTED)));
    group("stack", vec![why.unwrap_or_default(), board, group("split", vec![explanation, look_up])])
}

fn actions(panel: &PanelContext, request: &BuildRequest, solution: Rows) -> Html {
    let t = panel.lang;
    let BuildRequest { n, seed, .. } = *request;
    let mut actions = Vec::new();
    if n <= MAX_RANDOM {
        let next_seed = seed.map_or(1, |seed| seed.wrapping_add(1));
        actions
            .push(button(t.another_one(), Some(panel.opens(move |()| address(n).with("seed", next_seed)))));
    }
    if seed.is_some() {
        actions.push(button(t.back_to_formula(), Some(panel.opens(move |()| address(n)))));
    }
    if n <= MAX_ITEMS {
        let title = title(t, request);
        let content = Callback::from(move |format| {
            let rows = solution.clone();
            Content::queens(format, &title, n, move |column| rows.queen(column))
        });
        let stem = seed.map_or(format!("queens-{n}-built"), |seed| format!("queens-{n}-seed-{seed}"));
        actions.extend([Format::Csv, Format::Svg].map(|format| download(panel, format, &stem, &content)));
    } else {
        actions.push(note(&t.queens_download_limit(&MAX_ITEMS)));
    }
    group("row", actions)
}

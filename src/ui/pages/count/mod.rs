//! The exact number of solutions.

mod published;

pub use published::Published;

use super::{About, n_field};
use crate::platform::workers;
use crate::request::{Address, CountRequest, Page};
use crate::run::State;
use crate::run::counting::{self, Counting};
use crate::ui::form::{Field, Kind};
use crate::ui::parts::controls::{button, figure, group, note, paragraph, run_status};
use crate::ui::parts::panel::{Outcome, PanelProps, Summary, panel};
use crate::ui::parts::use_run::use_run;
use crate::ui::texts::{Lang, Say};
use maths::queens::count::Record;
use yew::prelude::*;

/// A link must not set a stranger's device to minutes of work.
const LARGEST_STARTED_BY_LINK: usize = 18;

pub fn about(t: Lang) -> About {
    About {
        tab: t.count_tab(),
        heading: t.count_heading(),
        task: t.count_task(),
        fields: vec![
            n_field(t, "16"),
            Field { name: "threads", label: t.threads(), kind: Kind::Text { initial: "" } },
        ],
        examples: vec![(t.n_queens(8), "n=8"), (t.n_queens(18), "n=18"), (t.n_queens(27), "n=27")],
    }
}

pub fn address(n: u64) -> Address {
    Address::new(Page::Count).with("n", n)
}

fn summary(t: Lang, state: State, counting: &Counting) -> Option<Summary> {
    let Record { n, tally, .. } = counting.record;
    Some(match (state, counting.trouble, tally.all) {
        (State::Running | State::Paused, ..) => return None,
        (State::Stopped, ..) => {
            Outcome::Stopped.saying(t.count_stopped(&(100.0 * counting::fraction_done(&counting.record))))
        }
        (_, Some(trouble), _) => Outcome::Failed.saying(t.worker_trouble(trouble)),
        (.., 0) => Outcome::None.saying(t.no_queens(n as u64)).counting(0),
        (.., 1) => Outcome::Found.saying(t.one_solution()).counting(1),
        (.., all) => Outcome::Found.saying(t.solutions_counted(&all)).counting(all),
    })
}

fn results(t: Lang, Record { n, tally, .. }: Record) -> Html {
    let computed = [
        ("all", tally.all),
        ("distinct", tally.distinct(n)),
        ("half-turn", tally.half_turn),
        ("quarter-turn", tally.quarter_turn),
    ];
    let result = |((label, (name, value)), published): ((&str, (&'static str, u64)), u64)| {
        let comparison = if value == published {
            t.agrees_with_published(&published)
        } else {
            t.differs_from_published(&published)
        };
        group("result", vec![figure(label, Some((name, value)), value.say(t)), note(&comparison)])
    };
    let figures = published::labels(t).into_iter().zip(computed).zip(published::published(n)).map(result);
    group("figures results", figures.collect())
}

/// Tickets are scrambled, so those done so far are a fair sample of those to come.
fn forecast(t: Lang, counting: &Counting, seconds: f64) -> Html {
    let (tickets, solutions) = (
        counting.record.tickets_done - counting.inherited.0,
        counting.record.tally.all.saturating_sub(counting.inherited.1),
    );
    let if_known = |text: String| if seconds > 0.5 && tickets > 0 { text } else { "…".into() };
    let figures = vec![
        figure(t.counted_so_far(), None, counting.record.tally.all.say(t)),
        figure(
            t.counting_speed(),
            None,
            if_known(((solutions as f64 / seconds / 1e5) as u64).saturating_mul(100_000).say(t)),
        ),
        figure(
            t.time_left(),
            None,
            if_known(t.estimate(seconds * counting.tickets_left() as f64 / tickets as f64)),
        ),
    ];
    group("figures", figures)
}

#[function_component]
pub fn Count(PanelProps { slot, request }: &PanelProps<CountRequest>) -> Html {
    let (t, n) = (slot.lang, request.n);
    let run = use_run(|| Counting::new(n, request.threads.unwrap_or_else(workers::cores)));
    {
        let (run, must_wait) = (run.clone(), slot.is_from_link && n > LARGEST_STARTED_BY_LINK);
        use_effect_with(slot.is_current, move |&is_current| match (is_current, must_wait) {
            (true, true) => {}
            (true, false) => run.resume(),
            (false, _) => run.stop(),
        });
    }
    let (counting, state, seconds) = (run.work(), run.state(), run.active_seconds());
    let (fraction, is_waiting) =
        (counting::fraction_done(&counting.record), state == State::Paused && seconds == 0.0);

    let body = || {
        let warning = counting
            .storage_trouble
            .map_or_else(Html::default, |trouble| paragraph("aside warning", t.storage_trouble(trouble)));
        let origin = if counting.inherited.0 > 0 { note(t.carries_on()) } else { Html::default() };
        if counting.tickets_left() == 0 {
            return group("stack", vec![warning, results(t, counting.record), origin]);
        }
        let mut actions = Vec::new();
        if slot.is_current && (is_waiting || run.has_ended()) {
            let resumed = run.clone();
            actions.push(button(
                if fraction > 0.0 { t.resume() } else { t.count_now() },
                Some(Callback::from(move |()| resumed.resume())),
            ));
        }
        if slot.is_current && fraction > 0.0 && !run.is_running() {
            let again = request
                .threads
                .into_iter()
                .fold(address(n as u64), |address, threads| address.with("threads", threads));
            let start_over = slot.opens(move |()| {
                counting::discard(n);
                again.clone()
            });
            actions.push(button(t.start_over(), Some(start_over)));
        }
        let progress =
            if is_waiting { paragraph("", t.waits_for_start()) } else { forecast(t, &counting, seconds) };
        group("stack", vec![warning, progress, origin, group("row", actions)])
    };
    let percent = t.percent(&(100.0 * fraction));
    let status =
        if is_waiting { paragraph("time", &percent) } else { run_status(t, &run, Some(fraction), &percent) };
    panel(slot, t.n_queens(n as u64), summary(t, state, &counting), status, &body)
}

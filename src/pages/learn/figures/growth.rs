//! Shows how the work and the number of solutions grow with n: as counted here, and as published.

use super::texts::FigureTexts;
use super::{Props, layout, setting, use_run};
use crate::pages::learn::facts::queens::factorial;
use crate::pages::shared::stepping::growth::{Growth, SMALLEST_CHART_N};
use crate::ui::components::chart::{Series, log_chart};
use crate::ui::components::controls::{figure, group, slider};
use locale::{Localize, Seconds};
use maths::published;
use requests::Address;
use yew::prelude::*;

/// Returns the line through these values, which begin with n = 1.
fn series(name: &str, style: &'static str, values: &[u64]) -> Series {
    Series { name: name.into(), style, points: (1..).zip(values.iter().map(|&value| value as f64)).collect() }
}

#[function_component]
pub fn Counted(&Props { lang: t, ref runtime }: &Props) -> Html {
    let n = use_state(|| 8);
    let growth = use_run(runtime, (), || Growth::new(runtime.clock.clone(), SMALLEST_CHART_N));
    let growth = growth.work();
    let lines: [(_, _, Vec<u64>); 3] = [
        (t.permutations(), "series-3", (1..=*n).map(factorial).collect()),
        (
            t.queens_placed(),
            "series-main",
            growth.counts.iter().map(|counts| counts.placed).take(*n as usize).collect(),
        ),
        (
            t.solutions(),
            "series-2",
            growth.counts.iter().map(|counts| counts.solutions).take(*n as usize).collect(),
        ),
    ];
    let largest_n = SMALLEST_CHART_N as u64;
    let all_series = lines.each_ref().map(|(name, style, values)| series(name, style, values));
    let chart = log_chart(t.growth_chart(), largest_n, factorial(largest_n) as f64, &all_series);
    let value = |values: &[u64]| values.get(*n as usize - 1).map_or("…".into(), |value| value.localize(t));
    let figures = lines.iter().map(|(name, _, values)| figure(name, None, value(values))).collect();
    let controls = vec![slider(&format!("n = {}", *n), 1..=largest_n, *n, setting(&n, |_, n| n))];
    let time = growth.seconds_for_eight.map_or("…".into(), |seconds| Seconds(seconds).localize(t));
    let picture = html!(<>{ chart }{ group("figures", figures) }</>);
    layout(t, picture, controls, t.time_for_eight(&time), Address::new("/queens/count").with("n", *n))
}

#[function_component]
pub fn Published(&Props { lang: t, .. }: &Props) -> Html {
    let counts: Vec<u64> = (1..).map_while(|n| published::queens(n).next()).collect();
    let record = counts.len() as u64;
    let n = use_state(|| record);
    let line = series(t.published_solutions(), "series-main", &counts[..record.min(*n) as usize]);
    let chart = log_chart(t.growth_chart(), record + 1, counts[counts.len() - 1] as f64, &[line]);
    let sentence = match counts.get(*n as usize - 1) {
        Some(count) => t.published_count(&*n, count),
        None => t.not_published(&*n),
    };
    let controls = vec![slider(&format!("n = {}", *n), 1..=record + 1, *n, setting(&n, |_, n| n))];
    layout(t, chart, controls, sentence, Address::new("/queens/count").with("n", record.min(*n)))
}

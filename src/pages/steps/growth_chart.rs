//! The chart "How the work grows".

use super::growth::Growth;
use crate::ui::parts::chart::{Series, log_chart, table};
use crate::ui::parts::controls::{group, heading, paragraph};
use crate::ui::texts::{Lang, Magnitude, Say, Seconds};
use yew::prelude::*;

pub fn view(t: Lang, growth: &Growth) -> Html {
    let &Growth { largest_n, seconds_for_eight, .. } = growth;
    html!(<GrowthChart lang={t} largest_n={largest_n as u64} tried={growth.tried.clone()} {seconds_for_eight} />)
}

/// Plain values, so that the chart is not redrawn with every step of the player.
#[derive(PartialEq, Properties)]
struct Props {
    lang: Lang,
    largest_n: u64,
    tried: Vec<u64>,
    seconds_for_eight: Option<f64>,
}

/// The product of `factor(k)` for k = 1 to n.
fn product(n: u64, factor: &dyn Fn(f64) -> f64) -> f64 {
    (1..=n).map(|k| factor(k as f64)).product()
}

#[function_component]
fn GrowthChart(growth: &Props) -> Html {
    let &Props { lang: t, largest_n, .. } = growth;
    let series = |name: &str, style, value: &dyn Fn(u64, f64) -> Option<f64>| Series {
        name: name.into(),
        style,
        points: (1..=largest_n).filter_map(|n| Some((n, value(n, n as f64)?))).collect(),
    };
    let series = [
        series(t.any_squares(), "series-1", &|n, side| Some(product(n, &|k| (side * side + 1.0 - k) / k))),
        series(t.one_per_row(), "series-2", &|n, side| Some(product(n, &|_| side))),
        series(t.permutations(), "series-3", &|n, _| Some(product(n, &|k| k))),
        series(t.backtracking_tries(), "series-main", &|n, _| {
            growth.tried.get(n as usize - 1).map(|&tried| tried as f64)
        }),
        series("n³", "series-4", &|_, side| Some(side * side * side)),
        series(t.formula_n(), "series-5", &|_, side| Some(side)),
    ];
    let head: Vec<&str> = ["n"].into_iter().chain(series.iter().map(|series| series.name.as_str())).collect();
    let mut rows = (1..=largest_n).map(|n| {
        let values = series.iter().map(|series| {
            series.points.get(n as usize - 1).map_or("…".into(), |point| Magnitude(point.1).say(t))
        });
        [n.say(t)].into_iter().chain(values).collect()
    });
    let time = growth.seconds_for_eight.map_or("…".into(), |seconds| Seconds(seconds).say(t));
    let words =
        group("stack tight", vec![paragraph("", t.growth_lesson()), paragraph("aside", &t.history(&time))]);
    let chart = log_chart(t.growth_chart(), largest_n, &series);
    group(
        "stack",
        vec![
            heading(t.growth_heading()),
            group("split", vec![chart, words]),
            table(t.growth_chart(), &head, &mut rows),
        ],
    )
}

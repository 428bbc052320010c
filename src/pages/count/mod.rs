//! The exact number of solutions.

mod counting;
mod model;
mod published;
mod saved;
#[cfg(test)]
mod tests;
mod texts;
mod view;

use super::descriptor::{About, Below, Field, FieldContent, Layout, Page, Request};
use super::model::View;
use super::solutions;
use crate::request::{Parameters, Refusal};
use crate::run::Runtime;
use crate::ui::texts::Lang;
use maths::game::Puzzle;
use maths::queens::count::MAX_COUNTED;
use std::rc::Rc;
use yew::{Html, html};

const MAX_THREADS: u64 = 64;

pub static PAGE: Page = Page {
    path: "/queens/count",
    puzzle: Puzzle::Queens,
    part: None,
    about,
    sample: |t, _| solutions::sample_board(t, t.count_sample(), |solution| solution.own_symmetry().is_some()),
    fields: &[Field::n("16"), Field::text("threads", Lang::threads, "", FieldContent::Digits)],
    kept: &[],
    carried: &[],
    request,
    layout: Layout::Panels,
    below: Some(below),
};

fn about(t: Lang) -> About {
    About {
        tab: t.count_tab(),
        heading: t.count_heading(),
        task: t.count_task(),
        invitation: t.count_them(),
        examples: vec![(t.n_queens(8), "n=8"), (t.n_queens(18), "n=18"), (t.n_queens(27), "n=27")],
    }
}

struct CountRequest {
    n: usize,
    threads: Option<usize>,
}

fn request(parameters: &mut Parameters) -> Result<Box<dyn Request>, Refusal> {
    Ok(Box::new(CountRequest {
        n: parameters.n(MAX_COUNTED as u64)? as usize,
        threads: parameters.number("threads", 1..=MAX_THREADS)?.map(|threads| threads as usize),
    }))
}

impl Request for CountRequest {
    fn open(self: Box<Self>, runtime: &Runtime) -> Rc<dyn View> {
        Rc::new(model::Count::new(runtime, self.n, self.threads.unwrap_or(runtime.workers.cores())))
    }
}

fn below(Below { lang, runtime, current, .. }: Below) -> Html {
    html!(<published::Published {lang} runtime={runtime.clone()} path={PAGE.path} has_result={current.is_some()} />)
}

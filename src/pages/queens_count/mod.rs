//! Defines the queens' Count page, which computes the exact number of solutions.

mod counting;
mod file;
mod model;
mod published;
mod saved;
#[cfg(test)]
mod tests;
mod texts;
mod view;

use crate::pages::framework::descriptor::{About, Below, Door, Field, FieldContent, Layout, Page, Request};
use crate::pages::framework::lazy::lazy_chunk;
use crate::pages::framework::model::View;
use crate::pages::shared::addresses::write_position;
use crate::pages::shared::givens;
use crate::run::Runtime;
use crate::ui::components::unchanging::Unchanging;
use crate::ui::texts::CountTexts;
use locale::Lang;
use maths::Variant;
use maths::queens::Givens;
use maths::queens::count::{Method, Plan, Record};
use requests::{Address, Parameters, Refusal};
use std::rc::Rc;
use texts::QueensCountTexts;
use yew::{Html, html};

const MAX_THREADS: u64 = 64;

lazy_chunk! {
    name: queens_count;

    fn open(runtime: &Runtime, request: &CountRequest) -> Rc<dyn View> {
        Rc::new(model::Count::new(runtime, request))
    }

    fn below(below: Below) -> Html {
        let (runtime, current) = (below.runtime.clone(), below.current.cloned());
        html! {
            <published::Published lang={below.lang} {runtime} {current} on_result={Unchanging(below.on_result.clone())} />
        }
    }
}

pub static PAGE: Page = Page {
    path: "/queens/count",
    variant: Variant::Queens,
    door: Door::Solve,
    chunk: Some(&CHUNK),
    about,
    on_first_tap: None,
    fields: &[
        Field::n("16"),
        givens::QUEEN_LIST,
        givens::BLOCKED_LIST,
        Field::text("threads", Lang::threads, "", FieldContent::Threads),
    ],
    kept: &[],
    carried: givens::CARRIED,
    redirect: None,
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

/// Returns the address of the count from these givens.
fn address_of(givens: &Givens) -> Address {
    let mut address = Address::new(PAGE.path).with("n", givens.n());
    write_position(Variant::Queens, &givens.position(), &mut address);
    address
}

struct CountRequest {
    givens: Givens,
    /// The method that the address asks for. Without one, saved progress decides, or else the faster method is
    /// used.
    method: Option<Method>,
    threads: Option<usize>,
    /// The record of a file that the user has opened.
    opened: Option<Record>,
}

fn request(parameters: &mut Parameters) -> Result<Box<dyn Request>, Refusal> {
    let (givens, method) = parameters.queens_count(Method::largest_n_in_a_browser)?;
    let threads = parameters.number("threads", 1..=MAX_THREADS)?.map(|threads| threads as usize);
    Ok(Box::new(CountRequest { givens, method, threads, opened: None }))
}

impl CountRequest {
    /// Returns the plan of each method that can count this board. The one that was asked for comes first.
    fn plans(&self) -> Vec<Plan> {
        let mut plans = Plan::all_in_a_browser(&self.givens);
        if self.method.is_some_and(|method| method != plans[0].method()) {
            plans.reverse();
        }
        plans
    }
}

impl Request for CountRequest {
    fn open(self: Box<Self>, runtime: &Runtime) -> Rc<dyn View> {
        open(runtime, &self)
    }
}

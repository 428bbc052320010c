//! What the page and a worker say to each other, and the worker's side of it.

use crate::platform::workers;
use maths::queens::count::{Counter, Tickets};
use maths::queens::{Scope, Subtrees};
use std::ops::Range;

pub const GREETING: &str = concat!("ready ", env!("BUILD_ID"));

/// Work that comes in numbered items. A job is a range of them.
#[derive(Clone, Copy)]
pub enum Task {
    /// Gives the three sums of a tally for each job.
    Count(usize),
    /// Gives a count for each item.
    Survey(Subtrees),
}

impl Task {
    pub fn items(self) -> u64 {
        match self {
            Self::Count(n) => Tickets::new(n).count(),
            Self::Survey(survey) => survey.to_count(),
        }
    }

    pub(super) fn order(self, items: &Range<u64>) -> String {
        let (kind, n) = match self {
            Self::Count(n) => (0, n),
            Self::Survey(Subtrees { n, scope: Scope::All }) => (1, n),
            Self::Survey(Subtrees { n, scope: Scope::Distinct }) => (2, n),
        };
        encode(&[kind, n as u64, items.start, items.end])
    }
}

/// As text, since a JavaScript number has only 53 bits.
fn encode(numbers: &[u64]) -> String {
    numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(" ")
}

pub(super) fn decode(text: &str) -> Option<Vec<u64>> {
    text.split(' ').map(|number| number.parse().ok()).collect()
}

/// The results, followed by the milliseconds that they took.
fn carry_out(order: &str, counter: &mut dyn Counter) -> Option<String> {
    let [kind, n, start, end] = decode(order)?.try_into().ok()?;
    let began = js_sys::Date::now();
    let mut reply = if kind == 0 {
        let tally = Tickets::new(n as usize).tally(start..end, counter);
        vec![tally.all, tally.half_turn, tally.quarter_turn]
    } else {
        let survey = Subtrees { n: n as usize, scope: if kind == 1 { Scope::All } else { Scope::Distinct } };
        (start..end).map(|subtree| survey.solutions_in(subtree, counter)).collect()
    };
    reply.push((js_sys::Date::now() - began) as u64);
    Some(encode(&reply))
}

pub fn start_worker() {
    #[cfg(target_arch = "wasm32")]
    let mut counter = maths::queens::count::SimdCounter::default();
    #[cfg(not(target_arch = "wasm32"))]
    let mut counter = maths::queens::count::PortableCounter::default();
    // Browsers optimise only code that has run: once with narrow lanes, once with wide ones.
    for (n, tickets) in [(13, 0..20_000), (19, 0..60)] {
        carry_out(&Task::Count(n).order(&tickets), &mut counter);
    }
    workers::serve(GREETING, move |order| carry_out(order, &mut counter).unwrap_or_default());
}

//! Measures how many squares backtracking tries, for one n after the other.

use crate::platform::clock::Clock;
use crate::run::{Next, SEARCH_BUDGET, Work};
use maths::queens::{Reached, Scope, Search, squares_tried};
use std::hint::black_box;
use std::rc::Rc;
use std::task::Poll;

/// Browsers blur their clock, so one search of 8 queens is too short to time.
const TIMED_MS: f64 = 5.0;

pub struct Growth {
    clock: Rc<dyn Clock>,
    pub largest_n: usize,
    search: Search,
    solutions: u64,
    /// For n = 1, 2, …
    pub tried: Vec<u64>,
    pub seconds_for_eight: Option<f64>,
}

impl Growth {
    pub fn new(clock: Rc<dyn Clock>, largest_n: usize) -> Self {
        Self {
            clock,
            largest_n,
            search: Search::new(1, Scope::All),
            solutions: 0,
            tried: Vec::new(),
            seconds_for_eight: None,
        }
    }
}

fn time_eight_queens(clock: &dyn Clock) -> f64 {
    let (start, mut searches) = (clock.now(), 0.0);
    while searches == 0.0 || clock.now() - start < TIMED_MS {
        let (mut search, mut budget) = (Search::new(black_box(8), Scope::All), u32::MAX);
        while search.advance(&mut budget) == Poll::Ready(Reached::Solution) {}
        searches += 1.0;
    }
    (clock.now() - start) / searches / 1000.0
}

impl Work for Growth {
    fn slice(&mut self) -> Next {
        let mut budget = SEARCH_BUDGET;
        loop {
            match self.search.advance(&mut budget) {
                Poll::Ready(Reached::Solution) => self.solutions += 1,
                Poll::Pending => return Next::Now,
                Poll::Ready(Reached::End) => break,
            }
        }
        let n = self.tried.len() + 1;
        self.tried.push(squares_tried(n as u64, self.search.placed(), self.solutions));
        (self.search, self.solutions) = (Search::new(n + 1, Scope::All), 0);
        // By now the browser has optimised the search.
        if n == 12 {
            self.seconds_for_eight = Some(time_eight_queens(&*self.clock));
        }
        if n == self.largest_n { Next::Never } else { Next::Now }
    }
}

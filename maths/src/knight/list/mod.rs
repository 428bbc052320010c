//! Numbers the tours of a spec, and finds any of them again without having stored them all.

mod backtracking;

use super::spec::TourSpec;
use crate::board::Square;
use crate::listing::Checkpoints;
use backtracking::TourSearch;
use std::task::{Poll, ready};

/// Goes through the tours in their order, and knows how many it has passed.
#[derive(Clone)]
pub struct Cursor {
    search: TourSearch,
    passed: u64,
}

impl Cursor {
    /// Returns a cursor before the first tour. The sides must not exceed [`super::MAX_SEARCHED_SIDE`].
    pub fn new(spec: &TourSpec) -> Self {
        Self { search: TourSearch::new(spec), passed: 0 }
    }

    /// Returns the number of the tour found last, counted from 1.
    pub fn passed(&self) -> u64 {
        self.passed
    }

    /// Estimates the fraction of the search that is done.
    pub fn fraction_done(&self) -> f64 {
        self.search.fraction_done()
    }

    /// Returns the tour found last.
    pub fn tour(&self) -> Vec<Square> {
        self.search.tour()
    }

    /// Searches on, and returns `true` at the next tour or `false` at the end of the search.
    pub fn advance(&mut self, budget: &mut u32) -> Poll<bool> {
        let is_tour = ready!(self.search.advance(budget));
        self.passed += u64::from(is_tour);
        Poll::Ready(is_tour)
    }
}

/// Counts the tours as it finds them, and keeps checkpoints from which any of them can be found again.
pub struct Listing {
    front: Cursor,
    is_complete: bool,
    /// The tours from which the search can be resumed, each as its nodes.
    checkpoints: Checkpoints<Box<[u8]>>,
}

impl Listing {
    /// Begins a listing. The sides must not exceed [`super::MAX_SEARCHED_SIDE`].
    pub fn new(spec: &TourSpec) -> Self {
        Self { front: Cursor::new(spec), is_complete: false, checkpoints: Checkpoints::default() }
    }

    /// Searches on, and is ready when all tours are found.
    pub fn advance(&mut self, mut budget: u32) -> Poll<()> {
        while !self.is_complete {
            self.is_complete = !ready!(self.front.advance(&mut budget));
            if !self.is_complete {
                self.checkpoints.offer(self.front.passed - 1, || self.front.search.nodes().collect());
            }
        }
        Poll::Ready(())
    }

    /// Returns the number of tours found so far.
    pub fn found(&self) -> u64 {
        self.front.passed
    }

    /// Returns the number of all tours, once the search has ended.
    pub fn total(&self) -> Option<u64> {
        self.is_complete.then(|| self.found())
    }

    /// Estimates the fraction of the search that is done.
    pub fn fraction_done(&self) -> f64 {
        if self.is_complete { 1.0 } else { self.front.fraction_done() }
    }

    /// Moves `cursor` towards tour `number`, which must have been found, and returns it on arrival.
    pub fn fetch(&self, number: u64, cursor: &mut Option<Cursor>, budget: &mut u32) -> Poll<Vec<Square>> {
        let nearest = self.checkpoints.last_where(&|checkpoint| checkpoint.solutions_before < number);
        let nearest = nearest.expect("the first tour is a checkpoint");
        cursor.take_if(|cursor| !(nearest.solutions_before + 1..=number).contains(&cursor.passed));
        let cursor = cursor.get_or_insert_with(|| Cursor {
            search: self.front.search.at_tour(&nearest.start),
            passed: nearest.solutions_before + 1,
        });
        while cursor.passed < number {
            ready!(cursor.advance(budget));
        }
        Poll::Ready(cursor.tour())
    }
}

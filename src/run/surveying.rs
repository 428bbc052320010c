//! Has the workers count subtrees for a listing. Without workers the listing simply does without.

use super::pool::{Errand, Task};
use crate::platform::workers;
use maths::queens::{Listing, Subtrees};
use std::rc::Rc;

pub struct Surveying {
    /// `None` when there is nothing more to do.
    survey: Option<Subtrees>,
    errand: Option<Errand>,
    counts: Vec<u64>,
}

impl Surveying {
    pub fn new(survey: Option<Subtrees>) -> Self {
        Self { survey, errand: None, counts: Vec::new() }
    }

    pub fn engage(&mut self) {
        // One core stays with the page, which looks in every frame and so needs no waking.
        let threads = (workers::cores() - 1).max(1);
        self.errand = self.survey.map(|survey| {
            Errand::start(Task::Survey(survey), self.counts.len() as u64, threads, Rc::new(|| ()))
        });
    }

    /// Gives the listing the counts once they are all there.
    pub fn deliver(&mut self, listing: &mut Listing) {
        let (Some(survey), Some(errand)) = (self.survey, &self.errand) else { return };
        let has_failed = errand.collect(&mut |counts, _| self.counts.extend(counts)).is_err();
        let is_complete = self.counts.len() as u64 == survey.to_count();
        if is_complete {
            listing.adopt_subtree_counts(&self.counts);
        }
        if is_complete || has_failed {
            *self = Self::new(None);
        }
    }

    pub fn release(&mut self) {
        self.errand = None;
    }
}

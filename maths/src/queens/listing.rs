//! Numbers the solutions, and finds any of them again without having stored them all.

use super::{Placement, Progress, Scope, Search, Survey};
use crate::board::Symmetry;

/// When this many landmarks are kept, every second one is dropped.
const MAX_LANDMARKS: usize = 1 << 14;

/// A place in the search from which it can be replayed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Landmark {
    pub solutions_before: u64,
    pub start: Placement,
}

/// A search that knows how many solutions lie behind it.
#[derive(Clone, Debug)]
pub struct Cursor {
    search: Search,
    passed: u64,
}

impl Cursor {
    pub fn new(n: usize, scope: Scope, from: &Landmark) -> Self {
        Self { search: Search::starting_at(n, scope, &from.start), passed: from.solutions_before }
    }

    pub fn advance(&mut self, budget: &mut u32) -> Progress {
        let progress = self.search.advance(budget);
        self.passed += u64::from(progress == Progress::Found);
        progress
    }

    /// The number of the solution found last, from 1.
    pub fn passed(&self) -> u64 {
        self.passed
    }

    pub fn placement(&self) -> Placement {
        self.search.placement()
    }
}

pub struct Listing {
    n: usize,
    scope: Scope,
    front: Cursor,
    is_complete: bool,
    /// Every `spacing`-th solution behind the front.
    landmarks: Vec<Landmark>,
    spacing: u64,
    /// Landmarks all over the search, and the total.
    surveyed: Option<(Vec<Landmark>, u64)>,
}

impl Listing {
    pub fn new(n: usize, scope: Scope) -> Self {
        let front = Cursor::new(n, scope, &Landmark::default());
        Self { n, scope, front, is_complete: false, landmarks: Vec::new(), spacing: 1, surveyed: None }
    }

    pub fn advance(&mut self, mut budget: u32) {
        while !self.is_complete {
            match self.front.advance(&mut budget) {
                Progress::Found if self.scope == Scope::All && self.front.search.is_past_the_middle() => {
                    return self.complete_by_mirroring();
                }
                Progress::Found => self.note_solution(),
                Progress::BudgetSpent => return,
                Progress::Exhausted => self.is_complete = true,
            }
        }
    }

    fn note_solution(&mut self) {
        let solutions_before = self.front.passed - 1;
        if solutions_before & (self.spacing - 1) != 0 {
            return;
        }
        self.landmarks.push(Landmark { solutions_before, start: self.front.placement() });
        if self.landmarks.len() == MAX_LANDMARKS {
            self.spacing *= 2;
            self.landmarks.retain(|landmark| landmark.solutions_before % self.spacing == 0);
        }
    }

    /// The second half of the list is the first half, mirrored and in reverse order.
    fn complete_by_mirroring(&mut self) {
        let total = 2 * (self.front.passed - 1);
        let mirrored = self.landmarks.iter().rev().map(|landmark| Landmark {
            solutions_before: total - 1 - landmark.solutions_before,
            start: landmark.start.transformed(Symmetry::MirrorLeftRight),
        });
        self.landmarks.append(&mut mirrored.collect());
        (self.front.passed, self.is_complete) = (total, true);
    }

    pub fn found(&self) -> u64 {
        self.front.passed
    }

    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    pub fn fraction_done(&self) -> f64 {
        let searched_share = if self.scope == Scope::All { 0.5 } else { 1.0 };
        if self.is_complete { 1.0 } else { (self.front.search.fraction_done() / searched_share).min(1.0) }
    }

    /// Takes the count of each subtree of a [`Survey`].
    pub fn adopt_survey(&mut self, counts: &[u64]) {
        self.surveyed = Some(Survey { n: self.n, scope: self.scope }.landmarks(counts));
    }

    pub fn total(&self) -> Option<u64> {
        if self.is_complete { Some(self.found()) } else { self.surveyed.as_ref().map(|(_, total)| *total) }
    }

    /// The last landmark for which `is_behind` holds.
    fn last_landmark(&self, is_behind: &dyn Fn(&Landmark) -> bool) -> Landmark {
        let lists = [self.surveyed.as_ref().map(|(landmarks, _)| landmarks), Some(&self.landmarks)];
        let candidates =
            lists.into_iter().flatten().filter_map(|list| list[..list.partition_point(is_behind)].last());
        candidates.max_by_key(|landmark| landmark.solutions_before).copied().unwrap_or_default()
    }

    /// Solutions up to this number can be fetched without waiting for the listing.
    pub fn reachable(&self) -> u64 {
        self.total().unwrap_or(self.found())
    }

    /// Moves `cursor` towards a solution that the listing has, and returns its number on arrival.
    pub fn number_of(
        &self,
        solution: &Placement,
        cursor: &mut Option<Cursor>,
        budget: &mut u32,
    ) -> Option<u64> {
        let nearest = self.last_landmark(&|landmark| landmark.start <= *solution);
        cursor.take_if(|cursor| cursor.passed < nearest.solutions_before);
        let cursor = cursor.get_or_insert_with(|| Cursor::new(self.n, self.scope, &nearest));
        while cursor.advance(budget) == Progress::Found {
            if cursor.placement() == *solution {
                return Some(cursor.passed);
            }
        }
        None
    }

    /// Moves `cursor` towards solution `number`, which must be reachable, and returns it on arrival.
    pub fn fetch(&self, number: u64, cursor: &mut Option<Cursor>, budget: &mut u32) -> Option<Placement> {
        let nearest = self.last_landmark(&|landmark| landmark.solutions_before < number);
        let is_at_hand = nearest.solutions_before + 1 == number && nearest.start.columns().len() == self.n;
        if is_at_hand {
            return Some(nearest.start);
        }
        cursor.take_if(|cursor| !(nearest.solutions_before..number).contains(&cursor.passed));
        let cursor = cursor.get_or_insert_with(|| Cursor::new(self.n, self.scope, &nearest));
        while cursor.advance(budget) == Progress::Found {
            if cursor.passed == number {
                return Some(cursor.placement());
            }
        }
        None
    }
}

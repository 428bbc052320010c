//! Finds the squares that cannot be the end of the tour that is asked for.

use crate::jobs::knight::{Answer, KnightRun, Question};
use crate::run::{RunState, Runtime};
use maths::board::Square;
use maths::knight::{MAX_COUNTED_SIDE, NARROW_SIDE, TourSpec};

/// Knows which squares are ruled out as the end, by simple reasons or by a search on a worker.
pub struct ImpossibleEnds {
    spec: TourSpec,
    /// The search for impossible ends, on a board that is narrow or has holes. There the colours do not tell them
    /// all.
    search: Option<KnightRun>,
}

impl ImpossibleEnds {
    pub fn new(runtime: &Runtime, spec: &TourSpec) -> Self {
        let is_narrow = spec.size.short_side() <= NARROW_SIDE && spec.size.long_side() <= MAX_COUNTED_SIDE;
        let needs_search = is_narrow || !spec.holes().is_empty();
        Self {
            spec: spec.clone(),
            search: needs_search.then(|| Question::ImpossibleEnds.about(spec, runtime)),
        }
    }

    /// Starts the search, if there is one and it has not begun. Call it when the impossible ends are shown.
    pub fn start_search(&self) {
        if let Some(search) = self.search.as_ref().filter(|search| search.state() == RunState::Idle) {
            search.start();
        }
    }

    /// Returns a function that tells whether it is proved, as far as is known now, that no tour ends on a square.
    pub fn test(&self) -> impl Fn(Square) -> bool + use<> {
        let spec = self.spec.clone();
        let found = match self.search.as_ref().map(|search| search.work()).as_deref().map(|work| &work.result)
        {
            Some(Some(Ok(Answer::ImpossibleEnds(squares)))) => squares.clone(),
            _ => Vec::new(),
        };
        // With holes only the search's answer counts, as even the simple reasons take a walk over the board for
        // each square.
        move |end| {
            found.contains(&end)
                || spec.holes().is_empty()
                    && spec.clone().with_ends(spec.start, Some(end)).obstacle().is_some()
        }
    }
}

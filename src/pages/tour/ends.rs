//! The squares that cannot be the end of the tour that is asked for.

use crate::jobs::knight::{Answer, KnightRun, Question};
use crate::run::{RunState, Runtime};
use maths::board::Square;
use maths::knight::{MAX_COUNTED_SIDE, NARROW_SIDE, TourSpec};

pub struct ImpossibleEnds {
    spec: TourSpec,
    /// Where the colours do not tell them all.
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

    /// For when they are first shown.
    pub fn look_for_more(&self) {
        if let Some(search) = self.search.as_ref().filter(|search| search.state() == RunState::Idle) {
            search.start();
        }
    }

    /// Whether it is proved, as far as is known now, that no tour ends on a square.
    pub fn test(&self) -> impl Fn(Square) -> bool + use<> {
        let spec = self.spec.clone();
        let found = match self.search.as_ref().map(|search| search.work()).as_deref().map(|work| &work.result)
        {
            Some(Some(Ok(Answer::ImpossibleEnds(squares)))) => squares.clone(),
            _ => Vec::new(),
        };
        // Among holes, even the simple reasons take a walk over the board for each square.
        move |end| {
            found.contains(&end)
                || spec.holes().is_empty()
                    && spec.clone().with_ends(spec.start, Some(end)).obstacle().is_some()
        }
    }
}

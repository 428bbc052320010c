//! The knight's counts and searches, each on a worker of its own.

use crate::run::long_job::{self, LongJob, OnOwnWorker};
use crate::run::{Run, Runtime};
use maths::board::Square;
use maths::knight::{NoTour, TourSpec, count, find_tour, impossible_ends};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Question {
    Count,
    CountBySquare,
    Tour,
    ImpossibleEnds,
}

/// To the question of the same name.
#[derive(Serialize, Deserialize)]
pub enum Answer {
    /// In decimal digits.
    Count(String),
    CountBySquare(Vec<u64>),
    Tour(Result<Vec<Square>, NoTour>),
    ImpossibleEnds(Vec<Square>),
}

#[derive(Serialize, Deserialize)]
pub struct KnightJob {
    question: Question,
    spec: TourSpec,
}

pub type KnightRun = Run<OnOwnWorker<KnightJob>>;

impl Question {
    /// The work starts out idle.
    pub fn about(self, spec: &TourSpec, runtime: &Runtime) -> KnightRun {
        runtime.run(OnOwnWorker::new(runtime, KnightJob { question: self, spec: spec.clone() }, None))
    }
}

impl LongJob for KnightJob {
    const MODULE: &'static str = "knight";
    type Output = Answer;

    fn run(self, report: &mut dyn FnMut(f64)) -> Answer {
        let spec = &self.spec;
        match self.question {
            Question::Count => Answer::Count(count::tours(spec, report)),
            Question::CountBySquare => Answer::CountBySquare(count::tours_by_square(spec, report)),
            Question::Tour => Answer::Tour(find_tour(spec, report)),
            Question::ImpossibleEnds => Answer::ImpossibleEnds(impossible_ends(spec, report)),
        }
    }
}

pub fn serve() {
    long_job::serve::<KnightJob>();
}

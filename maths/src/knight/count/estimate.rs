//! Estimates the time and memory that a count needs, from the shape of its board alone. The constants are fitted to
//! measured counts. For a board without holes the estimate is mostly within a factor of two.

use super::sweep::Sweep;
use crate::knight::spec::{MAX_COUNTED_SIDE, TourSpec};

/// The most memory that a count may need in a browser. A WebAssembly module can address 4 GB, and browsers grant less.
const MOST_BYTES: f64 = 2.5e9;
/// The most time that a count may need in a browser.
const MOST_SECONDS: f64 = 900.0;

/// The factor by which each square of the frontier multiplies the states of closed tours, in the middle of a long
/// board.
const STATES_PER_FRONTIER_SQUARE: f64 = 4.9;
const STATES_OF_NO_FRONTIER: f64 = 0.002;
/// The distance from either end of the board, in lines, within which there are fewer states: a quarter as many with
/// each line.
const FULL_FROM_LINE: f64 = 4.8;
const LIMBS_PER_SQUARE: f64 = 0.03;
const SECONDS_PER_STATE: f64 = 25e-9;
const SECONDS_PER_LIMB: f64 = 7e-9;
/// The number of layers in memory at a time: one, and the part of the one before that is not yet freed.
const LAYERS_IN_MEMORY: f64 = 1.3;
/// The factor by which each square of a frontier beyond [`WIDE`] multiplies the memory of tours with a free end. It is
/// fitted to the 12 GB that all tours of 8 × 8 need.
const MORE_BYTES_IF_WIDE: f64 = 1.42;
const WIDE: u32 = 14;
const BYTES_PER_WORD: f64 = 4.0;
const BYTES_OF_TABLES: f64 = 20e6;

/// Holds the estimated time and memory of a count on a laptop.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    pub seconds: f64,
    pub bytes: f64,
}

impl Estimate {
    /// Estimates what the count of a spec needs, or returns `None` if it is out of a browser's reach.
    pub fn of(spec: &TourSpec) -> Option<Self> {
        Self::however_large(spec).filter(|needs| needs.seconds <= MOST_SECONDS && needs.bytes <= MOST_BYTES)
    }

    /// Estimates what the count of a spec needs, or returns `None` if no memory would help: the frontier is too wide.
    pub fn however_large(spec: &TourSpec) -> Option<Self> {
        if spec.size.long_side() > MAX_COUNTED_SIDE {
            return None;
        }
        let steps = of_each_square(&Sweep::new(spec))?;
        let seconds = steps.iter().map(|step| step.seconds).sum();
        let bytes = steps.iter().map(|step| step.bytes).fold(0.0, f64::max) + BYTES_OF_TABLES;
        Some(Self { seconds, bytes })
    }

    /// Tells whether a sweep can keep all its layers, as it must to find a tour or to count for each square.
    pub fn allows_history(self) -> bool {
        const MOST_SECONDS_WITH_HISTORY: f64 = 2.0;
        self.seconds <= MOST_SECONDS_WITH_HISTORY
    }
}

/// Estimates the time of a sweep. It is infinite if a pattern cannot hold the frontier.
pub(super) fn seconds(sweep: &Sweep) -> f64 {
    of_each_square(sweep).map_or(f64::INFINITY, |steps| steps.iter().map(|step| step.seconds).sum())
}

/// Estimates what the step of each square needs, or returns `None` if a pattern cannot hold the frontier.
pub(super) fn of_each_square(sweep: &Sweep) -> Option<Vec<Estimate>> {
    let spec = sweep.spec;
    let mut given_ends_passed = 0;
    let mut needs = Vec::new();
    for (index, (&square, frontier)) in sweep.squares.iter().zip(sweep.frontiers()?).enumerate() {
        given_ends_passed += u32::from([spec.start, spec.end].contains(&Some(square)));
        // A loose end that may be anywhere multiplies the pairings.
        let for_the_ends = match (spec.start, spec.end) {
            _ if spec.asks_for_cycles() => 1.0,
            (Some(_), Some(_)) if given_ends_passed != 1 => 1.2,
            (None, None) => 7.0,
            _ => 4.0,
        };
        let line = (index + 1) as f64 / sweep.squares.len() as f64 * sweep.lines.count() as f64;
        let from_an_end = line.min(sweep.lines.count() as f64 - line);
        let quarterings = (FULL_FROM_LINE - from_an_end).max(0.0);
        // In tenths, since a whole power needs no library code.
        let near_the_ends = 0.87f64.powi((10.0 * quarterings) as i32);
        let states = STATES_OF_NO_FRONTIER
            * STATES_PER_FRONTIER_SQUARE.powi(frontier as i32)
            * for_the_ends
            * near_the_ends;
        let for_the_width = if spec.has_free_end() {
            MORE_BYTES_IF_WIDE.powi(frontier.saturating_sub(WIDE) as i32)
        } else {
            1.0
        };
        let limbs = (LIMBS_PER_SQUARE * index as f64).max(1.0);
        needs.push(Estimate {
            seconds: states * (SECONDS_PER_STATE + limbs * SECONDS_PER_LIMB),
            bytes: states * (1.0 + limbs) * BYTES_PER_WORD * LAYERS_IN_MEMORY * for_the_width,
        });
    }
    Some(needs)
}

// The interface for other programs: plain numbers in, checked, and no panic on any of them.
#![doc = include_str!("../README.md")]

use maths::board::{Size, Square};
use maths::knight::count::{self, Estimate};
use maths::knight::{self, Ending, MAX_COUNTED_SIDE, MAX_SIDE, NoTour, TourSpec};
use maths::queens::count::{MAX_COUNTED, Plan, tally_on_threads};
use maths::queens::{Givens, MAX_LISTED, Reached, Scope, Search};
use std::task::Poll;
use std::{fmt, iter, thread};

pub use maths::queens::queen_pos;

/// Says why there is no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// A size is 0, or larger than `limit`.
    SizeOutOfRange {
        /// The largest size that the function takes.
        limit: u64,
    },
    /// The knight's start is not on the board.
    StartOffBoard,
    /// It is proved that no such tour exists.
    NoTour,
    /// Nothing rules a tour out, yet none was built. No such case is known.
    GaveUp,
    /// The knight's end, or a hole, is not on the board; or an end is on a hole; or the holes leave no square.
    BadSquare,
    /// The count would take more than a quarter of an hour, or more than 2.5 GB.
    OutOfReach,
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::SizeOutOfRange { limit } => write!(f, "the size must be from 1 to {limit}"),
            Self::StartOffBoard => f.write_str("the start is not on the board"),
            Self::NoTour => f.write_str("no such tour exists"),
            Self::GaveUp => f.write_str("no tour was found, though one may exist"),
            Self::BadSquare => f.write_str("an end or a hole does not fit the board"),
            Self::OutOfReach => f.write_str("the count would need too much time or memory"),
        }
    }
}

impl std::error::Error for Error {}

fn checked(size: u64, limit: u64) -> Result<u64, Error> {
    if (1..=limit).contains(&size) { Ok(size) } else { Err(Error::SizeOutOfRange { limit }) }
}

/// Returns all solutions for `n` queens in sorted order, and searches for each when it is asked for.
///
/// A solution is the column of each row, top row first, from 0. `n` is 1 to 32.
pub fn solutions(n: u64) -> Result<impl Iterator<Item = Vec<u8>>, Error> {
    let mut search = Search::new(checked(n, MAX_LISTED as u64)? as usize, Scope::All);
    Ok(iter::from_fn(move || {
        loop {
            let mut budget = u32::MAX;
            match search.advance(&mut budget) {
                Poll::Ready(Reached::Solution) => return Some(search.placement().columns().to_vec()),
                Poll::Ready(Reached::End) => return None,
                Poll::Pending => {}
            }
        }
    }))
}

/// Counts the solutions for `n` queens on the calling thread.
///
/// `n` is 1 to 27. Each further queen takes about eight times as long. From 25 on, a thread needs up to 1.5 GB.
pub fn count_solutions(n: u64) -> Result<u64, Error> {
    count_solutions_on_threads(n, 1)
}

/// Counts like [`count_solutions`], on up to `threads` threads, of which the calling one is the first.
///
/// 0 stands for one thread for each core, and 256 are the most. Where no more can be started, fewer do the work.
pub fn count_solutions_on_threads(n: u64, threads: usize) -> Result<u64, Error> {
    let plan = Plan::all_for(&Givens::none(checked(n, MAX_COUNTED as u64)? as usize))[0];
    let threads = if threads == 0 { thread::available_parallelism().map_or(1, usize::from) } else { threads };
    let mut solutions = 0;
    tally_on_threads(plan, 0..plan.items(), threads, |_, tally| solutions += tally.all);
    Ok(solutions)
}

/// Says which of a board's tours [`count_tours`] counts. Squares are `(column, row)`, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tours {
    /// Counts every tour, in each of its two directions.
    All,
    /// Counts each closed tour once, whatever its start and direction.
    Closed,
    /// Counts the tours that start on this square. As many end there.
    From((u64, u64)),
    /// Counts the tours from the first square to the second.
    Between((u64, u64), (u64, u64)),
}

/// Returns the exact number of knight's tours that leave out the `holes`, in decimal digits. It counts on the
/// calling thread.
///
/// The board is `(columns, rows)`, with sides from 1 to 100. Its short side decides the time: all tours of 6 × 6
/// take a moment, and the closed ones of 8 × 8 half a minute and 1 GB.
pub fn count_tours(board: (u64, u64), holes: &[(u64, u64)], tours: Tours) -> Result<String, Error> {
    let (start, end) = match tours {
        Tours::All | Tours::Closed => (None, None),
        Tours::From(start) => (Some(start), None),
        Tours::Between(start, end) => (Some(start), Some(end)),
    };
    let ending = if tours == Tours::Closed { Ending::Closed } else { Ending::Open };
    let spec = spec(board, MAX_COUNTED_SIDE, holes, start, end)?.with_ending(ending);
    let is_in_reach = spec.obstacle().is_some() || Estimate::of(&spec).is_some();
    is_in_reach.then(|| count::tours(&spec, &mut |_| ())).ok_or(Error::OutOfReach)
}

fn spec(
    (columns, rows): (u64, u64),
    max_side: u64,
    holes: &[(u64, u64)],
    start: Option<(u64, u64)>,
    end: Option<(u64, u64)>,
) -> Result<TourSpec, Error> {
    let size = Size::new(checked(columns, max_side)?, checked(rows, max_side)?);
    let square = |(column, row), error| {
        Some(Square::new(column, row)).filter(|&square| size.contains(square)).ok_or(error)
    };
    let start = start.map(|start| square(start, Error::StartOffBoard)).transpose()?;
    let end = end.map(|end| square(end, Error::BadSquare)).transpose()?;
    let holes: Vec<Square> =
        holes.iter().map(|&hole| square(hole, Error::BadSquare)).collect::<Result<_, _>>()?;
    let spec = TourSpec::new(size).with_holes(&holes).with_ends(start, end);
    let fits = spec.length() > 0 && !start.into_iter().chain(end).any(|square| spec.is_hole(square));
    fits.then_some(spec).ok_or(Error::BadSquare)
}

/// Holds a knight's tour. It takes a few kilobytes on any board, since squares are computed on demand.
///
/// A board is `(columns, rows)`, with sides from 1 to 1,000,000. A square is `(column, row)`.
/// Squares and steps count from 0.
#[derive(Clone, Debug)]
pub struct Tour(knight::Tour);

impl Tour {
    /// Returns a tour from `start` that may end anywhere.
    pub fn open(board: (u64, u64), start: (u64, u64)) -> Result<Self, Error> {
        Self::of(&spec(board, MAX_SIDE, &[], Some(start), None)?)
    }

    /// Returns a tour from `start` that ends a knight's move from it.
    pub fn closed(board: (u64, u64), start: (u64, u64)) -> Result<Self, Error> {
        Self::of(&spec(board, MAX_SIDE, &[], Some(start), None)?.with_ending(Ending::Closed))
    }

    /// Returns a tour from `start` to `end`. If a side is 5 or less, the other may be 100 at most.
    pub fn between(board: (u64, u64), start: (u64, u64), end: (u64, u64)) -> Result<Self, Error> {
        Self::of(&spec(board, MAX_SIDE, &[], Some(start), Some(end))?)
    }

    /// Returns the square that the knight is on at this step, or `None` after the last step.
    pub fn square_at(&self, step: u64) -> Option<(u64, u64)> {
        (step < self.0.size().area())
            .then(|| self.0.square_at(step))
            .map(|square| (square.column, square.row))
    }

    /// Returns the step at which the knight visits this square, or `None` if it is off the board.
    pub fn step_at(&self, (column, row): (u64, u64)) -> Option<u64> {
        self.0.step_at(Square::new(column, row))
    }

    fn of(spec: &TourSpec) -> Result<Self, Error> {
        if !spec.is_built() {
            checked(spec.size.long_side(), MAX_COUNTED_SIDE)?;
        }
        knight::Tour::find(spec, &mut |_| ()).map(Self).map_err(|cause| match cause {
            NoTour::Impossible(_) => Error::NoTour,
            NoTour::ConstructionFailed | NoTour::GaveUp => Error::GaveUp,
        })
    }
}

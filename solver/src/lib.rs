// The interface for other programs: plain numbers in, checked, and no panic on any of them.
#![doc = include_str!("../README.md")]

use maths::board::{Size, Square};
use maths::knight::{self, Ending, MAX_SIDE, NoTour};
use maths::queens::count::{MAX_COUNTED, PortableCounter, Tickets};
use maths::queens::{MAX_LISTED, Reached, Scope, Search};
use std::task::Poll;
use std::{fmt, iter};

pub use maths::queens::queen_pos;

/// Why there is no result.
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
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::SizeOutOfRange { limit } => write!(f, "the size must be from 1 to {limit}"),
            Self::StartOffBoard => f.write_str("the start is not on the board"),
            Self::NoTour => f.write_str("no such tour exists"),
            Self::GaveUp => f.write_str("no tour was found, though one may exist"),
        }
    }
}

impl std::error::Error for Error {}

fn checked(size: u64, limit: u64) -> Result<u64, Error> {
    if (1..=limit).contains(&size) { Ok(size) } else { Err(Error::SizeOutOfRange { limit }) }
}

/// All solutions for `n` queens, in sorted order, each searched for when it is asked for.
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

/// The number of solutions for `n` queens, counted on the calling thread.
///
/// `n` is 1 to 27. Each further queen takes about seven times as long.
pub fn count_solutions(n: u64) -> Result<u64, Error> {
    let tickets = Tickets::new(checked(n, MAX_COUNTED as u64)? as usize);
    Ok(tickets.tally(0..tickets.count(), &mut PortableCounter::default()).all)
}

/// A knight's tour. It takes a few kilobytes on any board, since squares are computed on demand.
///
/// A board is `(columns, rows)`, with sides from 1 to 1,000,000. A square is `(column, row)`.
/// Squares and steps count from 0.
#[derive(Clone, Debug)]
pub struct Tour(knight::Tour);

impl Tour {
    /// A tour from `start` that may end anywhere.
    pub fn open(board: (u64, u64), start: (u64, u64)) -> Result<Self, Error> {
        Self::build(board, start, Ending::Open)
    }

    /// A tour that ends a knight's move from `start`.
    pub fn closed(board: (u64, u64), start: (u64, u64)) -> Result<Self, Error> {
        Self::build(board, start, Ending::Closed)
    }

    /// `None` after the last step.
    pub fn square_at(&self, step: u64) -> Option<(u64, u64)> {
        (step < self.0.size().area())
            .then(|| self.0.square_at(step))
            .map(|square| (square.column, square.row))
    }

    /// `None` off the board.
    pub fn step_at(&self, (column, row): (u64, u64)) -> Option<u64> {
        self.0.step_at(Square::new(column, row))
    }

    fn build((columns, rows): (u64, u64), (column, row): (u64, u64), ending: Ending) -> Result<Self, Error> {
        let size = Size::new(checked(columns, MAX_SIDE)?, checked(rows, MAX_SIDE)?);
        let start = Square::new(column, row);
        if !size.contains(start) {
            return Err(Error::StartOffBoard);
        }
        knight::Tour::build(size, start, ending).map(Self).map_err(|cause| match cause {
            NoTour::Impossible(_) => Error::NoTour,
            NoTour::ConstructionFailed => Error::GaveUp,
        })
    }
}

//! What can be seen in a position at a glance. The search, the grader and the hints all build on that.

use super::{Level, Squares};
use crate::board::Square;

/// A problem on its way to being solved.
#[derive(Clone, Copy, Default)]
pub struct State {
    /// The squares that are still to be had: not attacked and not crossed out, or not visited.
    pub open: Squares,
    /// Those on which the next piece may go.
    pub candidates: Squares,
    pub pieces: Squares,
}

/// A row or a column, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Row(u64),
    Column(u64),
}

/// Why the next piece has to go on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Force {
    /// It is the last free square of this line.
    LastInLine(Line),
    OnlyMove,
    /// The step after it is given on this square, which no other move leads to.
    Bridge(Square),
    /// Apart from the knight's square, only this one is a move away from it. Later it could not be left again.
    TwoWays(Square),
}

impl Force {
    pub(super) fn level(self) -> Level {
        match self {
            Self::LastInLine(_) | Self::OnlyMove | Self::Bridge(_) => Level::Singles,
            Self::TwoWays(_) => Level::OneAhead,
        }
    }
}

/// Why a position has no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    /// It has neither a queen nor a free square.
    EmptyLine(Line),
    NoMove,
    /// The knight cannot be on this given square at its step.
    OutOfReach(Square),
    /// This square lacks a way in or a way out.
    Stranded(Square),
    /// Both would have to be the last.
    TwoEnds(Square, Square),
}

pub enum Outlook {
    Solved,
    Dead(DeadEnd),
    /// `others` are forced as well.
    Forced {
        square: usize,
        force: Force,
        others: Squares,
    },
    /// The narrowest one: exactly one of these squares gets the next piece.
    Choice(Squares),
}

pub trait Rules {
    /// With the givens alone.
    fn start(&self) -> State;
    fn place(&self, state: State, square: usize) -> State;
    fn outlook(&self, state: State) -> Outlook;
    /// A queen's square stays crossed out; the knight's only until its next move.
    fn cross(&self, state: State, squares: Squares) -> State;
}

/// The search has used up its budget.
pub struct GaveUp;

/// A complete search, which stops at the `wanted` number of solutions. Each position costs 1 of the budget.
pub fn count_solutions(
    rules: &dyn Rules,
    state: State,
    wanted: u32,
    budget: &mut u32,
) -> Result<u32, GaveUp> {
    *budget = budget.checked_sub(1).ok_or(GaveUp)?;
    let choice = match rules.outlook(state) {
        Outlook::Solved => return Ok(1),
        Outlook::Dead(_) => return Ok(0),
        Outlook::Forced { square, .. } => Squares::only(square),
        Outlook::Choice(squares) => squares,
    };
    let mut found = 0;
    for square in choice.iter() {
        found += count_solutions(rules, rules.place(state, square), wanted - found, budget)?;
        if found == wanted {
            break;
        }
    }
    Ok(found)
}

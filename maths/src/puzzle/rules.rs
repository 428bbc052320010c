//! Defines what can be seen in a position at a glance. The search, the grader and the hints all build on
//! that.

use super::{Level, Squares};
use crate::board::Square;

/// Holds a partly solved puzzle.
#[derive(Clone, Copy, Default)]
pub struct State {
    /// The squares that are still to be had: not attacked and not crossed out, or not visited.
    pub open: Squares,
    /// The squares on which the next piece may go.
    pub candidates: Squares,
    pub pieces: Squares,
}

/// Names a row or a column, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Row(u64),
    Column(u64),
}

/// Says why the next piece has to go on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Force {
    /// The square is the last free one of this line.
    LastInLine(Line),
    OnlyMove,
    /// The following step is given on the square named here, which no other move leads to.
    Bridge(Square),
    /// The forced square has only two neighbours left: the knight's square, and the one named here. Later it
    /// could be entered, but not left again.
    TwoNeighbours(Square),
}

impl Force {
    pub(super) fn level(self) -> Level {
        match self {
            Self::LastInLine(_) | Self::OnlyMove | Self::Bridge(_) => Level::Singles,
            Self::TwoNeighbours(_) => Level::OneAhead,
        }
    }
}

/// Says why a position has no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeadEnd {
    /// This line has neither a queen nor a free square.
    EmptyLine(Line),
    NoMove,
    /// The knight cannot be on this given square at its step.
    OutOfReach(Square),
    /// This square lacks a move in or a move out.
    Stranded(Square),
    /// Both squares would have to be the last of the tour.
    TwoEnds(Square, Square),
}

/// Says what follows from a state without trying anything out.
pub enum Outlook {
    Solved,
    Dead(DeadEnd),
    /// The next piece has to go on `square`. The squares in `others` are forced as well.
    Forced {
        square: usize,
        force: Force,
        others: Squares,
    },
    /// Exactly one of these squares gets the next piece, and no choice is narrower.
    Choice(Squares),
}

/// Applies the rules of one variant to the states of one puzzle.
pub trait Rules {
    /// Returns the state with the givens alone.
    fn start(&self) -> State;
    fn place(&self, state: State, square: usize) -> State;
    fn outlook(&self, state: State) -> Outlook;
    /// Crosses out squares. A queen's square stays crossed out; the knight's only until its next move.
    fn cross(&self, state: State, squares: Squares) -> State;
}

/// Signals that a search has used up its budget.
pub struct GaveUp;

/// Counts solutions by a complete search, which stops at the `wanted` number. Each position costs 1 of the
/// budget.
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

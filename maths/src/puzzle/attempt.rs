//! Plays a puzzle, and gives hints on it.
//!
//! A player's *attempt* is a [`Position`]: the pieces are those that the player has put down, without the
//! givens, and the blocked squares are the player's crosses.

use super::grader::{Deduction, Ending, deduce, follow_case};
use super::rules::{Rules, State};
use super::{Level, Puzzle};
use crate::Variant;
use crate::board::{Position, Square};
use crate::game::{Fault, History};
use crate::knight;

/// Points out a mistake in an attempt, or the next deduction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// This square has the first piece that is not part of the solution.
    WrongPiece(Square),
    WrongCross(Square),
    Deduced(Deduction<Square>),
}

/// Holds the squares that are a knight's move from one square.
#[derive(Debug, Default)]
pub struct Neighbours {
    /// The squares by which the knight may still enter or leave it.
    pub ways: Vec<Square>,
    /// The others, each with the number of the step that takes it.
    pub taken: Vec<(Square, u64)>,
}

impl Hint {
    /// Returns the squares of the cases that the hint ends in, if it ends in any.
    pub fn cases(&self) -> &[Square] {
        match self {
            Self::Deduced(Deduction::CrossOut { ending: Ending::Cases(cases), .. }) => cases,
            _ => &[],
        }
    }

    pub fn square(&self) -> Square {
        match self {
            Self::WrongPiece(square) | Self::WrongCross(square) => *square,
            Self::Deduced(deduction) => deduction.square(),
        }
    }
}

/// Holds what the rules say of an attempt, without a look at the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Open,
    Faulty(Fault),
    Solved,
}

impl Puzzle {
    pub fn empty_attempt(&self) -> Position {
        Position::new(self.size, Vec::new())
    }

    /// Returns the board with the givens and the player's pieces.
    pub fn board(&self, attempt: &Position) -> Position {
        match self.variant {
            Variant::Queens => self.position(self.given.iter()).with(&attempt.pieces),
            Variant::Knight => self.advance_path(&self.position(std::iter::empty()), &attempt.pieces),
        }
    }

    /// Returns the path after these moves. It goes on over given squares by itself, if they are a move away.
    pub fn advance_path(&self, path: &Position, moves: &[Square]) -> Position {
        let (mut path, mut moves) = (path.clone(), moves.iter().copied());
        while let Some(next) = self.given_after(&path).or_else(|| moves.next())
            && path.pieces.last().is_none_or(|&at| knight::is_move(at, next))
        {
            path.pieces.push(next);
        }
        path
    }

    /// Returns the square of a path's next step, if that is given.
    pub fn given_after(&self, path: &Position) -> Option<Square> {
        let &next = self.solution.get(path.pieces.len())?;
        match self.variant {
            Variant::Queens => None,
            Variant::Knight => self.given.contains(next).then(|| self.size.square_at(next)),
        }
    }

    /// Returns whether an attempt is unfinished, breaks a rule, or solves the puzzle.
    pub fn standing(&self, attempt: &Position) -> Standing {
        let mut board = self.board(attempt);
        board.pieces.extend(self.given_after(&board));
        match self.variant.fault(&board) {
            Some(fault) => Standing::Faulty(fault),
            None if board.pieces.len() == self.solution.len() => Standing::Solved,
            None => Standing::Open,
        }
    }

    /// Adds a piece, or takes back the one there. On a given step, it takes back the moves after it. Returns
    /// `None` if none of these is allowed.
    pub fn touch(&self, attempt: &Position, square: Square) -> Option<Position> {
        let board = self.board(attempt);
        let is_given = |square| self.given_step(square).is_some();
        let next = self.variant.touch(&board, square)?;
        let adds_a_piece = next.pieces.len() > board.pieces.len();
        let pieces: Vec<Square> = next.pieces.into_iter().filter(|&piece| !is_given(piece)).collect();
        match self.variant {
            Variant::Queens if is_given(square) => None,
            Variant::Queens => Some(Position { pieces, ..attempt.without(square) }),
            Variant::Knight if adds_a_piece && (is_given(square) || self.given_after(&board).is_some()) => {
                None
            }
            Variant::Knight if pieces == attempt.pieces => Some(attempt.clone()),
            // The knight's crosses mean "not next", and go with its move.
            Variant::Knight => Some(Position::new(self.size, pieces)),
        }
    }

    /// Crosses out those of the squares that are empty. If the first of them has a cross, it rubs them out instead.
    pub fn cross(&self, attempt: &Position, squares: &[Square]) -> Position {
        let is_empty = |square: &&Square| {
            !self.is_blocked(**square)
                && self.given_step(**square).is_none()
                && !attempt.pieces.contains(square)
        };
        let rubs_out = squares.iter().find(is_empty).is_some_and(|first| attempt.blocked.contains(first));
        let mut next = attempt.clone();
        for square in squares.iter().filter(is_empty) {
            next.blocked.retain(|crossed| crossed != square);
            next.blocked.extend((!rubs_out).then_some(square));
        }
        next
    }

    /// Plays an attempt that was stored, so that Undo works. If it breaks a rule of play, it comes out different.
    pub fn replay(&self, attempt: &Position) -> History {
        let mut history = History::new(self.empty_attempt());
        for &piece in &attempt.pieces {
            if let Some(next) = self.touch(history.present(), piece) {
                history.play(next);
            }
        }
        history.play(self.cross(history.present(), &attempt.blocked));
        history
    }

    /// Returns the next hint for an attempt, or `None` once it is solved.
    pub fn hint(&self, attempt: &Position) -> Option<Hint> {
        let (board, solution) = (self.board(attempt), self.solution().pieces);
        let (wrong_piece, needed) = match self.variant {
            Variant::Queens => (board.pieces.iter().find(|queen| !solution.contains(queen)), &solution[..]),
            Variant::Knight => {
                let right_steps = board.pieces.iter().zip(&solution).take_while(|(a, b)| a == b).count();
                (board.pieces.get(right_steps), solution.get(right_steps..=right_steps)?)
            }
        };
        if let Some(&square) = wrong_piece {
            return Some(Hint::WrongPiece(square));
        }
        if let Some(&square) = attempt.blocked.iter().find(|crossed| needed.contains(crossed)) {
            return Some(Hint::WrongCross(square));
        }
        let rules = self.rules();
        let deduction = deduce(&*rules, self.state_of(&*rules, attempt), Level::Cases)?;
        Some(Hint::Deduced(deduction.map(|index| self.size.square_at(index))))
    }

    fn state_of(&self, rules: &dyn Rules, attempt: &Position) -> State {
        let index = |&square| self.size.index_of(square);
        let state =
            attempt.pieces.iter().map(index).fold(rules.start(), |state, piece| rules.place(state, piece));
        rules.cross(state, attempt.blocked.iter().map(index).collect())
    }

    /// Shows why one of a deduction's cases fails: returns the deduction with its trial carried on through that case.
    pub fn open_case(
        &self,
        attempt: &Position,
        outer: &Deduction<Square>,
        case: Square,
    ) -> Option<Deduction<Square>> {
        let (rules, index) = (self.rules(), |&square| self.size.index_of(square));
        let trial: Vec<usize> = outer.trial().iter().map(index).collect();
        let longer = follow_case(&*rules, self.state_of(&*rules, attempt), &trial, index(&case))?;
        Some(longer.map(|index| self.size.square_at(index)))
    }

    /// Sorts the squares a knight's move from an unvisited square, as they are after this path.
    pub fn neighbours_after(&self, path: &Position, square: Square) -> Neighbours {
        let mut neighbours = Neighbours::default();
        let own_step = self.given_step(square);
        for other in
            self.size.squares().filter(|&other| knight::is_move(square, other) && !self.is_blocked(other))
        {
            let visited_at =
                path.pieces.iter().position(|&visited| visited == other).map(|index| index as u64 + 1);
            match (visited_at.or(self.given_step(other)), own_step) {
                (Some(step), Some(own)) if step.abs_diff(own) != 1 => neighbours.taken.push((other, step)),
                (Some(step), None) if step < path.pieces.len() as u64 => neighbours.taken.push((other, step)),
                _ => neighbours.ways.push(other),
            }
        }
        neighbours
    }

    /// Does what the hint says.
    pub fn follow(&self, attempt: &Position, hint: &Hint) -> Position {
        match hint {
            Hint::WrongCross(_) | Hint::Deduced(Deduction::CrossOut { .. }) => {
                self.cross(attempt, &[hint.square()])
            }
            Hint::WrongPiece(_) | Hint::Deduced(Deduction::Place(..)) => {
                self.touch(attempt, hint.square()).unwrap_or_else(|| attempt.clone())
            }
        }
    }
}

//! Reasons about the knight's path, from its start on: every square needs a move in and a move out, and each
//! given square must be reached at its step.

use super::rules::{DeadEnd, Force, Outlook, Rules, State};
use super::{Puzzle, Squares, all_squares};
use crate::board::Size;
use crate::knight::Graph;

pub struct KnightRules {
    size: Size,
    /// The moves that the holes and the given numbers allow.
    moves: Vec<Squares>,
    /// The given square of each step, from 0, if it has one.
    given_at: Vec<Option<usize>>,
    given: Squares,
    board: Squares,
    /// The squares that can be the first, by their colour and the given numbers.
    starts: Squares,
    /// The squares that can be the last, by their colour and the given numbers.
    ends: Squares,
}

impl KnightRules {
    pub fn new(&Puzzle { size, ref solution, given, blocked, .. }: &Puzzle) -> Self {
        let board = all_squares(size) - blocked;
        let Graph { neighbours, one_colour, .. } = Graph::of_board(size);
        let mut moves: Vec<Squares> = neighbours.into_iter().map(|targets| targets & board).collect();
        for (step, &square) in solution.iter().enumerate().filter(|&(_, &square)| given.contains(square)) {
            let neighbours = solution.iter().take(step + 2).skip(step.saturating_sub(1)).copied().collect();
            moves[square] = moves[square] - (given - neighbours);
        }
        // Any given number tells the colour of every step, so this gives nothing away.
        let places_for = |square: usize| {
            let alike = if one_colour.contains(square) { board & one_colour } else { board - one_colour };
            if given.contains(square) { Squares::only(square) } else { alike - given }
        };
        Self {
            size,
            moves,
            given_at: solution.iter().map(|&square| given.contains(square).then_some(square)).collect(),
            given,
            board,
            starts: places_for(solution[0]),
            ends: places_for(solution[solution.len() - 1]),
        }
    }

    /// Returns the state before the next step, for which `targets` are in reach. The knight moves on over
    /// given squares by itself.
    fn facing(&self, state: State, targets: Squares) -> State {
        match self.given_at.get(state.pieces.len() as usize) {
            Some(&Some(square)) if targets.contains(square) => self.place(state, square),
            Some(None) => State { candidates: (targets & state.open) - self.given, ..state },
            _ => State { candidates: Squares::default(), ..state },
        }
    }

    /// Returns the next given square, and the number of steps that come before it.
    fn next_given(&self, state: State) -> Option<(usize, usize)> {
        let ahead = &self.given_at[state.pieces.len() as usize..];
        ahead.iter().enumerate().find_map(|(steps_before, &square)| Some((square?, steps_before)))
    }

    /// Returns whether `square` may be reached after `steps_before` steps, by a breadth-first search over the
    /// free squares.
    fn can_reach(&self, state: State, square: usize, steps_before: usize) -> bool {
        let free = state.open - self.given;
        let mut reached = state.candidates;
        for _ in 1..steps_before {
            reached = free & reached.iter().fold(Squares::default(), |all, from| all | self.moves[from]);
        }
        !(reached & self.moves[square]).is_empty()
    }

    /// Counts the open squares a move away from this one, and the knight's square if the knight can go here
    /// next.
    fn degree(&self, state: State, square: usize) -> u32 {
        (self.moves[square] & state.open).len() + u32::from(state.candidates.contains(square))
    }

    fn dead_end(&self, state: State) -> Option<DeadEnd> {
        let name = |index| self.size.square_at(index);
        match self.next_given(state) {
            Some((square, 0)) => return Some(DeadEnd::OutOfReach(name(square))),
            _ if state.candidates.is_empty() => return Some(DeadEnd::NoMove),
            _ => {}
        }
        let mut end = None;
        for square in state.open.iter() {
            match (self.degree(state, square), end) {
                (2.., _) => {}
                (1, None) if self.ends.contains(square) => end = Some(square),
                (1, Some(other)) if self.ends.contains(square) => {
                    return Some(DeadEnd::TwoEnds(name(other), name(square)));
                }
                _ => return Some(DeadEnd::Stranded(name(square))),
            }
        }
        let (square, steps_before) = self.next_given(state)?;
        (!self.can_reach(state, square, steps_before)).then(|| DeadEnd::OutOfReach(name(square)))
    }

    fn forced(&self, state: State) -> Option<(usize, Force)> {
        if let Some(square) = state.candidates.single() {
            return Some((square, Force::OnlyMove));
        }
        if let Some((given, 1)) = self.next_given(state)
            && let Some(square) = (state.candidates & self.moves[given]).single()
        {
            return Some((square, Force::Bridge(self.size.square_at(given))));
        }
        (state.candidates - self.ends).iter().find_map(|square| {
            let other_neighbour = (self.moves[square] & state.open).single()?;
            Some((square, Force::TwoNeighbours(self.size.square_at(other_neighbour))))
        })
    }
}

impl Rules for KnightRules {
    fn start(&self) -> State {
        self.facing(State { open: self.board, ..State::default() }, self.starts)
    }

    fn place(&self, state: State, square: usize) -> State {
        let (open, pieces) = (state.open - Squares::only(square), state.pieces | Squares::only(square));
        self.facing(State { open, pieces, ..state }, self.moves[square])
    }

    fn cross(&self, state: State, squares: Squares) -> State {
        State { candidates: state.candidates - squares, ..state }
    }

    fn outlook(&self, state: State) -> Outlook {
        if state.open.is_empty() {
            return Outlook::Solved;
        }
        if let Some(dead_end) = self.dead_end(state) {
            return Outlook::Dead(dead_end);
        }
        match self.forced(state) {
            Some((square, force)) => Outlook::Forced { square, force, others: Squares::default() },
            None => Outlook::Choice(state.candidates),
        }
    }
}

//! Completes a position, counts its completions, or proves that there is none.
//!
//! The search branches on the row or column with the fewest free squares, divided by how often that
//! line has caused a failure. Until it has a solution it starts afresh now and then, with more
//! patience and with what it has learnt about the lines.

use super::free_squares::{FreeSquares, Mark, Place};
use crate::board::{Position, Square};

pub const MAX_COMPLETED: u64 = 64;
/// Counting gets this many tries divided by n, since a try costs more on a larger board.
const COUNTING_EFFORT: u64 = 6_000_000;
// Tries are queens put down; a million take some tenths of a second.
const FIRST_PATIENCE: u64 = 200;
/// Up to here, frequent fresh starts escape bad luck. Beyond, they would mostly repeat a long proof.
const QUICK_ATTEMPTS: u64 = 20_000;

pub struct Completion {
    n: u32,
    free: FreeSquares,
    /// Those that the search has put down.
    queens: Vec<Place>,
    /// For each of them that was not forced: her index, and the state before her.
    choices: Vec<(usize, Mark)>,
    failures: [u32; 128],
    tries: u64,
    attempt: u32,
    /// The try at which to start afresh, or to give up counting.
    deadline: u64,
    first_found: Option<Vec<Square>>,
    found: u64,
}

/// The queens to add, and in how many ways that can be done, if they could all be counted.
pub type Completed = (Vec<Square>, Option<u64>);

impl Completion {
    /// The queens of `position` must not clash, and its side be at most [`MAX_COMPLETED`].
    pub fn new(position: &Position) -> Self {
        let n = position.size.rows() as u8;
        let mut free = FreeSquares::new(n);
        let place = |square: &Square| [square.row as u8, square.column as u8];
        position.blocked.iter().for_each(|square| free.rule_out(place(square)));
        position.pieces.iter().for_each(|square| free.put_queen(place(square)));
        Self {
            n: n.into(),
            free,
            queens: Vec::new(),
            choices: Vec::new(),
            failures: [1; 128],
            tries: 0,
            attempt: 0,
            deadline: FIRST_PATIENCE,
            first_found: None,
            found: 0,
        }
    }

    pub fn tries(&self) -> u64 {
        self.tries
    }

    /// `Some(None)` if there is no completion, and `None` when the budget is spent.
    pub fn advance(&mut self, budget: u32) -> Option<Option<Completed>> {
        for _ in 0..budget {
            match self.free.urgent_line().or_else(|| self.tightest_line()) {
                Some(line) if self.free.along(line) != 0 => {
                    self.put_queen_on(line);
                    continue;
                }
                Some(line) => self.failures[line] = self.failures[line].saturating_add(1),
                None => self.note_solution(),
            }
            let Some((index, before)) = self.choices.pop() else {
                return Some(self.first_found.take().map(|queens| (queens, Some(self.found))));
            };
            self.free.return_to(before);
            self.free.rule_out(self.queens[index]);
            self.queens.truncate(index);
            if self.tries > self.deadline {
                if let Some(queens) = self.first_found.take() {
                    return Some(Some((queens, None)));
                }
                self.start_afresh();
            }
        }
        None
    }

    fn put_queen_on(&mut self, line: usize) {
        // Backing up through forced queens would blame their lines too, and double the search.
        if !self.free.along(line).is_power_of_two() {
            self.choices.push((self.queens.len(), self.free.mark()));
        }
        let place = self.pick(line);
        self.free.put_queen(place);
        self.queens.push(place);
        self.tries += 1;
    }

    fn tightest_line(&self) -> Option<usize> {
        let (mut tightest, mut fewest, mut most_failures) = (None, 1, 0);
        for (first, mut lines) in [0, 64].into_iter().zip(self.free.open_lines()) {
            while lines != 0 {
                let line = first + lines.trailing_zeros() as usize % 64;
                let (free, failures) =
                    (u64::from(self.free.along(line).count_ones()), self.failures[line].into());
                if free * most_failures < fewest * failures {
                    (tightest, fewest, most_failures) = (Some(line), free, failures);
                }
                lines &= lines - 1;
            }
        }
        tightest
    }

    /// The first free square from a place that differs with each line and attempt.
    fn pick(&self, line: usize) -> Place {
        let mixed = (self.attempt * 128 + line as u32 + 1).wrapping_mul(0x9e37_79b1);
        let from = ((mixed >> 16) * self.n) >> 16;
        let other = ((self.free.along(line).rotate_right(from).trailing_zeros() + from) % 64) as u8;
        if line < 64 { [line as u8, other] } else { [other, line as u8 - 64] }
    }

    fn note_solution(&mut self) {
        self.found += 1;
        if self.first_found.is_none() {
            let queen = |&[row, column]: &Place| Square::new(column.into(), row.into());
            self.first_found = Some(self.queens.iter().map(queen).collect());
            self.deadline = self.tries + COUNTING_EFFORT / u64::from(self.n);
        }
    }

    /// What was ruled out before the first choice stays ruled out.
    fn start_afresh(&mut self) {
        if let Some(&(index, root)) = self.choices.first() {
            self.queens.truncate(index);
            self.free.return_to(root);
        }
        self.choices.clear();
        self.attempt += 1;
        self.deadline = self.tries * if self.tries < QUICK_ATTEMPTS { 2 } else { 200 };
    }
}

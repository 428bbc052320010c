//! Searches by min-conflicts (Minton and others, 1992).
//!
//! It sets up a random board, lifts an attacked queen, and puts her down where the fewest others attack her.
//! Each of these is a step. It ends at its first solution, or gives up.

use super::{Start, attack, square};
use crate::board::Square;
use crate::queens::{self, Givens};
use crate::stepping::{Finding, Status, Trace};
use std::ops::Range;

/// The largest seed. Every seed up to it starts the random numbers from a different state.
pub const MAX_SEED: u64 = 1_000_000_000;
/// The number of repairs after which a board is abandoned, since repairs can go round in circles.
const REPAIRS_PER_BOARD: u32 = 100;
const MAX_BOARDS: u32 = 20;

/// Draws numbers by Park and Miller's "minimal standard". The programs in `static/programs/` repeat each
/// draw, and this generator is one line in any language, JavaScript's floats included.
#[derive(Clone, Debug)]
struct Random(u64);

impl Random {
    fn choose(&mut self, choices: &[usize]) -> usize {
        self.0 = self.0 * 48_271 % 2_147_483_647;
        choices[(self.0 % choices.len() as u64) as usize]
    }
}

/// Says what the last step of a repair did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RepairEvent {
    Start,
    /// A random board was set up. Holds the number of that board, from 1.
    SetUp(u32),
    Lifted(Square),
    Moved {
        from: Square,
        to: Square,
    },
}

/// Steps through a min-conflicts search.
#[derive(Clone, Debug)]
pub struct Repair {
    start: Start,
    /// The given queens.
    fixed: Vec<Square>,
    /// The column of the queen in each empty row. A lifted queen keeps her column here until she is put down.
    columns: Vec<u8>,
    random: Random,
    boards: u32,
    repairs_left: u32,
    event: RepairEvent,
    status: Status,
}

impl Repair {
    /// Starts a search. `seed` must be at most [`MAX_SEED`].
    pub fn new(givens: Givens, seed: u64) -> Self {
        let start = Start::new(givens);
        let mut repair = Self {
            status: start.status(),
            start,
            fixed: givens.position().pieces,
            columns: Vec::new(),
            random: Random(seed + 1),
            boards: 0,
            repairs_left: 0,
            event: RepairEvent::Start,
        };
        repair.status.is_over |= repair.movable().any(|queen| repair.choices(queen).is_empty());
        repair
    }

    pub fn givens(&self) -> Givens {
        self.start.givens
    }

    pub fn event(&self) -> RepairEvent {
        self.event
    }

    /// Returns the queens on the board, top row first, without a lifted one.
    pub fn queens(&self) -> Vec<Square> {
        let mut queens = self.start.queens_with(&self.columns);
        queens.retain(|&queen| self.event != RepairEvent::Lifted(queen));
        queens
    }

    /// Returns how many queens of the other rows attack this square of an empty row.
    pub fn conflicts_at(&self, square: Square) -> usize {
        self.conflicts(self.queen_in_row_of(square), square.column as usize)
    }

    /// Returns the numbers of the queens that may move, which count from the top.
    fn movable(&self) -> Range<usize> {
        0..self.start.empty_rows.len()
    }

    fn queen_in_row_of(&self, square: Square) -> usize {
        self.start.empty_rows.partition_point(|&row| row < self.start.n() - 1 - square.row as usize)
    }

    fn square(&self, queen: usize, column: usize) -> Square {
        square(self.start.n(), self.start.empty_rows[queen], column)
    }

    /// Returns the columns of a queen's row that are not blocked.
    fn choices(&self, queen: usize) -> Vec<usize> {
        (0..self.start.n())
            .filter(|&column| !self.start.givens.is_blocked(self.square(queen, column)))
            .collect()
    }

    fn conflicts(&self, queen: usize, column: usize) -> usize {
        let row = self.start.empty_rows[queen];
        let others = self.start.empty_rows.iter().zip(&self.columns).filter(|&(&other, _)| other != row);
        let movable =
            others.filter(|&(&other, &other_column)| attack(column as u8, other_column, row.abs_diff(other)));
        let fixed =
            self.fixed.iter().filter(|&&fixed| queens::attack(fixed, self.square(queen, column)).is_some());
        movable.count() + fixed.count()
    }

    fn attacked_queens(&self) -> Vec<usize> {
        self.movable().filter(|&queen| self.conflicts(queen, self.columns[queen].into()) > 0).collect()
    }

    fn set_up(&mut self) {
        self.columns = self.movable().map(|queen| self.random.choose(&self.choices(queen)) as u8).collect();
        self.status.taken_back = self.status.placed;
        self.status.placed += self.columns.len() as u64;
        self.boards += 1;
        self.repairs_left = REPAIRS_PER_BOARD;
        self.event = RepairEvent::SetUp(self.boards);
        self.judge();
    }

    fn lift(&mut self) {
        let queen = self.random.choose(&self.attacked_queens());
        self.status.taken_back += 1;
        self.status.tried += self.choices(queen).len() as u64;
        self.event = RepairEvent::Lifted(self.square(queen, self.columns[queen].into()));
    }

    fn put_down(&mut self, from: Square) {
        let queen = self.queen_in_row_of(from);
        let mut best = self.choices(queen);
        let fewest = best.iter().map(|&column| self.conflicts(queen, column)).min();
        best.retain(|&column| Some(self.conflicts(queen, column)) == fewest);
        let column = self.random.choose(&best);
        self.columns[queen] = column as u8;
        self.status.placed += 1;
        self.repairs_left -= 1;
        self.event = RepairEvent::Moved { from, to: self.square(queen, column) };
        self.judge();
    }

    fn judge(&mut self) {
        if self.attacked_queens().is_empty() {
            self.status.note_solution();
            self.status.is_over = true;
        } else if self.repairs_left == 0 {
            self.status.finding = Some(Finding::DeadEnd);
            self.status.is_over = self.boards == MAX_BOARDS;
        }
    }
}

impl Trace for Repair {
    fn step(&mut self) {
        self.status.begin_step();
        match self.event {
            RepairEvent::Lifted(from) => self.put_down(from),
            _ if self.repairs_left == 0 => self.set_up(),
            _ => self.lift(),
        }
    }

    fn status(&self) -> &Status {
        &self.status
    }
}

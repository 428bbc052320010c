//! Min-conflicts (Minton and others, 1992). It sets up a random board, lifts an attacked queen, and puts her down
//! where the fewest others attack her. Each of these is a step. It ends at its first solution, or gives up.
//!
//! Links name a run by its seed, and the programs in `static/programs/` repeat it, so no draw may ever change.

use super::{attack, square, squares};
use crate::board::Square;
use crate::stepping::{Finding, Status, Trace};

/// Every seed up to this one is a start of its own for [`Random`].
pub const MAX_SEED: u64 = 1_000_000_000;
/// Repairs can go round in circles, so a board is left after this many.
const REPAIRS_PER_BOARD: u32 = 100;
const MAX_BOARDS: u32 = 20;

/// Park and Miller's "minimal standard". It is one line in any language, JavaScript's floats included.
#[derive(Clone, Debug)]
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0 * 48_271 % 2_147_483_647;
        (self.0 % bound as u64) as usize
    }

    fn choose(&mut self, choices: &[usize]) -> usize {
        choices[self.below(choices.len())]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RepairEvent {
    Start,
    /// The number of the board, from 1.
    SetUp(u32),
    Lifted(Square),
    Moved {
        from: Square,
        to: Square,
    },
}

#[derive(Clone, Debug)]
pub struct Repair {
    n: usize,
    /// A lifted queen keeps her column here until she is put down.
    columns: Vec<u8>,
    random: Random,
    boards: u32,
    repairs_left: u32,
    event: RepairEvent,
    status: Status,
}

impl Repair {
    /// `seed` is at most [`MAX_SEED`].
    pub fn new(n: usize, seed: u64) -> Self {
        Self {
            n,
            columns: Vec::new(),
            random: Random(seed + 1),
            boards: 0,
            repairs_left: 0,
            event: RepairEvent::Start,
            status: Status::default(),
        }
    }

    pub fn n(&self) -> u64 {
        self.n as u64
    }

    pub fn event(&self) -> RepairEvent {
        self.event
    }

    /// Top row first, without a lifted one.
    pub fn queens(&self) -> Vec<Square> {
        let mut queens = squares(self.n, &self.columns);
        queens.retain(|&queen| self.event != RepairEvent::Lifted(queen));
        queens
    }

    /// How many queens of the other rows attack the square.
    pub fn conflicts_at(&self, square: Square) -> usize {
        self.conflicts(self.row_of(square), square.column as u8)
    }

    fn row_of(&self, square: Square) -> usize {
        self.n - 1 - square.row as usize
    }

    fn conflicts(&self, row: usize, column: u8) -> usize {
        let others = self.columns.iter().enumerate().filter(|&(other, _)| other != row);
        others.filter(|&(other, &other_column)| attack(column, other_column, row.abs_diff(other))).count()
    }

    fn attacked_rows(&self) -> Vec<usize> {
        (0..self.n).filter(|&row| self.conflicts(row, self.columns[row]) > 0).collect()
    }

    fn set_up(&mut self) {
        self.columns = (0..self.n).map(|_| self.random.below(self.n) as u8).collect();
        self.status.taken_back = self.status.placed;
        self.status.placed += self.n as u64;
        self.boards += 1;
        self.repairs_left = REPAIRS_PER_BOARD;
        self.event = RepairEvent::SetUp(self.boards);
        self.judge();
    }

    fn lift(&mut self) {
        let row = self.random.choose(&self.attacked_rows());
        self.status.taken_back += 1;
        self.status.tried += self.n as u64;
        self.event = RepairEvent::Lifted(square(self.n, row, self.columns[row].into()));
    }

    fn put_down(&mut self, from: Square) {
        let row = self.row_of(from);
        let conflicts: Vec<usize> = (0..self.n).map(|column| self.conflicts(row, column as u8)).collect();
        let fewest = conflicts.iter().min();
        let best: Vec<usize> = (0..self.n).filter(|&column| conflicts.get(column) == fewest).collect();
        let column = self.random.choose(&best);
        self.columns[row] = column as u8;
        self.status.placed += 1;
        self.repairs_left -= 1;
        self.event = RepairEvent::Moved { from, to: square(self.n, row, column) };
        self.judge();
    }

    fn judge(&mut self) {
        if self.attacked_rows().is_empty() {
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

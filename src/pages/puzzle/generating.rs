//! Generates puzzles across animation frames.

use super::id::PuzzleId;
use crate::run::{Next, Work};
use maths::Variant;
use maths::board::Position;
use maths::puzzle::{Generator, Puzzle};
use std::cell::RefCell;
use std::rc::Rc;
use std::task::Poll;

/// The number of solutions that count as just shown. The queens' first level has only 14.
const REMEMBERED: usize = 6;

thread_local! {
    /// The solutions of the puzzles that this tab has shown last, the latest first.
    static JUST_SHOWN: RefCell<Vec<Position>> = RefCell::default();
}

/// Notes that a puzzle is shown, so that "Next" does not lead to the same solution soon after.
pub fn note_shown(puzzle: &Puzzle) {
    JUST_SHOWN.with_borrow_mut(|keys| {
        keys.insert(0, key_of(puzzle));
        keys.truncate(REMEMBERED);
    });
}

/// Holds the work of generating `count` puzzles with different solutions. Small boards have few solutions, so
/// nearby seeds often share one.
pub struct Generating {
    count: u64,
    /// The puzzle that is being generated.
    id: PuzzleId,
    generator: Generator,
    /// Returns the puzzle to try after this one.
    successor: Box<dyn Fn(PuzzleId) -> PuzzleId>,
    /// The solutions that no further puzzle may have.
    used: Vec<Position>,
    pub puzzles: Vec<(PuzzleId, Rc<Puzzle>)>,
}

fn generator(PuzzleId { variant, level, seed }: PuzzleId) -> Generator {
    Generator::new(variant, level, seed)
}

/// Returns what an answer key shows of a puzzle, without the black squares, which tell nothing.
fn key_of(puzzle: &Puzzle) -> Position {
    let mut key = Position::new(puzzle.size(), puzzle.solution().pieces);
    match puzzle.variant() {
        // The order of the queens is no part of their solution.
        Variant::Queens => key.pieces.sort_unstable_by_key(|queen| queen.row),
        Variant::Knight => {}
    }
    key
}

impl Generating {
    /// Generates `first`, and the puzzles of the seeds that follow.
    pub fn new(first: PuzzleId, count: u64) -> Self {
        let successor = Box::new(|id: PuzzleId| id.later_by(1));
        Self {
            count,
            id: first,
            generator: generator(first),
            successor,
            used: Vec::new(),
            puzzles: Vec::new(),
        }
    }

    /// Generates the first of a puzzle's successors whose solution has not just been shown.
    pub fn after(id: PuzzleId, successor: Box<dyn Fn(PuzzleId) -> PuzzleId>) -> Self {
        let first = successor(id);
        Self { successor, used: JUST_SHOWN.with_borrow(Vec::clone), ..Self::new(first, 1) }
    }

    pub fn is_done(&self) -> bool {
        self.puzzles.len() as u64 == self.count
    }

    /// Returns the first puzzle that has not been looked at.
    pub fn untried(&self) -> PuzzleId {
        self.id
    }
}

impl Work for Generating {
    fn slice(&mut self) -> Next {
        if self.is_done() {
            return Next::Never;
        }
        if let Poll::Ready(puzzle) = self.generator.advance() {
            let key = key_of(&puzzle);
            if !self.used.contains(&key) {
                self.used.push(key);
                self.puzzles.push((self.id, Rc::new(puzzle)));
            }
            self.id = (self.successor)(self.id);
            self.generator = generator(self.id);
        }
        Next::Now
    }
}

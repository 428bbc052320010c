//! Generates puzzles across animation frames.

use super::id::PuzzleId;
use crate::run::{Next, Work};
use maths::puzzle::{Generator, Puzzle};
use std::rc::Rc;
use std::task::Poll;

/// Holds the work of generating `count` puzzles, with consecutive seeds from that of `first` on.
pub struct Generating {
    first: PuzzleId,
    count: u64,
    generator: Generator,
    pub puzzles: Vec<Rc<Puzzle>>,
}

fn generator(PuzzleId { variant, level, seed }: PuzzleId) -> Generator {
    Generator::new(variant, level, seed)
}

impl Generating {
    pub fn new(first: PuzzleId, count: u64) -> Self {
        Self { first, count, generator: generator(first), puzzles: Vec::new() }
    }

    pub fn is_done(&self) -> bool {
        self.puzzles.len() as u64 == self.count
    }
}

impl Work for Generating {
    fn slice(&mut self) -> Next {
        if self.is_done() {
            return Next::Never;
        }
        if let Poll::Ready(puzzle) = self.generator.advance() {
            self.puzzles.push(Rc::new(puzzle));
            self.generator = generator(self.first.later_by(self.puzzles.len() as u64));
        }
        Next::Now
    }
}

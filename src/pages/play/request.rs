//! Games, from an address or from a checked answer, and back.

use crate::request::parameters::square_list;
use crate::request::{Address, Parameters, Refusal};
use maths::board::{Position, Size, Square};
use maths::formats::answer::{Answer, Reading};
use maths::game::{Fault, Puzzle};
use maths::queens;

pub const fn path(puzzle: Puzzle) -> &'static str {
    match puzzle {
        Puzzle::Queens => "/queens/play",
        Puzzle::Knight => "/knight/play",
    }
}

pub struct GameRequest {
    pub puzzle: Puzzle,
    pub position: Position,
    /// If the position comes from an answer.
    pub reading: Option<Reading>,
}

/// An answer that no game, and so no address, can hold.
pub struct ReviewRequest {
    pub puzzle: Puzzle,
    pub answer: Answer,
}

impl GameRequest {
    pub fn read(puzzle: Puzzle, parameters: &mut Parameters) -> Result<Self, Refusal> {
        let size = read_size(puzzle, parameters)?;
        let position = match puzzle {
            Puzzle::Queens => Position {
                size,
                pieces: without_repeats(size, parameters.squares("queens", size)?),
                blocked: without_repeats(size, parameters.squares("blocked", size)?),
            },
            Puzzle::Knight => Position::new(size, parameters.squares("moves", size)?),
        };
        Ok(Self { puzzle, position, reading: None })
    }
}

fn read_size(puzzle: Puzzle, parameters: &mut Parameters) -> Result<Size, Refusal> {
    match puzzle {
        Puzzle::Queens => parameters.n(puzzle.max_side()).map(Size::square),
        Puzzle::Knight => parameters.board(puzzle.max_side()),
    }
}

pub fn size_in(puzzle: Puzzle, address: &Address) -> Option<Size> {
    read_size(puzzle, &mut Parameters::new(address)).ok()
}

fn without_repeats(size: Size, mut squares: Vec<Square>) -> Vec<Square> {
    let mut is_seen = vec![false; size.area() as usize];
    squares.retain(|&square| !std::mem::replace(&mut is_seen[size.index_of(square)], true));
    squares
}

/// Sets the parameters that change during a game.
pub fn write_position(puzzle: Puzzle, position: &Position, address: &mut Address) {
    let pieces = match puzzle {
        Puzzle::Queens => "queens",
        Puzzle::Knight => "moves",
    };
    address.set(pieces, square_list(&position.pieces));
    address.set("blocked", square_list(&position.blocked));
}

pub fn address(puzzle: Puzzle, position: &Position) -> Address {
    let page = Address::new(path(puzzle));
    let mut address = match puzzle {
        Puzzle::Queens => page.with("n", position.size.rows()),
        Puzzle::Knight => page.with("board", position.size),
    };
    write_position(puzzle, position, &mut address);
    address
}

pub fn is_playable(puzzle: Puzzle, answer: &Answer) -> bool {
    let Position { size, pieces, .. } = &answer.position;
    size.long_side() <= puzzle.max_side()
        && answer.stray_numbers.is_empty()
        && !matches!(answer.fault, Some(Fault::Queens(queens::Fault::Twice(_))))
        && pieces.len() as u64 <= size.area() + 1
}

//! Games, from an address or from a checked answer, and back.

use super::parameters::{Parameters, square_list};
use super::{Address, Page, Refusal, Request};
use maths::board::{Position, Size, Square};
use maths::formats::answer::{Answer, Reading};
use maths::game::{Fault, Puzzle};
use maths::queens;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayRequest {
    pub puzzle: Puzzle,
    pub position: Position,
    /// If the position comes from an answer.
    pub reading: Option<Reading>,
}

/// An answer that no game, and so no address, can hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewRequest {
    pub puzzle: Puzzle,
    pub answer: Rc<Answer>,
}

fn without_repeats(size: Size, mut squares: Vec<Square>) -> Vec<Square> {
    let mut is_seen = vec![false; size.area() as usize];
    squares.retain(|&square| !std::mem::replace(&mut is_seen[size.index_of(square)], true));
    squares
}

pub(super) fn queens(mut parameters: Parameters) -> Result<Request, Refusal> {
    let size = Size::square(parameters.n(Puzzle::Queens.max_side())?);
    let mut list = |name| parameters.squares(name, size).map(|squares| without_repeats(size, squares));
    let position = Position { size, pieces: list("queens")?, blocked: list("blocked")? };
    Ok(Request::Play(PlayRequest { puzzle: Puzzle::Queens, position, reading: None }))
}

pub(super) fn knight(mut parameters: Parameters) -> Result<Request, Refusal> {
    let size = parameters.board(Puzzle::Knight.max_side())?;
    let position = Position::new(size, parameters.squares("moves", size)?);
    Ok(Request::Play(PlayRequest { puzzle: Puzzle::Knight, position, reading: None }))
}

/// The parameters that change during a game.
pub fn lists(puzzle: Puzzle, position: &Position) -> [(&'static str, Option<String>); 2] {
    let pieces = if puzzle == Puzzle::Queens { "queens" } else { "moves" };
    [(pieces, square_list(&position.pieces)), ("blocked", square_list(&position.blocked))]
}

pub fn address(puzzle: Puzzle, position: &Position) -> Address {
    let mut address = match puzzle {
        Puzzle::Queens => Address::new(Page::QueensPlay).with("n", position.size.rows()),
        Puzzle::Knight => Address::new(Page::KnightPlay).with("board", position.size),
    };
    lists(puzzle, position).into_iter().for_each(|(name, list)| address.set(name, list));
    address
}

pub fn of_answer(puzzle: Puzzle, answer: Answer) -> (Address, Request) {
    let Position { size, pieces, .. } = &answer.position;
    let is_playable = size.long_side() <= puzzle.max_side()
        && answer.stray_numbers.is_empty()
        && !matches!(answer.fault, Some(Fault::Queens(queens::Fault::Twice(_))))
        && pieces.len() as u64 <= size.area() + 1;
    if !is_playable {
        let page = if puzzle == Puzzle::Queens { Page::QueensPlay } else { Page::KnightPlay };
        return (Address::new(page), Request::Review(ReviewRequest { puzzle, answer: Rc::new(answer) }));
    }
    let Answer { position, reading, .. } = answer;
    (address(puzzle, &position), Request::Play(PlayRequest { puzzle, position, reading: Some(reading) }))
}

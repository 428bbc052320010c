//! Reads an answer that was pasted or opened, in whichever notation it has.

mod grid;
mod lists;
mod scan;

pub use scan::Scan;

use crate::board::{Position, Size};
use crate::game::{Fault, Puzzle};
use lists::Header;
use scan::{Gap, Item, Token};

/// The most queens, or squares of a knight's board.
pub const MAX_CHECKED: u64 = 1_000_000;
pub const MAX_BYTES: usize = 20_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Notation {
    Squares,
    /// Top row first.
    ColumnsOfRows,
    /// From the left, with rows counted from the bottom.
    RowsOfColumns,
    Pairs,
    Grid,
    /// An instance of CSPLib's problem 080.
    BlockedQueens,
}

/// What the text alone does not tell.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Assumptions {
    pub puzzle: Puzzle,
    /// For an answer that does not show its size.
    pub size: Size,
    pub lists_rows: bool,
}

/// How a text was understood.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Reading {
    pub notation: Notation,
    /// 0 or 1, where there are numbers.
    pub counts_from: Option<u32>,
    pub skipped_title: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Answer {
    pub position: Position,
    pub reading: Reading,
    pub fault: Option<Fault>,
    /// The number on each piece, if they come from a grid whose numbers do not run in order.
    pub stray_numbers: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Problem {
    Nothing,
    FileNotOpened,
    NotUnderstood,
    /// It does not fit the notation of the rest.
    Mixed,
    /// Numbers that are neither pairs nor a grid, for the knight.
    NoGrid,
    UnevenRow {
        expected: u64,
        found: u64,
    },
    NotSquare(Size),
    OffTheBoard {
        size: Size,
        counts_from: u32,
    },
    ManyBoards(u64),
    TooLarge,
    TooLargeToComplete,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Unreadable {
    pub problem: Problem,
    /// A line, from 1, and the word there.
    pub place: Option<(u64, String)>,
}

impl From<Problem> for Unreadable {
    fn from(problem: Problem) -> Self {
        Self { problem, place: None }
    }
}

impl Answer {
    fn new(position: Position, notation: Notation, counts_from: Option<u32>) -> Self {
        let reading = Reading { notation, counts_from, skipped_title: None };
        Self { position, reading, fault: None, stray_numbers: Vec::new() }
    }
}

fn rows(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    tokens.chunk_by(|_, next| next.gap_before != Gap::Break)
}

/// Whether every second gap is slighter than the others, as in `2,3 4,5`.
fn are_pairs(tokens: &[Token]) -> bool {
    let gaps = |first: usize| tokens.iter().skip(first).step_by(2).map(|token| token.gap_before);
    tokens.len().is_multiple_of(2)
        && gaps(1).max().unwrap_or(Gap::Break) < gaps(2).min().unwrap_or(Gap::Break)
}

impl Scan {
    /// Call it when [`Self::advance`] is through.
    pub fn answer(mut self, assumed: Assumptions) -> Result<Answer, Unreadable> {
        // Programs often print n on a line of its own.
        if let [Token { item: Item::Number(side), .. }, second, third, ..] = self.tokens[..]
            && second.gap_before == Gap::Break
            && third.gap_before != Gap::Break
            && Header::read(&self.titles[1]).is_none()
        {
            self.declared_side = Some(side);
            self.tokens.remove(0);
        }
        let header = Header::read(&self.titles[1]);
        let mut answer = self.interpret(header, assumed)?;
        let title = &self.titles[usize::from(header.is_none())];
        answer.reading.skipped_title = (!title.is_empty()).then(|| title.clone());
        answer.fault = answer.fault.or_else(|| assumed.puzzle.fault(&answer.position));
        Ok(answer)
    }

    fn interpret(&self, header: Option<Header>, assumed: Assumptions) -> Result<Answer, Unreadable> {
        let tokens = &self.tokens[..];
        let has = |wanted: fn(Item) -> bool| tokens.iter().any(|token| wanted(token.item));
        if assumed.puzzle == Puzzle::Queens && self.lists_blocks {
            return self.blocked_queens(assumed);
        }
        if tokens.is_empty() {
            return Err(Problem::Nothing.into());
        }
        if has(|item| matches!(item, Item::Name(..))) {
            return self.named_squares(assumed);
        }
        if let Some(header) = header {
            return self.table(header, assumed);
        }
        let has_marks = has(|item| !matches!(item, Item::Number(_)));
        let is_small = |item| !matches!(item, Item::Number(2..));
        let is_bit_grid = rows(tokens).count().pow(2) == tokens.len()
            && tokens.len() > 4
            && tokens.iter().all(|token| is_small(token.item));
        // "2 1" is the list of two queens.
        let is_short_list = tokens.len() == 2
            && !has(|item| matches!(item, Item::Number(3..)))
            && !self.follows_round_bracket(tokens[0]);
        let has_pairs = !has_marks && are_pairs(tokens);
        match assumed.puzzle {
            Puzzle::Queens if has_marks || is_bit_grid => self.queens_grid(),
            Puzzle::Queens if has_pairs && !is_short_list => self.pairs(assumed),
            Puzzle::Queens => self.number_list(tokens, assumed),
            Puzzle::Knight if has_pairs => self.pairs(assumed),
            Puzzle::Knight => self.knight_grid(),
        }
    }

    fn number_in(&self, token: Token) -> Result<u32, Unreadable> {
        match token.item {
            Item::Number(number) => Ok(number),
            _ => Err(self.at(token.offset as usize, Problem::Mixed)),
        }
    }
}

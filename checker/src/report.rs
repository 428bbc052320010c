//! What the check of a text hands to the page.

use maths::Variant;
use maths::board::{Position, Size};
use maths::game::Fault;
use maths::knight::TourSpec;
use serde::{Deserialize, Serialize};

/// What the text alone does not tell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assumptions {
    pub variant: Variant,
    /// Its size serves an answer that shows none, and its blocked squares count on a board of that size.
    pub open_board: Option<Position>,
    /// Whether a number list gives the row of each column.
    pub lists_rows: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub judged: Judged,
    pub left_out: LeftOut,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Judged {
    One(Answer),
    Several(BatchReport),
}

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    Right,
    /// It breaks no rule so far.
    Unfinished,
    Wrong,
}

/// A line, from 1, and what is written there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub line: u64,
    pub words: String,
}

/// What was not taken for data.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeftOut {
    pub line_count: u64,
    /// The first few of those lines.
    pub lines: Vec<Place>,
    /// The first words that share a line with data.
    pub words: Option<Place>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notation {
    Squares,
    /// Top row first.
    ColumnsOfRows,
    /// From the left, with rows counted from the bottom.
    RowsOfColumns,
    ColumnRowPairs,
    /// With rows counted from the top.
    RowColumnPairs,
    Grid,
    Fen,
    /// One number for each square, row by row from the top left.
    Indices,
    /// An instance of CSPLib's problem 080.
    BlockedQueens,
    /// An instance of CSPLib's problem 079.
    Completion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Counting {
    FromZero,
    FromOne,
    /// From 1, and 0 stands for no piece.
    ZeroIsEmpty,
    /// One number of each pair from 0, and the other from 1.
    Mixed,
}

/// How an answer was understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub notation: Notation,
    /// `None` where there are no numbers.
    pub counting: Option<Counting>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub position: Position,
    pub reading: Reading,
    pub grade: Grade,
    pub fault: Option<Fault>,
    /// Where the text has the one or two pieces of the fault, in the order of [`Fault::squares`].
    pub fault_places: Vec<Place>,
    /// The number on each piece, if they come from a grid whose numbers do not run in order.
    pub stray_numbers: Vec<u32>,
    pub doubt: Option<Doubt>,
}

/// Why the reading of an answer is not plain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doubt {
    /// It is not the usual reading, but the one under which the answer is right.
    RightOnlyThisWay,
    /// No reading makes the answer right, and this other one gives another board.
    Ambiguous(Reading, Grade),
    /// Rows 10, 20, … are missing, as when a German spreadsheet has saved `5,10` as `5,1`.
    ZerosCutOff,
    /// They may have been meant as holes.
    CrossesAreUnvisited,
}

/// The verdict on several answers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BatchReport {
    pub reading: Option<Reading>,
    /// `None` if the text goes through boards of several sizes.
    pub size: Option<Size>,
    pub answers: u64,
    /// Different right ones.
    pub right: u64,
    pub wrong: u64,
    pub unfinished: u64,
    pub repeated: u64,
    /// Where all solutions can be counted in a moment.
    pub completeness: Option<Completeness>,
    /// The first few of each kind, in the order of the text; then the missing ones. Or else the first answer.
    pub examples: Vec<Example>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Completeness {
    pub total: u64,
    pub missing: u64,
    /// The answers are one solution of each class of rotated and reflected ones. `total` then counts classes.
    pub are_the_distinct: bool,
    /// Which of the knight's tours `total` counts.
    pub spec: Option<TourSpec>,
}

/// A board that a batch report points to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Example {
    pub finding: Finding,
    pub answer: Answer,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    /// With the cause, if it does not fit on the board. The board is empty then.
    Wrong(Location, Option<Unreadable>),
    Unfinished(Location),
    Repeat(Location, Location),
    /// The solution with this position number.
    Missing(u64),
    Right(Location),
}

/// Which of several answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Location {
    /// Where it begins.
    pub line: u64,
    /// From 1. `None` if each answer has a line of its own.
    pub number: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    Nothing,
    FileNotOpened,
    NotUnderstood,
    EmptyField,
    /// A list ends in a comma or in dots.
    CutOff,
    /// It does not fit the notation of the rest.
    Mixed,
    /// Numbers that are neither pairs, nor a grid, nor numbered squares, for the knight.
    NoGrid,
    UnevenRow {
        expected: u64,
        found: u64,
    },
    NotSquare(Size),
    /// A drawing that is several times as wide as it is high.
    SideBySide(Size),
    OffTheBoard {
        size: Size,
        counts_from: u32,
    },
    /// One of several answers is for a board of this size, and the others are not.
    OtherSize(Size),
    ExcludedDiagonals,
    TooLarge,
    TooLargeToComplete,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unreadable {
    pub reason: Reason,
    pub place: Option<Place>,
}

impl From<Reason> for Unreadable {
    fn from(reason: Reason) -> Self {
        Self { reason, place: None }
    }
}

impl Notation {
    /// A task from CSPLib, rather than somebody's answer.
    pub fn is_instance(self) -> bool {
        matches!(self, Self::BlockedQueens | Self::Completion)
    }
}

impl Counting {
    pub fn first(self) -> i32 {
        i32::from(self != Self::FromZero)
    }
}

impl BatchReport {
    pub fn grade(&self) -> Grade {
        match (self.wrong, self.right) {
            (1.., _) => Grade::Wrong,
            (0, 0) => Grade::Unfinished,
            (0, 1..) => Grade::Right,
        }
    }
}

impl Judged {
    pub fn grade(&self) -> Grade {
        match self {
            Self::One(answer) => answer.grade,
            Self::Several(batch) => batch.grade(),
        }
    }
}

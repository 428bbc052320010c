//! Defines what the checker assumes about a text, and the report that it returns.

use maths::Variant;
use maths::board::{Position, Size};
use maths::game::Fault;
use maths::knight::TourSpec;
use serde::{Deserialize, Serialize};

/// Holds what the checker needs to know and the text alone does not tell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assumptions {
    pub variant: Variant,
    /// The board that the user has open. Its size serves an answer that shows none, and its blocked squares
    /// count on a board of that size.
    pub open_board: Option<Position>,
    /// Tells whether a number list gives the row of each column, rather than the column of each row.
    pub lists_rows: bool,
}

/// Holds the verdict on a text, and the parts of the text that were ignored.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    pub judged: Judged,
    pub left_out: LeftOut,
}

/// Holds the verdict on a text with one answer, or on a text with several.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Judged {
    One(Answer),
    Several(BatchReport),
}

/// Says how good an answer is. The grades are ordered from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    Right,
    /// The answer breaks no rule, but lacks some queens or moves.
    Unfinished,
    Wrong,
}

/// Quotes a piece of the text, so that a message can point to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quote {
    /// The number of the line, counted from 1.
    pub line: u64,
    /// The text that is written there, cut short if it is long.
    pub words: String,
}

/// Describes the parts of the text that were not taken for data.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct LeftOut {
    /// The number of whole lines that were left out.
    pub line_count: u64,
    /// The first few lines that were left out.
    pub lines: Vec<Quote>,
    /// The first words that were left out of a line with data.
    pub words: Option<Quote>,
}

/// Names a way to write down a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Notation {
    /// The squares are given by name, as in `a1 b3 c5`.
    Squares,
    /// A list gives the queen's column in each row, top row first.
    ColumnsOfRows,
    /// A list gives the queen's row in each column, from the left. Rows are counted from the bottom.
    RowsOfColumns,
    /// Each square is a column and then a row. Rows are counted from the bottom.
    ColumnRowPairs,
    /// Each square is a row and then a column. Rows are counted from the top.
    RowColumnPairs,
    /// The board is drawn, with symbols for the queens or step numbers for the knight.
    Grid,
    /// The board is in the Forsyth–Edwards Notation of chess, as in `1Q2/3Q/Q3/2Q1`.
    Fen,
    /// Each square is one number, counted row by row from the top left.
    Indices,
    /// The text is an instance of CSPLib's problem 080, which lists blocked squares.
    BlockedQueens,
    /// The text is an instance of CSPLib's problem 079, which lists queens that are already placed.
    Completion,
}

/// Says where the numbers of an answer start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Counting {
    FromZero,
    FromOne,
    /// The numbers start at 1, and 0 stands for no piece.
    ZeroIsEmpty,
    /// One number of each pair starts at 0, and the other at 1.
    Mixed,
}

/// Says how an answer was understood: in which notation, and counted from which number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    pub notation: Notation,
    /// The way in which the numbers count, or `None` if the notation has no numbers.
    pub counting: Option<Counting>,
}

/// Holds one answer as it was read, with its grade and its fault.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    pub position: Position,
    pub reading: Reading,
    pub grade: Grade,
    pub fault: Option<Fault>,
    /// The places in the text of the one or two pieces at fault, in the order of [`Fault::squares`].
    pub fault_quotes: Vec<Quote>,
    /// The number on each piece, if they come from a grid whose numbers do not run in order.
    pub stray_numbers: Vec<u32>,
    pub doubt: Option<Doubt>,
}

/// Gives a reason why an answer may have been meant differently from how it was read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Doubt {
    /// The reading is not the usual one, but the one under which the answer is right.
    RightOnlyThisWay,
    /// No reading makes the answer right, and this other reading gives another board, with this grade.
    Ambiguous(Reading, Grade),
    /// Rows 10, 20, … are missing, as when a German spreadsheet has saved `5,10` as `5,1`.
    ZerosCutOff,
    /// The crosses in a grid were read as unvisited squares, but may have been meant as holes.
    CrossesAreUnvisited,
}

/// Holds the verdict on a text with several answers.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BatchReport {
    /// The reading of the first answer, or `None` if that answer could not be put on a board.
    pub reading: Option<Reading>,
    /// The size of most answers' boards, or `None` if the text goes through boards of several sizes.
    pub size: Option<Size>,
    pub answers: u64,
    /// The number of different right answers.
    pub right: u64,
    pub wrong: u64,
    pub unfinished: u64,
    /// The number of right answers that repeat an earlier one.
    pub repeated: u64,
    /// The comparison with all solutions, or `None` unless those can be counted in a moment.
    pub completeness: Option<Completeness>,
    /// The first few wrong, unfinished and repeated answers, in the order of the text, and then the first
    /// missing solutions. If there are none of these, it holds the first answer.
    pub examples: Vec<Example>,
}

/// Says how many solutions there are, and how many of them the answers lack.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Completeness {
    pub total: u64,
    pub missing: u64,
    /// Tells whether the answers are the fundamental solutions: one from each class of rotated and reflected
    /// solutions. `total` then counts the classes.
    pub are_fundamental: bool,
    /// The kind of knight's tour that `total` counts, or `None` for the queens.
    pub spec: Option<TourSpec>,
}

/// Holds a board that a batch report shows, and the reason for showing it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Example {
    pub finding: Finding,
    pub answer: Answer,
}

/// Says why a board is among the examples of a batch report.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Finding {
    /// The answer is wrong. If it does not fit on the board, the cause is given and the example's board is
    /// empty.
    Wrong(Location, Option<Unreadable>),
    /// The answer breaks no rule, but lacks some queens or moves.
    Unfinished(Location),
    /// The answer at the first location repeats the one at the second.
    Repeat(Location, Location),
    /// The text lacks the solution with this position number.
    Missing(u64),
    /// The answer is right, and is shown because there is nothing else to show.
    Right(Location),
}

/// Says where one of several answers stands in the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Location {
    /// The number of the line on which the answer begins.
    pub line: u64,
    /// The number of the answer, counted from 1, or `None` if each answer has a line of its own.
    pub number: Option<u64>,
}

/// Says why a text cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// The text holds no answer.
    Nothing,
    /// The caller could not open the file that holds the text.
    FileNotOpened,
    /// A value makes no sense where it stands, such as `4.5` or `NaN`.
    NotUnderstood,
    /// A row of a table has an empty field where a coordinate or a step number belongs.
    EmptyField,
    /// A list ends in a comma or in dots.
    CutOff,
    /// A value does not fit the notation of the others, such as the 7 of `a1 b3 7`.
    Mixed,
    /// The numbers of a knight's path are neither pairs, nor a grid, nor numbered squares.
    NoGrid,
    /// A row has more or fewer values than it should.
    UnevenRow { expected: u64, found: u64 },
    /// A drawing of queens has this size, which is not square.
    NotSquare(Size),
    /// A drawing is several times as wide as it is high, as if boards stood side by side.
    SideBySide(Size),
    /// A piece lies off the board of this size, whose rows and columns start at `counts_from`.
    OffTheBoard { size: Size, counts_from: u32 },
    /// One of several answers is for a board of this size, and the others are not.
    OtherSize(Size),
    /// The text is a CSPLib instance with excluded diagonals, which the checker does not read.
    ExcludedDiagonals,
    /// The text or its boards exceed a limit, such as [`MAX_BYTES`](crate::MAX_BYTES).
    TooLarge,
    /// The board of a blocked-queens instance is too large to play on.
    TooLargeToComplete,
}

/// Says why a text cannot be read and, if one place is to blame, where.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unreadable {
    pub reason: Reason,
    pub place: Option<Quote>,
}

impl From<Reason> for Unreadable {
    fn from(reason: Reason) -> Self {
        Self { reason, place: None }
    }
}

impl Notation {
    /// Returns whether the text is a task from CSPLib, rather than somebody's answer.
    pub fn is_instance(self) -> bool {
        matches!(self, Self::BlockedQueens | Self::Completion)
    }
}

impl Counting {
    /// Returns the number of the first row, column or step: 0 or 1.
    pub fn first(self) -> i32 {
        i32::from(self != Self::FromZero)
    }
}

impl BatchReport {
    /// Returns `Wrong` if any answer is wrong, or else `Right` if any is right, or else `Unfinished`.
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

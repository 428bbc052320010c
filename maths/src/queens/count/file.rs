//! Writes and reads a count's file, format 1: what the page downloads, what `--state` keeps, and what a part prints.
//!
//! It is one line, so that files can be joined with `cat`:
//!
//! ```text
//! queens-and-knights-count version=1 n=20 queens=- blocked=- cut=2 part=7/50 items=40 all=… half-turn=… quarter-turn=… checksum=…
//! ```

use super::record::{LATEST_CUT, checksum, cut};
use super::{Plan, Record, Tally};
use crate::formats::typed;
use crate::queens::Givens;
use std::fmt;
use std::ops::Range;

const MARK: &str = "queens-and-knights-count";
const VERSION: u64 = 1;
/// The number of fields after the mark.
const FIELDS: usize = 11;

/// Names one of several runs of a plan's items. The items are scrambled, so each is about the same work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part {
    /// The number of this part, from 1.
    pub number: u64,
    pub of: u64,
}

impl Part {
    pub const WHOLE: Self = Self { number: 1, of: 1 };
    /// The most parts of one count.
    pub const MAX: u64 = 1_000_000;

    /// Reads a part such as `7/100`.
    pub fn read(text: &str) -> Option<Self> {
        let (number, of) = text.split_once('/')?;
        let of = typed::number(of, 1..=Self::MAX).ok()?;
        Some(Self { number: typed::number(number, 1..=of).ok()?, of })
    }

    fn items(self, plan: Plan) -> Range<u64> {
        let end_of =
            |number: u64| (u128::from(plan.items()) * u128::from(number) / u128::from(self.of)) as u64;
        end_of(self.number - 1)..end_of(self.number)
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}

/// Says why a text cannot be read as a count's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileError {
    /// The text is something else, or has something else in it.
    Foreign,
    Damaged,
    LaterVersion,
}

/// Holds how far one part of a count has come: the tally of its first `items_done` items.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CountFile {
    pub givens: Givens,
    pub plan: Plan,
    pub part: Part,
    pub items_done: u64,
    pub tally: Tally,
}

impl CountFile {
    pub fn at_start(givens: Givens, plan: Plan, part: Part) -> Self {
        Self { givens, plan, part, items_done: 0, tally: Tally::default() }
    }

    pub fn of_record(givens: Givens, Record { plan, items_done, tally }: Record) -> Self {
        Self { givens, plan, part: Part::WHOLE, items_done, tally }
    }

    /// Returns the record of a whole count, or `None` for one part of several.
    pub fn record(&self) -> Option<Record> {
        let Self { plan, items_done, tally, .. } = *self;
        (self.part == Part::WHOLE).then_some(Record { plan, items_done, tally })
    }

    /// Tells whether both count the same items, however far each has come.
    pub fn is_same_count(&self, other: &Self) -> bool {
        (self.givens, self.plan, self.part) == (other.givens, other.plan, other.part)
    }

    pub fn items_left(&self) -> Range<u64> {
        let items = self.part.items(self.plan);
        items.start.saturating_add(self.items_done)..items.end
    }

    pub fn is_complete(&self) -> bool {
        self.items_left().is_empty()
    }

    pub fn fraction_done(&self) -> f64 {
        let items = self.part.items(self.plan);
        if items.is_empty() { 1.0 } else { self.items_done as f64 / (items.end - items.start) as f64 }
    }

    /// Returns the file's line, without a line break.
    pub fn write(&self) -> String {
        let Self { givens, plan, part, items_done, tally: Tally { all, half_turn, quarter_turn } } = self;
        let [n, queens, blocked] = givens.fields();
        let text = format!(
            "{MARK} version={VERSION} n={n} queens={queens} blocked={blocked} cut={} part={part} items={items_done} \
             all={all} half-turn={half_turn} quarter-turn={quarter_turn}",
            cut(*plan)
        );
        format!("{text} checksum={}", checksum(&text))
    }

    /// Reads a text that holds one count and nothing else. Its spaces and line breaks may have changed.
    pub fn read(text: &str) -> Result<Self, FileError> {
        let fields = text.trim_start().strip_prefix(MARK).ok_or(FileError::Foreign)?;
        let count = Self::from_fields(fields)?;
        if text.split_whitespace().eq(count.write().split(' ')) { Ok(count) } else { Err(FileError::Foreign) }
    }

    /// Reads each count in a text, such as a job's log. A text without any gives one error.
    pub fn all_in(text: &str) -> Vec<Result<Self, FileError>> {
        let counts: Vec<_> = text.split(MARK).skip(1).map(Self::from_fields).collect();
        if counts.is_empty() { vec![Err(FileError::Foreign)] } else { counts }
    }

    /// Reads the fields at the start of a text. They are sound if writing the count gives the same again.
    fn from_fields(text: &str) -> Result<Self, FileError> {
        // In JSON, a quotation mark follows the checksum.
        let fields: Vec<&str> =
            text.split('"').next().unwrap_or_default().split_whitespace().take(FIELDS).collect();
        let value = |name: &str| fields.iter().find_map(|field| field.strip_prefix(name)?.strip_prefix('='));
        let number = |name| value(name)?.parse::<u64>().ok();
        if number("version") > Some(VERSION) || number("cut") > Some(LATEST_CUT) {
            return Err(FileError::LaterVersion);
        }
        let count = || {
            let givens = Givens::from_fields([value("n")?, value("queens")?, value("blocked")?])?;
            Some(Self {
                givens,
                plan: Plan::all_for(&givens).into_iter().find(|&plan| Some(cut(plan)) == number("cut"))?,
                part: Part::read(value("part")?)?,
                items_done: number("items")?,
                tally: Tally {
                    all: number("all")?,
                    half_turn: number("half-turn")?,
                    quarter_turn: number("quarter-turn")?,
                },
            })
        };
        let is_sound = |count: &Self| {
            let left = count.items_left();
            left.start <= left.end && count.write().split(' ').skip(1).eq(fields.iter().copied())
        };
        count().filter(is_sound).ok_or(FileError::Damaged)
    }
}

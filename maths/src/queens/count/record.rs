//! Records the progress of a count, and writes and reads its stored form.

use super::{Method, Plan, Tally};

/// Holds how far a count has come: the tally of all items below `items_done`, and of no other. So any one
/// record is right by itself, whoever wrote it and when.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub plan: Plan,
    pub items_done: u64,
    pub tally: Tally,
}

/// Says why a stored record cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordError {
    Damaged,
    /// A later release wrote the record.
    LaterVersion,
}

/// The highest number that [`cut`] returns.
pub(super) const LATEST_CUT: u64 = 3;

/// Returns the 32-bit FNV-1a hash of a text.
pub(super) fn checksum(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

/// Returns the number of a plan's cut into items, which is also the version of its records.
pub(super) fn cut(plan: Plan) -> u64 {
    match plan.method() {
        Method::Backtracking if plan.is_from_position() => 3,
        Method::Backtracking => 1,
        Method::Join => 2,
    }
}

impl Record {
    pub fn at_start(plan: Plan) -> Self {
        Self { plan, items_done: 0, tally: Tally::default() }
    }

    /// Returns the stored form, which is numbers between spaces: version, n, items done, all, half-turn,
    /// quarter-turn and checksum. It does not say which position a count is from.
    pub fn write(self) -> String {
        let Self { plan, items_done, tally: Tally { all, half_turn, quarter_turn } } = self;
        let text = format!("{} {} {items_done} {all} {half_turn} {quarter_turn}", cut(plan), plan.n());
        format!("{text} {}", checksum(&text))
    }

    /// Reads a stored record, if it is undamaged and belongs to this plan. Every version begins with its
    /// number.
    pub fn read(text: &str, plan: Plan) -> Result<Self, RecordError> {
        let numbers: Vec<Option<u64>> = text.split(' ').map(|number| number.parse().ok()).collect();
        let record = match numbers[..] {
            [Some(written), ..] if written > cut(plan) => return Err(RecordError::LaterVersion),
            [_, _, Some(items_done), Some(all), Some(half_turn), Some(quarter_turn), _] => {
                Self { plan, items_done, tally: Tally { all, half_turn, quarter_turn } }
            }
            _ => return Err(RecordError::Damaged),
        };
        let is_sound = record.write() == text && record.items_done <= plan.items();
        if is_sound { Ok(record) } else { Err(RecordError::Damaged) }
    }

    pub fn items_left(self) -> u64 {
        self.plan.items() - self.items_done
    }

    pub fn is_complete(self) -> bool {
        self.items_left() == 0
    }

    pub fn fraction_done(self) -> f64 {
        self.items_done as f64 / self.plan.items() as f64
    }

    /// Returns whether this record has done a larger share of its plan than `other` has of its own.
    pub fn is_further_than(self, other: Self) -> bool {
        let scaled = |record: Self, by: Self| u128::from(record.items_done) * u128::from(by.plan.items());
        scaled(self, other) > scaled(other, self)
    }
}

use super::Tickets;
use std::ops::AddAssign;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tally {
    pub all: u64,
    /// Includes `quarter_turn`.
    pub half_turn: u64,
    pub quarter_turn: u64,
}

impl Tally {
    /// The classes of turned and mirrored solutions, by Burnside's lemma, once the tally is complete.
    /// Only for n = 1 do the four mirrors leave a solution unchanged.
    pub fn distinct(self, n: usize) -> u64 {
        (self.all + self.half_turn + 2 * self.quarter_turn + if n == 1 { 4 * self.all } else { 0 }) / 8
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.all += other.all;
        self.half_turn += other.half_turn;
        self.quarter_turn += other.quarter_turn;
    }
}

/// How far a count has come: the tally of all tickets below `tickets_done`, and of no other.
/// So any one record is right by itself, whoever wrote it and when.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub n: usize,
    pub tickets_done: u64,
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecordError {
    Damaged,
    /// A later release wrote it.
    LaterVersion,
}

impl Record {
    const VERSION: u64 = 1;

    /// Numbers between spaces: version, n, tickets done, all, half-turn, quarter-turn, checksum.
    pub fn write(self) -> String {
        let Tally { all, half_turn, quarter_turn } = self.tally;
        let text =
            format!("{} {} {} {all} {half_turn} {quarter_turn}", Self::VERSION, self.n, self.tickets_done);
        let fnv1a = text
            .bytes()
            .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
        format!("{text} {fnv1a}")
    }

    /// Only an undamaged record for this n is read. Every version begins with its number.
    pub fn read(text: &str, n: usize) -> Result<Self, RecordError> {
        let numbers: Vec<Option<u64>> = text.split(' ').map(|number| number.parse().ok()).collect();
        let record = match numbers[..] {
            [Some(version), ..] if version > Self::VERSION => return Err(RecordError::LaterVersion),
            [_, _, Some(tickets_done), Some(all), Some(half_turn), Some(quarter_turn), _] => {
                Self { n, tickets_done, tally: Tally { all, half_turn, quarter_turn } }
            }
            _ => return Err(RecordError::Damaged),
        };
        let is_sound = record.write() == text && record.tickets_done <= Tickets::new(n).count();
        if is_sound { Ok(record) } else { Err(RecordError::Damaged) }
    }

    pub fn tickets_left(self) -> u64 {
        Tickets::new(self.n).count() - self.tickets_done
    }

    pub fn is_complete(self) -> bool {
        self.tickets_left() == 0
    }

    pub fn fraction_done(self) -> f64 {
        self.tickets_done as f64 / Tickets::new(self.n).count() as f64
    }
}

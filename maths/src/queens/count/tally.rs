use super::Tickets;
use std::ops::AddAssign;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

    /// `None` unless the text is an undamaged record for this n.
    pub fn read(text: &str, n: usize) -> Option<Self> {
        let mut numbers = text.split(' ').skip(2).map(|number| number.parse().ok());
        let tickets_done = numbers.next()??;
        let tally =
            Tally { all: numbers.next()??, half_turn: numbers.next()??, quarter_turn: numbers.next()?? };
        Some(Self { n, tickets_done, tally })
            .filter(|record| record.write() == text && tickets_done <= Tickets::new(n).count())
    }
}

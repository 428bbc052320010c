//! Encodes as a number which loose ends belong to one piece of the tour, and works out how a move changes it.
//!
//! The ends are counted in the order of their squares. A pairing's *rank* is its place among all pairings of
//! so many ends: four ends have the ranks 0 for (0 1)(2 3), 1 for (0 2)(1 3) and 2 for (0 3)(1 2).

use std::collections::HashMap;

/// The most loose ends of a state that is kept. Between a square's two moves there may be two more.
pub const MOST_ENDS: usize = 18;
/// The most ends for which a change has a table. With more it is worked out each time, as its table would be too
/// large to be of use.
const MOST_ENDS_OF_A_TABLE: u8 = 14;
const NOT_WORKED_OUT: u32 = u32::MAX;

/// Returns the number of pairings of this many ends, 1 · 3 · 5 · … · (ends − 1). That number also serves as the
/// rank of a state that has closed a cycle too early.
pub fn pairings(ends: u8) -> u32 {
    const PAIRINGS: [u32; MOST_ENDS / 2 + 2] = {
        let mut table = [1; MOST_ENDS / 2 + 2];
        let mut pairs = 1;
        while pairs < table.len() {
            table[pairs] = table[pairs - 1] * (2 * pairs as u32 - 1);
            pairs += 1;
        }
        table
    };
    PAIRINGS[usize::from(ends / 2)]
}

/// Holds, for each end, the other end of its piece.
type Partners = [u8; MOST_ENDS + 2];

fn unrank(mut rank: u32, ends: u8) -> Partners {
    let mut partners = Partners::default();
    let mut unpaired: u32 = (1 << ends) - 1;
    for ends_left in (0..ends / 2).rev().map(|pairs| 2 * pairs) {
        let first = unpaired.trailing_zeros();
        unpaired ^= 1 << first;
        let skipped = rank / pairings(ends_left);
        rank %= pairings(ends_left);
        let second = (0..skipped).fold(unpaired, |rest, _| rest & (rest - 1)).trailing_zeros();
        unpaired ^= 1 << second;
        partners[first as usize] = second as u8;
        partners[second as usize] = first as u8;
    }
    partners
}

fn rank(partners: &Partners, ends: u8) -> u32 {
    let mut rank = 0;
    let mut unpaired: u32 = (1 << ends) - 1;
    for ends_left in (0..ends / 2).rev().map(|pairs| 2 * pairs) {
        let first = unpaired.trailing_zeros();
        let second = partners[first as usize];
        unpaired ^= 1 << first | 1 << second;
        rank += (unpaired & ((1 << second) - 1)).count_ones() * pairings(ends_left);
    }
    rank
}

/// Says what a move from the sweep's square does to the ends. That square is end 0 whenever it is an end.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Change {
    /// A new piece begins, whose second end gets this number.
    Open(u8),
    /// End 0 moves on, and gets this number.
    Lengthen(u8),
    /// This end moves to the sweep's square.
    Fetch(u8),
    /// End 0 is joined to this one.
    Join(u8),
    /// Each end gets the number that stands in its place here.
    Reflect([u8; MOST_ENDS]),
}

impl Change {
    /// Returns the number of ends after the change, given the number before it.
    pub fn ends_after(self, ends: u8) -> u8 {
        match self {
            Self::Open(_) => ends + 2,
            Self::Join(_) => ends - 2,
            Self::Lengthen(_) | Self::Fetch(_) | Self::Reflect(..) => ends,
        }
    }

    /// Returns the number of an end after the change, or `None` for the two ends that a join uses up.
    fn renumbered(self, end: u8) -> Option<u8> {
        match self {
            Self::Open(second) => Some(end + 1 + u8::from(end + 1 >= second)),
            Self::Lengthen(to) => Some(if end == 0 { to } else { end - u8::from(end <= to) }),
            Self::Fetch(from) => Some(if end == from { 0 } else { end + u8::from(end < from) }),
            Self::Join(other) => (end != 0 && end != other).then(|| end - 1 - u8::from(end > other)),
            Self::Reflect(numbers) => Some(numbers[usize::from(end)]),
        }
    }

    fn apply(self, old_rank: u32, ends: u8) -> u32 {
        let mut before = unrank(old_rank, ends);
        let mut after = Partners::default();
        match self {
            Self::Join(other) if before[0] == other && ends > 2 => return pairings(ends - 2),
            Self::Join(other) => {
                let (a, b) = (before[0], before[usize::from(other)]);
                before[usize::from(a)] = b;
                before[usize::from(b)] = a;
            }
            Self::Open(second) => after[0] = second,
            Self::Lengthen(_) | Self::Fetch(_) | Self::Reflect(..) => {}
        }
        for end in 0..ends {
            if let Some((new, partner)) = self.renumbered(end).zip(self.renumbered(before[usize::from(end)]))
            {
                after[usize::from(new)] = partner;
            }
        }
        rank(&after, self.ends_after(ends))
    }
}

/// Remembers the rank that each change makes of each rank.
#[derive(Default)]
pub struct Tables(HashMap<(u8, Change), Vec<u32>>);

impl Tables {
    /// Applies a change to ranks of pairings of so many ends.
    pub fn apply(&mut self, change: Change, ends: u8, ranks: &mut [u32]) {
        if let Change::Open(second) = change {
            // End 0 is paired first, and leaves the others as they are.
            let offset = u32::from(second - 1) * pairings(ends);
            return ranks.iter_mut().for_each(|rank| *rank += offset);
        }
        if ends > MOST_ENDS_OF_A_TABLE {
            return ranks.iter_mut().for_each(|rank| *rank = change.apply(*rank, ends));
        }
        let table =
            self.0.entry((ends, change)).or_insert_with(|| vec![NOT_WORKED_OUT; pairings(ends) as usize]);
        for rank in ranks {
            let entry = &mut table[*rank as usize];
            if *entry == NOT_WORKED_OUT {
                *entry = change.apply(*rank, ends);
            }
            *rank = *entry;
        }
    }
}

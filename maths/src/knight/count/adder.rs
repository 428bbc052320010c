//! Computes a layer from the one before, by adding up the counts of all ways into each state.

use super::layer::Layer;
use super::pairing::{self, Tables};
use super::pattern::{self, Pattern};
use super::step::{Step, Transition};
use std::ops::Range;

/// Follows the states of a group along a transition.
#[derive(Default)]
pub struct Follower {
    tables: Tables,
    ranks: Vec<u32>,
}

impl Follower {
    /// Returns the rank that each state of the source gets. A state that closes a cycle too early gets
    /// [`pairing::pairings`].
    pub fn ranks(&mut self, step: &Step, from: &Layer, transition: &Transition) -> &[u32] {
        let pattern = from.patterns[transition.source as usize];
        let mut ends = pattern::loose_ends(pattern);
        self.ranks.clear();
        self.ranks.extend_from_slice(from.group(transition.source).ranks);
        for change in step.changes(pattern, transition.choice).into_iter().flatten() {
            self.tables.apply(change, ends, &mut self.ranks);
            ends = change.ends_after(ends);
        }
        &self.ranks
    }
}

/// Adds up the states that reach one pattern. Each different rank gets a *slot*, from 1.
#[derive(Default)]
pub struct Adder {
    follower: Follower,
    /// The most limbs of a count. A count that would need more stays at the largest value that they hold.
    most_limbs: usize,
    /// The slot of each rank, or 0 for a rank without one.
    slot_of_rank: Vec<u32>,
    rank_of_slot: Vec<u32>,
    /// The slot of each state of the transition at hand.
    slots: Vec<u32>,
    /// The sums so far, with a row for each limb and a column for each slot. The carries wait until the group is
    /// written.
    sums: Vec<u64>,
}

impl Adder {
    pub fn new(most_limbs: usize) -> Self {
        Self { most_limbs, ..Self::default() }
    }

    /// Adds the group that these transitions, which have one target, lead to.
    pub fn add_group(&mut self, step: &Step, from: &Layer, transitions: &[Transition], to: &mut Layer) {
        let target = transitions[0].target;
        let closed_early = pairing::pairings(pattern::loose_ends(target)) as usize;
        let sources = || transitions.iter().map(|transition| from.group(transition.source));
        let most_states = sources().map(|group| group.ranks.len()).sum::<usize>().min(closed_early);
        let width = transitions.iter().map(|transition| from.width(transition.source)).max().unwrap_or(1);
        // Slot 1 takes the states that are dropped, and one more slot is written to before it is known to be new.
        let row_length = most_states + 3;
        grow(&mut self.slot_of_rank, closed_early + 1);
        grow(&mut self.rank_of_slot, row_length);
        grow(&mut self.sums, row_length * (width + 1));

        self.slot_of_rank[closed_early] = 1;
        let mut next_slot = 2;
        for (transition, source) in transitions.iter().zip(sources()) {
            let ranks = self.follower.ranks(step, from, transition);
            let (slot_of_rank, rank_of_slot) = (&mut self.slot_of_rank[..], &mut self.rank_of_slot[..]);
            self.slots.clear();
            // Without a branch: whether a rank is new cannot be predicted.
            self.slots.extend(ranks.iter().map(|&rank| {
                let slot = &mut slot_of_rank[rank as usize];
                let is_new = *slot == 0;
                *slot = std::hint::select_unpredictable(is_new, next_slot, *slot);
                rank_of_slot[next_slot as usize] = rank;
                next_slot += u32::from(is_new);
                *slot
            }));
            for (limbs, sums) in source.limbs.chunks(ranks.len()).zip(self.sums.chunks_mut(row_length)) {
                for (&limb, &slot) in limbs.iter().zip(&self.slots) {
                    sums[slot as usize] += u64::from(limb);
                }
            }
        }
        self.slot_of_rank[closed_early] = 0;
        self.write_group(target, 2..next_slot as usize, row_length, width, to);
    }

    /// Carries the sums over and writes them to the layer. It leaves the slots and the sums clear for the next
    /// group.
    fn write_group(
        &mut self,
        pattern: Pattern,
        slots: Range<usize>,
        row_length: usize,
        width: usize,
        to: &mut Layer,
    ) {
        let ranks = &self.rank_of_slot[slots.clone()];
        ranks.iter().for_each(|&rank| self.slot_of_rank[rank as usize] = 0);
        let sums = &mut self.sums[..row_length * (width + 1)];
        let mut carries = 0;
        for row in 0..width {
            let (lower, higher) = sums[row * row_length..].split_at_mut(row_length);
            lower[1] = 0;
            carries = 0;
            for (low, high) in lower[slots.clone()].iter().zip(&mut higher[slots.clone()]) {
                *high += low >> u32::BITS;
                carries |= low >> u32::BITS;
            }
        }
        let mut width = width + usize::from(carries != 0);
        if width > self.most_limbs {
            width = self.most_limbs;
            for slot in slots.clone() {
                if std::mem::take(&mut sums[width * row_length + slot]) != 0 {
                    (0..width).for_each(|row| sums[row * row_length + slot] = u32::MAX.into());
                }
            }
        }
        if !ranks.is_empty() {
            let page = to.add_group(pattern, ranks.len(), width);
            page.extend_from_slice(ranks);
            for row in sums.chunks_mut(row_length).take(width) {
                page.extend(row[slots.clone()].iter_mut().map(|sum| std::mem::take(sum) as u32));
            }
        }
    }
}

fn grow<T: Clone + Default>(list: &mut Vec<T>, length: usize) {
    if list.len() < length {
        list.resize(length, T::default());
    }
}

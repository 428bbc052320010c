//! Stores the top halves of a job as their crossings, and sorts them by one.

use super::halves::{Lists, most_halves, push_halves};
use super::quadrants::Quadrants;
use super::symmetry::{SPECIAL, counted_tops};
use crate::queens::count::vectors::{Bits, LaneSet, Lanes, Packer, Vectors, vectorised};
use std::ops::Range;

/// Holds the room for the tops of a job: their falling and their rising crossings, and as much again.
#[derive(Default)]
pub struct TopBuffers {
    lists: [Vec<u32>; 2],
    spare: [Vec<u32>; 2],
}

/// Holds some tops, and spare room of their size.
pub struct Tops<'a> {
    lists: [&'a mut [u32]; 2],
    spare: [&'a mut [u32]; 2],
}

impl TopBuffers {
    /// Lists the tops of these cells.
    pub fn list(
        &mut self,
        vectors: Vectors,
        n: u32,
        sides: [&Quadrants; 2],
        cells: Range<usize>,
    ) -> Tops<'_> {
        self.lists.iter_mut().for_each(Vec::clear);
        push_tops(vectors, n % 2 == 1, sides, cells, &mut self.lists);
        let len = self.lists[0].len();
        self.spare.iter_mut().for_each(|spare| spare.resize(len.max(spare.len()), 0));
        Tops {
            lists: self.lists.each_mut().map(|list| &mut list[..]),
            spare: self.spare.each_mut().map(|spare| &mut spare[..len]),
        }
    }
}

impl Tops<'_> {
    pub fn len(&self) -> usize {
        self.lists[0].len()
    }

    /// Returns the falling crossings, and the rising ones.
    pub fn get(&self) -> [&[u32]; 2] {
        [self.lists[0], self.lists[1]]
    }

    /// Marks all these tops as [`SPECIAL`].
    pub fn mark_as_special(&mut self) {
        self.lists[0].iter_mut().for_each(|falling| *falling |= SPECIAL[0]);
    }

    /// Moves the tops that use any of these crossings to the end, and returns their number.
    pub fn partition(&mut self, vectors: Vectors, crossings: [u32; 2]) -> usize {
        let users = partition(vectors, [self.lists[0], self.lists[1]], crossings, &mut self.spare);
        std::mem::swap(&mut self.lists, &mut self.spare);
        users
    }

    /// Splits off the last `count` tops.
    pub fn split_off(&mut self, count: usize) -> Self {
        let rest = self.len() - count..;
        let split = |list: &mut _| <[u32]>::split_off_mut(list, rest.clone()).expect("there are that many");
        Self { lists: self.lists.each_mut().map(split), spare: self.spare.each_mut().map(split) }
    }
}

vectorised! {
    fn push_tops(is_odd: bool, sides: [&Quadrants; 2], cells: Range<usize>, tops: &mut [Vec<u32>; 2]) {
        let of_cell = |cell| [sides[0].cell(cell), sides[1].cell(cell)];
        let mut packer = Packer::new(tops, cells.clone().map(|cell| most_halves(&of_cell(cell))).sum());
        let lists = sides.map(|side| Lists { sideways: &side.sideways, masks: [&side.crossings[0], &side.crossings[1]] });
        for cell in cells {
            if is_odd {
                push_halves(&lists, of_cell(cell), counted_tops::<Wide>, &mut packer, |_, _| ());
            } else {
                push_halves::<Wide, 2>(&lists, of_cell(cell), |_| LaneSet::MAX, &mut packer, |_, _| ());
            }
        }
    }
}

vectorised! {
    /// Fills `to` from its start with the tops that leave the crossings free, and from its end with their users.
    /// Returns the number of those.
    fn partition(from: [&[u32]; 2], crossings: [u32; 2], to: &mut [&mut [u32]; 2]) -> usize {
        let len = from[0].len();
        let [falling, rising] = [from[0], &from[1][..len]];
        let [to_falling, to_rising] = to.each_mut().map(|list| &mut list[..len]);
        let (mut front, mut back) = (0, len);
        let odd = len % Wide::COUNT;
        // The odd tops go first, so that the gap between both ends is a whole number of vectors.
        for top in 0..odd {
            let is_user = falling[top] & crossings[0] | rising[top] & crossings[1] != 0;
            for place in [front, back - 1] {
                (to_falling[place], to_rising[place]) = (falling[top], rising[top]);
            }
            front += usize::from(!is_user);
            back -= usize::from(is_user);
        }
        for (falling, rising) in falling[odd..].chunks_exact(Wide::COUNT).zip(rising[odd..].chunks_exact(Wide::COUNT)) {
            let [falling, rising] = [Wide::from_slice(falling), Wide::from_slice(rising)];
            let free = falling.and(Wide::splat(crossings[0])).or(rising.and(Wide::splat(crossings[1]))).zero_lanes();
            falling.store_partitioned(free, &mut to_falling[front..back]);
            let others = rising.store_partitioned(free, &mut to_rising[front..back]);
            front += others;
            back -= Wide::COUNT - others;
        }
        len - back
    }
}
